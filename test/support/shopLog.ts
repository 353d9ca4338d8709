import { LAYOUTS } from './logLayouts.ts';
import { BROWSER, GOOGLEBOT, GPTBOT } from './logs.ts';

const CATEGORIES = ['shoes', 'boots', 'bags', 'coats', 'hats', 'belts'];
const COLOURS = ['black', 'brown', 'red', 'blue', 'green', 'white', 'grey', 'tan'];

/** Share of the requests, header, and the start of its addresses. */
const CRAWLERS = [
  [0.24, GOOGLEBOT, '66.249.66'],
  [0.01, GOOGLEBOT, '203.0.113'],
  [0.12, GPTBOT, '192.0.2'],
  [0.1, 'Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)', '198.51.100'],
  [0.06, `${BROWSER}; Bytespider`, '198.19.1'],
  [0.04, 'Mozilla/5.0 (compatible; AhrefsBot/7.0; +http://ahrefs.com/robot/)', '198.19.2'],
  [0.02, 'Mozilla/5.0 (compatible; ClaudeBot/1.0; +claudebot@anthropic.com)', '198.19.3'],
  [0.01, 'PriceWatchBot/2.0 (+https://pricewatch.example/bot)', '198.19.4'],
];

/**
 * A month of a shop's requests, the same every time. Crawlers make 60% of the requests, half of them to filters,
 * sorting and search. The server refuses ClaudeBot, and a few requests that claim to be Googlebot's are not.
 */
export function* shopRequests(lines, products) {
  let seed = 9309;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const below = (count) => Math.floor(count * random());
  const pick = (items) => items[below(items.length)];
  const page = () => {
    const draw = random();
    if (draw < 0.2) return `/shop/${pick(CATEGORIES)}/${draw < 0.05 ? `?page=${2 + below(5)}` : ''}`;
    if (draw < 0.3)
      return pick(['/', '/robots.txt', '/assets/app.js?v=7', '/assets/logo.png?size=2', '/cart']);
    return `/product/item-${Math.floor(products * random() ** 2)}${draw < 0.31 ? '?utm_source=news&utm_medium=mail' : ''}`;
  };
  const waste = () => {
    const draw = random();
    const category = `/shop/${pick(CATEGORIES)}/`;
    if (draw < 0.5) return `${category}?color=${pick(COLOURS)}&size=${36 + below(10)}`;
    if (draw < 0.6) return `${category}?size=${36 + below(10)}`;
    return draw < 0.85
      ? `${category}?page=${2 + below(5)}&sort=${pick(['price', 'new'])}`
      : `/search?q=word${below(products / 5)}`;
  };

  for (let line = 0; line < lines; line++) {
    const date = new Date(Date.UTC(2026, 10, 10) + (line / lines) * 30 * 86_400_000);
    let draw = random();
    const [, header, network] = CRAWLERS.find(([share]) => (draw -= share) < 0) ?? [];
    const path = header && random() < 0.5 ? waste() : page();
    const address = network ? `${network}.${below(32)}` : `198.18.${below(200)}.${below(250)}`;
    const status = header?.includes('Claude') ? 403 : random() < 0.03 ? 404 : 200;
    const referrer = header ? '-' : 'https://shop.example/';
    const agent = header ?? BROWSER.replace('140.0.0', `${110 + below(30)}.0.${below(20)}`);
    yield { address, date, path, status, bytes: 2000 + below(60_000), referrer, header: agent };
  }
}

export function* shopLog(lines, products) {
  for (const request of shopRequests(lines, products)) yield `${LAYOUTS.combined.line(request)}\n`;
}
