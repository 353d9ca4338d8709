import { runInNewContext } from 'node:vm';

const CHROME =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

/** Headers in the shapes that crawlers use, each with the name that it goes by. Null is a person. */
export const HEADERS = [
  ['Googlebot', 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)'],
  ['Googlebot', `${CHROME} (compatible; Googlebot/2.1; +http://www.google.com/bot.html)`],
  ['Googlebot-Image', 'Googlebot-Image/1.0'],
  ['bingbot', 'Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)'],
  ['AdIdxBot', 'Mozilla/5.0 (compatible; adidxbot/2.0; +http://www.bing.com/bingbot.htm)'],
  [
    'GPTBot',
    'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.3; +https://openai.com/gptbot)',
  ],
  ['ChatGPT-User', 'Mozilla/5.0 (compatible; ChatGPT-User/1.0; +https://openai.com/bot)'],
  ['Slurp', 'Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/help/us/ysearch/slurp)'],
  ['Bytespider', `${CHROME}; Bytespider`],
  ['Scrapy', 'Scrapy/2.11 (+https://scrapy.org)'],
  [
    'archive.org_bot',
    'Mozilla/5.0 (compatible; archive.org_bot +http://archive.org/details/archive.org_bot)',
  ],
  ['ExampleBot', 'ExampleBot/1.0 (+https://bot.example/about)'],
  ['EchoBot', 'EchoBot/1.0 (like Googlebot)'],
  ['FeedTool', 'FeedTool/2.0 (+https://feeds.example) like Googlebot'],
  ['Example web spider', 'Example web spider/4.0(+http://spider.example/docs)'],
  ['Linkwatch', 'Mozilla/5.0 (compatible; Linkwatch/3.1; +https://linkwatch.example/)'],
  ['python-requests', 'python-requests/2.32.3'],
  ['Little Feed Reader', 'Little Feed Reader/1.2 (http://reader.example/)'],
  ['360Spider', `${CHROME}; 360Spider`],
  ['Feedbin', 'Feedbin - 1 subscribers'],
  ['Feedbin', 'Feedbin feed-id:7 - 1 subscribers'],
  ['curl', 'curl/8.5.0'],
  [null, CHROME],
  [null, 'Mozilla/5.0 (compatible; MSIE 9.0; Windows NT 6.1; Trident/5.0; chromeframe/19.0)'],
  [
    null,
    'Mozilla/5.0 (Linux; Android 9; CUBOT X19) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/99.0.4844.73 Mobile Safari/537.36',
  ],
  [
    null,
    'Mozilla/5.0 (Linux; Android 9; Yeti Build/PPR1) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/99.0.4844.73 Mobile Safari/537.36',
  ],
].map(([agent, header]) => ({ agent, header }));

/** Runs expressions as Cloudflare's firewall would, for the few fields and operators that Portero writes. */
export function cloudflareFirewall(expressions) {
  const script = expressions
    .map((expression) =>
      expression
        .replace('http.request.uri.path ne', 'path !==')
        .replace(/starts_with\(lower\(http\.user_agent\), /g, 'header.startsWith(')
        .replace(/lower\(http\.user_agent\) contains ("[^"]*")/g, 'header.includes($1)')
        .replace(/"[^"]*"|\b(?:and|or|not)\b/g, (word) => ({ and: '&&', or: '||', not: '!' })[word] ?? word),
    )
    .join(' || ');
  const isBlocked = runInNewContext(`(header, path) => ${script}`);
  return (header, path = '/') => isBlocked(header.toLowerCase(), path);
}
