import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { crawl } from '../../../src/live/crawl/crawl.ts';
import { withHeaders } from '../../../src/live/extraHeaders.ts';
import { INDEXABILITIES } from '../../../src/site/pages/indexability.ts';
import { answersIfAllowed, assetNeeds, factsAt } from '../../../src/site/pages/sitePages.ts';
import { buildSite } from '../../../src/site/site.ts';

const ORIGIN = 'https://example.com';
const LATENCY = 10;

const page = (markup = '<p>Text', headers = {}) =>
  new Response(markup, { headers: { 'content-type': 'text/html', ...headers } });
const linksTo = (...paths) => page(paths.map((path) => `<a href="${path}">Link</a>`).join(''));
const status = (code, headers = {}) => new Response(null, { status: code, headers });
const numbered = (count, pathOf) => Array.from({ length: count }, (_, at) => pathOf(at));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Crawls a site that is a function from a path to its response, on a fake clock. */
async function crawled(answer, { signal, inBrowser = false, headers = {}, ...options } = {}) {
  const start = Date.now();
  const requests = [];
  let open = 0;
  const fetch = async (url, init) => {
    const path = url.replace(ORIGIN, '');
    requests.push({ path, init, at: Date.now() - start, open: ++open });
    await new Promise((resolve) => setTimeout(resolve, LATENCY));
    open--;
    init.signal.throwIfAborted();
    return (await answer(path, init)) ?? status(404);
  };
  const network = withHeaders({ fetch, signal, inBrowser }, ORIGIN, headers);
  const work = crawl(ORIGIN, network, { robotsText: '', paths: [], followsLinks: true, ...options });
  await vi.runAllTimersAsync();
  const { source, report } = await work;
  const { index } = buildSite([source], { origin: ORIGIN, includedOrigins: [] });
  const answers = Object.fromEntries(
    Array.from(answersIfAllowed(index, 'Googlebot'), (code, entry) => [
      index.path(entry),
      INDEXABILITIES[code],
    ]),
  );
  return { report, index, answers, requests, paths: requests.map(({ path }) => path) };
}

const ROBOTS = 'User-agent: *\nDisallow: /private\n';
const SHOP = (path) =>
  ({
    '/': linksTo(
      '/old',
      '/private',
      '/copy',
      '/gone#top',
      'https://other.example/',
      'http://example.com/plain',
    ),
    '/old': status(301, { location: '/new' }),
    '/new': page('<link rel=stylesheet href=/site.css><meta property=og:image content=/api/og>'),
    '/copy': page('<link rel=canonical href=/original>'),
    '/original': page('<link rel=stylesheet href=/site.css><script src=https://cdn.example/a.js></script>'),
    '/private': page('', { 'x-robots-tag': 'noindex' }),
    '/orphan': page(),
  })[path];

test('follows links, redirects and canonicals on one origin, from the home page and the given paths', async () => {
  const { answers, paths, report, requests } = await crawled(SHOP, {
    robotsText: ROBOTS,
    paths: ['/orphan'],
  });
  expect(answers).toEqual({
    '/': 'indexable',
    '/api/og': 'unknown',
    '/copy': 'canonicalised',
    '/gone': 'error',
    '/new': 'indexable',
    '/old': 'redirect',
    '/original': 'indexable',
    '/orphan': 'indexable',
    '/private': 'unknown',
    '/site.css': 'unknown',
  });
  expect(paths.sort((a, b) => a.localeCompare(b))).toEqual([
    '/',
    '/copy',
    '/gone',
    '/new',
    '/old',
    '/original',
    '/orphan',
  ]);
  expect(requests.every(({ init }) => init.credentials === 'omit')).toBe(true);
  expect(report).toMatchObject({ end: 'done', fetched: 7, waiting: 0 });
  expect(report.remarks).toEqual({
    blocked: { count: 1, paths: ['/private'] },
    'looks-empty': { count: 1, paths: ['/original'] },
  });
});

test('records which pages need each asset, and what for', async () => {
  const { index } = await crawled(SHOP);
  const needs = [...assetNeeds(index)].map(([asset, uses]) => [
    index.path(asset),
    index.isAsset(asset),
    Object.entries(uses).map(([use, groups]) => [use, groups.flat().map((entry) => index.path(entry))]),
  ]);
  expect(needs).toEqual([
    ['/site.css', true, [['rendering', ['/new', '/original']]]],
    ['/api/og', true, [['preview', ['/new']]]],
  ]);
});

test('fetches blocked pages only when told to', async () => {
  expect((await crawled(SHOP, { robotsText: ROBOTS, includeBlocked: true })).answers['/private']).toBe(
    'noindex',
  );
  expect((await crawled(SHOP, { robotsText: 'User-agent: Portero\nDisallow: /' })).paths).toEqual([]);
  expect(await crawled(SHOP, { robotsText: null })).toMatchObject({
    paths: [],
    report: { end: 'no-robots' },
  });
});

test('verifies a list and nothing else, with an extra header', async () => {
  const options = {
    followsLinks: false,
    paths: ['/old', '/copy', '/old'],
    headers: { authorization: 'Basic a' },
  };
  const { answers, requests } = await crawled(SHOP, options);
  expect(answers).toEqual({ '/old': 'redirect', '/copy': 'canonicalised' });
  expect(requests.map(({ init }) => init.headers.get('authorization'))).toEqual(['Basic a', 'Basic a']);
});

