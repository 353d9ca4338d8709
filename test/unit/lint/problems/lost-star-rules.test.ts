import { star, testProblem } from '../harness.ts';

const wordpress = star(
  'Disallow: /wp-admin/',
  'Allow: /wp-admin/ajax.php',
  'Disallow: /tmp/',
  'Allow: /other',
);
const many = star(...Array.from({ length: 600 }, (_, index) => `Disallow: /${index}/`));

testProblem(
  'lost-star-rules',
  [
    {
      text: `${star('Disallow: /a/')}\n# OpenAI\nUser-agent: GPTBot\nAllow: /\nAllow: /blog/\n\nUser-agent: ClaudeBot\nDisallow:\n`,
      lines: [5, 9],
      example: 'GPTBot /a/ allowed',
      fixed: 'User-agent: *\n# OpenAI\nUser-agent: GPTBot\nUser-agent: ClaudeBot\nDisallow: /a/\n',
    },
    {
      text: `${star('Crawl-delay: 5', 'Disallow: /a/')}\nUser-agent: GPTBot\nAllow: /\n\nUser-agent: ClaudeBot\nAllow: /\n`,
      lines: [5, 8],
      example: 'GPTBot /a/ allowed',
      fixed: `${star('Crawl-delay: 5', 'Disallow: /a/')}\nUser-agent: GPTBot\nUser-agent: ClaudeBot\nAllow: /\nDisallow: /a/\n`,
    },
    {
      text: `${wordpress}User-agent: GPTBot\nDisallow: /x\n`,
      lines: [6],
      example: 'GPTBot /wp-admin/ allowed',
      fixed: `${wordpress}User-agent: GPTBot\nDisallow: /x\nDisallow: /wp-admin/\nAllow: /wp-admin/ajax.php\nDisallow: /tmp/\n`,
      severity: 'warning',
      says: 'line 2 and 1 other rule',
    },
    {
      text: `${star('Disallow: /a')}User-agent: FooBot\nCrawl-delay: 5`,
      lines: [3],
      example: 'FooBot /a allowed',
      fixed: `${star('Disallow: /a')}User-agent: FooBot\nCrawl-delay: 5\nDisallow: /a`,
    },
    {
      text: `${star('Disallow: /aa')}User-agent: Yandex\nDisallow:\n`,
      lines: [3],
      example: 'Yandex /aa allowed',
      fixed: star('User-agent: Yandex', 'Disallow: /aa'),
    },
    {
      text: `${many}User-agent: Googlebot\nDisallow: /x\n`,
      lines: [602],
      example: 'Googlebot /0/ allowed',
      fixed: null,
      says: 'at least 499 other rules',
    },
    {
      text: 'User-agent: *\nDisallow: /a/\nDisallow: /a/\nAllow: /a/*.css\nUser-agent: bingbot\nAllow: /a/*.css\nDisallow: /x\n',
      lines: [5],
      example: 'bingbot /a/ allowed',
      fixed:
        'User-agent: *\nDisallow: /a/\nDisallow: /a/\nAllow: /a/*.css\nUser-agent: bingbot\nAllow: /a/*.css\nDisallow: /x\nDisallow: /a/\n',
    },
    {
      text: 'User-agent: *\nDisallow: /a/\nUser-agent: bingbot\nCrawl-delay: 9\nUser-agent: Pinterestbot\nCrawl-delay: 1\n',
      lines: [3],
      example: 'bingbot /a/ allowed',
      fixed:
        'User-agent: *\nDisallow: /a/\nUser-agent: bingbot\nCrawl-delay: 9\nDisallow: /a/\nUser-agent: Pinterestbot\nCrawl-delay: 1\n',
    },
  ],
  [
    `${star('Disallow: /')}User-agent: Googlebot\nAllow: /\n`,
    `${wordpress}User-agent: GPTBot\nDisallow: /\n`,
    `${star('Disallow: /%61')}User-agent: GPTBot\nAllow: /*\n`,
    `${wordpress}User-agent: Googlebot\nDisallow: /wp-\nAllow: /tmp/\n`,
    `${wordpress}User-agent: Mediapartners-Google\nUser-agent: Twitterbot\nUser-agent: OurMonitor\nDisallow:\n`,
  ],
);
