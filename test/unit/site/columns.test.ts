import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lintSite } from '../../../src/lint/lintSite.ts';
import { parse } from '../../../src/robots/parse.ts';
import { SourceBuilder } from '../../../src/site/import/sourceBuilder.ts';
import { buildSite } from '../../../src/site/site.ts';
import { finish } from '../../../src/site/slices.ts';
import { sourceWithout } from '../../../src/site/sources/removal.ts';
import { REQUEST_FIELDS } from '../../../src/site/sources/requests.ts';
import { factsIn, read, urlset, zip } from '../../support/importing.ts';
import { NO_ORIGIN } from './support.ts';

function sourceWith(name, entries, dates = {}) {
  const builder = new SourceBuilder();
  for (const [path, facts] of entries) builder.add(path, 1, { facts });
  return { ...builder.build(name, 'table'), importedAt: 1, ...dates };
}

const indexOf = (...sources) => buildSite(sources, NO_ORIGIN).index;

describe('an archive keeps the facts of each of its files', () => {
  const log = '192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET /a HTTP/1.1" 200 1\n';
  const table = 'Page,Clicks\n/a,5\n/b,7\n';

  test('a sitemap beside a plain list', async () => {
    const { source } = await read(zip({ 'sitemap.xml': urlset(['/a']), 'list.txt': '/ab\n/b\n' }));
    const index = indexOf(source);
    const problems = finish(lintSite(parse('User-agent: *\nDisallow: /a\n'), index));
    expect(problems.find(({ id }) => id === 'sitemap-url-blocked')?.data).toEqual({ urls: 1 });
  });

  test.each([[{ 'access.log': log, 'pages.csv': table }], [{ 'pages.csv': table, 'access.log': log }]])(
    'a log beside a table of clicks (%#)',
    async (files) => {
      expect(await read(zip(files))).toMatchObject({
        clicks: { '/a': 5, '/b': 7 },
        hits: { '/a': 1, '/b': 0 },
      });
    },
  );
});

test('hits add up across sources, clicks do not, and neither hides the other', () => {
  const sources = [{ clicks: 3 }, { hits: 200 }, { clicks: 2 }, { hits: 100 }].map((facts) =>
    sourceWith('', [['/a', facts]]),
  );
  expect(indexOf(...sources).weights(0)).toEqual({ clicks: 3, hits: 300 });
  expect(indexOf(sources[1]).weights(0)).toEqual({ hits: 200 });
});

test.each([255, 256, 65_536, 2 ** 32, 2 ** 52])('%i hits fit', (hits) => {
  const source = sourceWith('', [['/a', { hits }]]);
  expect(indexOf(source).number('hits', 0)).toBe(hits);
  expect(indexOf(source, sourceWith('', [['/a', { hits: 1 }]])).number('hits', 0)).toBe(hits + 1);
});

test('the newest visit to a page gives all its facts, and is named', () => {
  const visit = fc.tuple(
    fc.constantFrom('/a', '/b', '/c'),
    fc.record(
      { status: fc.constantFrom(0, 200, 404), canonical: fc.constantFrom('', '/x', '/y') },
      { requiredKeys: [] },
    ),
  );
  const crawl = fc.record({ visits: fc.array(visit), observedAt: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(crawl, { maxLength: 4 }), (crawls) => {
      const sources = crawls.map(({ visits, observedAt }, at) => sourceWith(`${at}`, visits, { observedAt }));
      const inTime = crawls
        .flatMap(({ visits, observedAt }, at) =>
          visits.map(([path, facts]) => ({ path, ...facts, name: `${at}`, observedAt })),
        )
        .sort((a, b) => a.observedAt - b.observedAt);
      const index = indexOf(...sources);
      for (let entry = 0; entry < index.size; entry++) {
        const newest = inTime.findLast(({ path, status }) => path === index.path(entry) && status);
        expect(index.number('status', entry)).toBe(newest?.status ?? 0);
        expect(index.text('canonical', entry)).toBe(newest?.canonical ?? '');
        expect(index.sourceOf('status', entry)?.name).toBe(newest?.name);
        expect(index.sourceOf('status', entry)?.date).toBe(newest?.observedAt);
      }
    }),
  );
});

test('a removed URL takes its texts with it', () => {
  const source = sourceWith('', [
    ['/a', { reference: 'case 1' }],
    ['/b', { reference: 'case 2' }],
  ]);
  const left = sourceWithout(source, [{ kind: 'url', path: '/a' }], NO_ORIGIN);
  expect(factsIn(left, 'reference')).toEqual({ '/b': 'case 2' });
  expect(JSON.stringify(left)).not.toContain('case 1');
});

test('requests stay with their URLs through sorting, removal and merging', () => {
  function logOf(requests) {
    const builder = new SourceBuilder();
    const crawlers = [...new Set(requests.map(([, crawler]) => crawler))];
    builder.requests = {
      ...Object.fromEntries(REQUEST_FIELDS.map((field) => [field, requests.map(([, , count]) => count)])),
      crawlers,
      url: requests.map(([url]) => builder.add(url, 1)),
      crawler: requests.map(([, crawler]) => crawlers.indexOf(crawler)),
    };
    return builder.build('', 'log');
  }
  const first = logOf([
    ['/z', 'GPTBot', 1],
    ['https://other.example/b', 'GPTBot', 2],
    ['/a', 'bingbot', 3],
    ['/m', 'bingbot', 70_000],
  ]);
  const index = indexOf(
    sourceWithout(first, [{ kind: 'url', path: '/a' }], NO_ORIGIN),
    logOf([['/z', 'bingbot', 5]]),
  );
  const { url, crawler, crawlers, count } = index.requests;
  expect(Array.from(url, (entry, row) => [index.path(entry), crawlers[crawler[row]], count[row]])).toEqual([
    ['/m', 'bingbot', 70_000],
    ['/z', 'GPTBot', 1],
    ['/z', 'bingbot', 5],
  ]);
});