test('says where a site has moved, and does not go there', async () => {
  const { report, paths } = await crawled(() => status(301, { location: 'https://www.example.com/' }));
  expect([report.movedTo, paths]).toEqual(['https://www.example.com', ['/']]);
});

describe('as a guest', () => {
  const hub = (count) => (path) => (path === '/' ? linksTo(...numbered(count, (at) => `/p${at}`)) : page());

  test('makes a few requests at once, and stops at 1,000 pages', async () => {
    const { requests, report, answers } = await crawled(hub(1200));
    expect(Math.max(...requests.map(({ open }) => open))).toBe(4);
    expect(report).toMatchObject({ end: 'max-pages', fetched: 1000, waiting: 201 });
    expect(Object.keys(answers)).toHaveLength(1201);
  });

  test('counts each URL that the limit leaves once, though a sitemap and a link both name it', async () => {
    const { report } = await crawled(hub(20), { paths: numbered(20, (at) => `/p${at}`), maxPages: 5 });
    expect(report).toMatchObject({ end: 'max-pages', fetched: 5, waiting: 16 });
  });

  test('keeps the Crawl-delay of its own group', async () => {
    const robotsText = 'User-agent: *\nCrawl-delay: 1.5\nAllow: /\nUser-agent: bingbot\nCrawl-delay: 60\n';
    const { requests } = await crawled(hub(2), { robotsText });
    expect(requests.map(({ at }) => at)).toEqual([1500, 3000, 4500]);
  });

  test.each([429, 503])('waits as a %i asks, then goes one at a time', async (code) => {
    let asked = 0;
    const site = (path) => (asked++ === 0 ? status(code, { 'retry-after': '30' }) : hub(5)(path));
    const { requests, answers } = await crawled(site);
    expect(requests[1]).toMatchObject({ path: '/', at: 30_000 + LATENCY });
    expect(requests.every(({ open }) => open === 1)).toBe(true);
    expect(answers['/']).toBe('indexable');
  });

  test('takes a page that stays unavailable for an error, and goes on', async () => {
    const { answers, report, paths } = await crawled((path) => (path === '/p0' ? status(503) : hub(9)(path)));
    expect([answers['/p0'], answers['/p8'], report.end]).toEqual(['error', 'indexable', 'done']);
    expect(paths.filter((path) => path === '/p0')).toHaveLength(3);
  });

  test.each([
    ['busy', () => status(429)],
    ['busy', () => status(503, { 'retry-after': '3600' })],
    ['unreachable', () => Promise.reject(new TypeError('fetch failed'))],
  ])('leaves a site that is %s', async (end, failure) => {
    const { report, paths } = await crawled((path) => (path === '/' ? hub(200)(path) : failure()));
    expect(report.end).toBe(end);
    expect(paths.length).toBeLessThan(40);
  });

  test('gives up on a page that never comes, and reads only the start of an endless one', async () => {
    const chunk = new TextEncoder().encode(`<meta name=robots content=noindex>${' '.repeat(1_000_000)}`);
    const { answers, report } = await crawled((path, { signal }) => {
      if (path === '/') return linksTo('/slow', '/long');
      if (path === '/long') return page(new ReadableStream({ pull: (stream) => stream.enqueue(chunk) }));
      return new Promise((_, reject) => signal.addEventListener('abort', reject));
    });
    expect(answers).toMatchObject({ '/slow': 'unknown', '/long': 'noindex' });
    expect(report.remarks.timeout.paths).toEqual(['/slow']);
  });

  test.each([
    ['a calendar', (path) => `/trap/${Number(path.split('/')[2]) + 1}`],
    ['a wrong relative link', () => 'again/'],
    ['filters', (path) => numbered(3, (at) => (path.includes('?') ? `${path}&f=${at}` : `?f=${at}`))],
  ])('gets out of %s, and still finds the rest', async (_, next) => {
    const { report, answers } = await crawled((path) => {
      if (path.startsWith('/trap')) return linksTo(...[next(path)].flat());
      return path === '/' ? linksTo('/trap/0', '/a') : linksTo('/b');
    });
    expect([report.end, answers['/b']]).toEqual(['done', 'indexable']);
    expect(report.fetched).toBeLessThan(300);
    expect(report.remarks.endless.count).toBeGreaterThan(0);
  });

  test('keeps what it has when it is stopped', async () => {
    const stop = new AbortController();
    const onProgress = ({ fetched }) => fetched === 3 && stop.abort();
    const { report, answers } = await crawled(hub(50), { signal: stop.signal, onProgress });
    expect(report).toMatchObject({ end: 'stopped', fetched: 3, waiting: 48 });
    expect(Object.values(answers).filter((answer) => answer === 'indexable')).toHaveLength(3);
  });
});

describe('in a browser', () => {
  const withProperties = (response, properties) =>
    Object.defineProperties(
      response,
      Object.fromEntries(Object.entries(properties).map(([name, value]) => [name, { value }])),
    );
  const site = (_, { redirect }) =>
    withProperties(page(), redirect === 'manual' ? { type: 'opaqueredirect' } : { url: `${ORIGIN}/new` });
  const options = { inBrowser: true, followsLinks: false, paths: ['/old'] };

  test('learns a hidden redirect’s target by following it', async () => {
    expect(factsAt((await crawled(site, options)).index, 0).redirect).toBe('/new');
  });

  test('says when the headers are hidden', async () => {
    const { report } = await crawled(() => withProperties(page(), { type: 'cors' }), options);
    expect(report.remarks['headers-unseen'].count).toBe(1);
  });
});
