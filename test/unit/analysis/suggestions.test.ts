import { expect, test } from 'vitest';
import { answer } from '../../../src/analysis/questions.ts';
import { subjectOf } from '../../../src/analysis/subject.ts';
import { parse } from '../../../src/robots/parse.ts';
import { finish } from '../../../src/site/slices.ts';
import { looksLikeAsset } from '../../../src/site/traffic/assets.ts';
import { savingsOf } from '../../../src/site/traffic/savings.ts';
import { read, urlset } from '../../support/importing.ts';
import { BROWSER, GPTBOT, logLine } from '../../support/logs.ts';

const disallow = (...patterns) =>
  parse(`User-agent: *\n${patterns.map((pattern) => `Disallow: ${pattern}\n`).join('')}`);
const logOf = (paths, fields = {}) => paths.map((path) => logLine({ path, ...fields })).join('');
const clicksOf = (clicks) =>
  `Page,Clicks\n${Object.entries(clicks)
    .map(([path, count]) => `https://example.com${path},${Number(count)}\n`)
    .join('')}`;

const times = (count, pathOf) => Array.from({ length: count }, (_, at) => pathOf(at));
const sitemapOf = (paths) => urlset(paths.map((path) => `https://example.com${path}`));
async function subjectWith(contents, file = disallow()) {
  const sources = await Promise.all(contents.map(async (content) => (await read(content)).source));
  return subjectOf(file, sources, { origin: 'https://example.com', includedOrigins: [] });
}
const suggested = async (contents, file?) =>
  (await answer(await subjectWith(contents, file), 'suggestions')).value;
const suggest = async (paths, others = [], file?) =>
  (await suggested([logOf(paths), ...others], file)).suggestions;

test('finds each kind of waste, the costliest first, and leaves pages and paging alone', async () => {
  const suggestions = await suggest([
    ...times(90, (at) => `/blog/?page=${at}`),
    ...times(80, (at) => `/view?id=${at}`),
    ...times(70, (at) => `/2026/05/05/post-${at}`),
    ...times(60, (at) => `/shop/${at}?color=red`),
    ...times(50, (at) => `/shop/${at}?orderby=price`),
    ...times(40, (at) => `/search/word-${at}`),
    ...times(30, (at) => `/cart;jsessionid=${at}`),
    ...times(20, (at) => `/calendar/${2030 + at}/01`),
    ...times(10, (at) => `/docs/img/css/img/css/${at}`),
  ]);
  expect(suggestions.map(({ kind, requests, patterns }) => [kind, requests, ...patterns])).toEqual([
    ['facet', 60, '/*?color=', '/*&color='],
    ['sorting', 50, '/*?orderby=', '/*&orderby='],
    ['search', 40, '/search/'],
    ['session', 30, '/*;jsessionid='],
    ['calendar', 20, '/calendar/'],
    ['repeating', 10, '/*/img/css/img/css/'],
  ]);
  expect(suggestions[0].checkedAgainst).toEqual([]);
});

test('knows a facet of any name by how it is used', async () => {
  const paths = ['/sofas', ...times(30, (at) => `/sofas?tela=${at % 3}&ref=${at}`)];
  expect((await suggest(paths)).map(({ subject }) => subject)).toEqual(['tela']);
});

test('counts a request once, and none that the file already blocks', async () => {
  const paths = [...times(9, (at) => `/${at}?sort=a&color=b`), '/x?color=b', '/y?sort=a', '/z?sort=a'];
  const figures = async (file) =>
    (await suggest(paths, [], file)).map(({ subject, requests }) => [subject, requests]);
  expect(await figures(disallow())).toEqual([
    ['sort', 11],
    ['color', 1],
  ]);
  expect(await figures(disallow('/*?sort='))).toEqual([['color', 1]]);
});

test.each([
  ['has clicks', [clicksOf({ '/brands/a?size=9': 3 })], [], ['clicks']],
  ['is in a sitemap', [urlset(['https://example.com/brands/a?size=9'])], [], ['sitemap']],
  ['is an asset', [], ['/brands/logo.png?size=9'], []],
])('keeps to a folder when a URL elsewhere %s', async (_why, files, paths, checkedAgainst) => {
  expect(await suggest([...times(9, (at) => `/shop/${at}?size=9`), ...paths], files)).toMatchObject([
    { patterns: ['/shop/*?size=', '/shop/*&size='], requests: 9, checkedAgainst },
  ]);
});

test('offers nothing that covers a URL with clicks in a way that its name does not show', async () => {
  expect(await suggest(['/a?sort=1'], [clicksOf({ '/go?to=/a?sort=1': 1 })])).toEqual([]);
});

test.each([
  '/_next/image?url=%2Fa&w=640&q=75',
  '/cdn-cgi/image/width=80/a',
  '/show.php?src=%2Fa.jpg',
  '/photo/7?w=640',
  '/media/7?fm=webp',
  '/?wc-ajax=get_refreshed_fragments',
  '/logo.png;jsessionid=1',
])('knows an asset: %s', (path) => {
  expect([looksLikeAsset(path), looksLikeAsset('/search?q=node.js&width=80')]).toEqual([true, false]);
});

test('blocks a search page, and not the resized images that share its parameter', async () => {
  const paths = [
    ...times(30, (at) => `/_next/image?url=%2F${at}&w=640&q=75`),
    ...times(9, (at) => `/search?q=${at}`),
  ];
  expect(await suggest(paths)).toMatchObject([{ patterns: ['/search?q=', '/search?*&q='], requests: 9 }]);
});

test.each([
  'User-agent: *\nAllow: /shop/women/clothes/\n\nUser-agent: GPTBot\nDisallow: /x\n',
  'User-agent: *\nAllow: /*?sort=\nDisallow: /x\n',
  'User-agent: bingbot\nDisallow: /x\n',
  '',
])('the lines that it prints give the saving that it states: %j', async (text) => {
  const paths = [
    ...times(20, (at) => `/shop/women/clothes/${at}?sort=a`),
    ...times(9, (at) => `/${at}?color=b`),
  ];
  const subject = await subjectWith([logOf(paths) + logOf(paths, { header: GPTBOT })], parse(text));
  const { suggestions } = (await answer(subject, 'suggestions')).value;
  const lines = text.split('\n');
  const savings = suggestions.map(({ edit }) => {
    const before = parse(lines.join('\n'));
    let at = lines.length;
    for (const [sign, line] of edit.map((each) => [each[0], each.slice(2)])) {
      if (sign === ' ') at = lines.indexOf(line) + 1;
      else if (sign === '-') lines.splice(lines.indexOf(line), 1);
      else lines.splice(at++, 0, line);
    }
    return finish(savingsOf(subject.index, before, parse(lines.join('\n')))).blocked;
  });
  expect([savings, suggestions.map(({ requests }) => requests)]).toEqual([
    [40, 18],
    [40, 18],
  ]);
});

const PRODUCTS = times(30, (at) => `/product/${at}`);
const EVIDENCE = [sitemapOf(PRODUCTS), clicksOf({ '/product/1': 500, '/search?q=1': 2 })];

test('finds a shop’s waste, and keeps apart what costs a little', async () => {
  const log = logOf([
    ...PRODUCTS,
    ...times(50, (at) => `/search?q=${at}`),
    ...times(40, (at) => `/product/${at % 30}?add-to-cart=${at}`),
    ...times(35, (at) => `/wishlist/add/${at}`),
    ...times(30, (at) => `/product/${at}?zz=${at}`),
    ...times(25, (at) => `/x/quick-view/${at}`),
  ]);
  const { suggestions, nearlySafe } = await suggested([log, ...EVIDENCE]);
  expect(suggestions.map(({ kind, subject }) => `${kind} ${subject}`)).toEqual([
    'action add-to-cart',
    'action /wishlist/add/',
    'endless zz',
  ]);
  expect(nearlySafe).toMatchObject([
    { subject: 'q', requests: 50, cost: { clicks: 2, pagesWithClicks: 1 } },
    { subject: '/x/quick-view/', cost: { doubt: 'shape' } },
  ]);
});

test('categories that the sitemap lacks do not go with their filters', async () => {
  const log = logOf(times(90, (at) => `/shop/${at % 3}/${at < 3 ? '' : `?color=${at}`}`));
  const { suggestions, nearlySafe } = await suggested([log, ...EVIDENCE]);
  expect([...suggestions, ...nearlySafe].map(({ subject }) => subject)).toEqual(['color']);
});

test('a shape alone is no proof', async () => {
  const folder = times(30, (at) => `/old/${at}`);
  const doubtsOf = async (...contents) => {
    const { suggestions, nearlySafe } = await suggested(contents);
    return [...suggestions, ...nearlySafe].map(({ cost }) => cost?.doubt);
  };
  expect(await doubtsOf(logOf(folder))).toEqual([]);
  expect(await doubtsOf(logOf(folder), EVIDENCE[0])).toEqual(['shape']);
  expect(await doubtsOf(logOf(folder, { status: 301 }), ...EVIDENCE)).toEqual(['moved']);
  expect(await doubtsOf(logOf(folder) + logOf(folder, { header: BROWSER }), ...EVIDENCE)).toEqual([]);
  expect(await doubtsOf(logOf(folder.map((path) => `${path}.pdf`)), ...EVIDENCE)).toEqual([]);
});

test('says when an export is of another host', async () => {
  const subject = await subjectWith([
    logOf(['/a?sort=1']),
    'Page,Clicks\nhttps://www.example.com/a?sort=1,9\n',
  ]);
  expect(await answer(subject, 'suggestions')).toMatchObject({
    value: { checkedAgainst: [] },
    gaps: [{ kind: 'other-origin', origin: 'https://www.example.com' }],
  });
});

test('lists the sitemap’s URLs that a crawler never requested', async () => {
  const subject = await subjectWith([
    logOf(['/a']) + logOf(['/b'], { header: GPTBOT }),
    sitemapOf(['/a', '/b', '/c']),
  ]);
  const missedBy = async (agent) => (await answer(subject, 'unrequested', agent)).value;
  expect(await missedBy('Googlebot')).toEqual({
    agent: 'Googlebot',
    inSitemap: 3,
    count: 2,
    paths: ['/b', '/c'],
  });
  expect(await missedBy('bingbot')).toMatchObject({ agent: '*', paths: ['/c'] });
});
