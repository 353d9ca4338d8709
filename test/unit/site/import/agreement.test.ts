import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { importFolder } from '../../../../src/site/import/folder.ts';
import { inputOf } from '../../../../src/site/import/input.ts';
import { INDEXABILITIES } from '../../../../src/site/pages/indexability.ts';
import { answersIfAllowed } from '../../../../src/site/pages/sitePages.ts';
import { buildSite } from '../../../../src/site/site.ts';
import { factsIn, failureOf, indexabilitiesIn, read, urlset, urlsOf } from '../../../support/importing.ts';

const SITE = 'https://example.com';
const HEADER =
  'Address,Content Type,Status Code,Indexability,Indexability Status,Redirect Type,Meta Robots 1,X-Robots-Tag 1,Canonical Link Element 1,Redirect URL';
const sourceOf = async (text) => (await read(text)).source;

function answersOf(sources, includedOrigins = []) {
  const { index } = buildSite(sources, { origin: SITE, includedOrigins });
  const answers = Array.from(answersIfAllowed(index, 'Googlebot'), (code, at) => [
    index.url(at),
    INDEXABILITIES[code],
  ]);
  return Object.fromEntries(answers);
}

describe('an export', () => {
  test.each([
    ['200,Non-Indexable,Redirected,JavaScript Redirect,,,,', 'redirect'],
    [`200,Non-Indexable,Redirected,JavaScript Redirect,,,,${SITE}/b`, 'redirect'],
    ['200,Non-Indexable,Canonicalised,,,,,', 'canonicalised'],
    ['200,Non-Indexable,Some new reason,,,,,', 'unknown'],
    ['200,Non-Indexable,Blocked by robots.txt,,,,,', 'indexable'],
    ['204,Indexable,,,,,,', 'error'],
    ['304,Non-Indexable,Redirected,,,,,', 'unknown'],
  ])('%s is %s', async (row, answer) => {
    const source = await sourceOf(
      `${HEADER}\n${SITE}/,text/html,200,Indexable,,,,,,\n${SITE}/a,text/html,${row}`,
    );
    expect(indexabilitiesIn(source)).toEqual({ [`${SITE}/`]: 'indexable', [`${SITE}/a`]: answer });
  });

  test('keeps styles, scripts and images apart from pages and documents', async () => {
    const types = {
      '/a.pdf': 'application/pdf',
      '/css': 'text/css',
      '/File:a.png': 'text/html',
      '/a.js': '',
    };
    const rows = Object.entries(types).map(([path, type]) => `${path},${type},200,Indexable,,,,,,`);
    expect(await read([HEADER, ...rows].join('\n'))).toMatchObject({
      pages: ['/File:a.png', '/a.pdf'],
      assets: ['/a.js', '/css'],
    });
  });

  test('with no date yields to a dated one, whichever came last', async () => {
    const dated = await sourceOf(`Address,Status Code,Crawl Timestamp\n${SITE}/a,404,2020-01-01 10:00`);
    const undated = await sourceOf(`Address,Status Code\n${SITE}/a,200`);
    expect(answersOf([dated, undated])).toEqual({ [`${SITE}/a`]: 'error' });
  });

  test('of an included origin does not answer for the site’s own URLs', async () => {
    const http = 'http://example.com';
    const crawl = await sourceOf(
      `Address,Status Code\n${http}/,301\n${http}/a,301\n${http}/b,301\n${SITE}/,200`,
    );
    expect(answersOf([crawl, await sourceOf(urlset([`${SITE}/a`]))], [http])).toEqual({
      [`${SITE}/`]: 'indexable',
      [`${SITE}/a`]: 'unknown',
      [`${http}/b`]: 'redirect',
    });
  });
});

describe('a table of moves', () => {
  test.each(['Old URL,New URL', 'From,To', 'source,target', 'URL,Redirects to', 'URL antigua,URL nueva'])(
    'headed %s gives both columns',
    async (header) => {
      const { source, pages } = await read(`${header}\n/old/1,/new/1\n/old/2,/new/1\n/same,/same`);
      expect(pages).toEqual(['/new/1', '/old/1', '/old/2', '/same']);
      expect(factsIn(source, 'redirect')).toEqual({
        '/new/1': '',
        '/old/1': '/new/1',
        '/old/2': '/new/1',
        '/same': '',
      });
    },
  );

  test('may have the new URLs first, and a status', async () => {
    const source = await sourceOf('New URL;Old URL;Type\n/new;/old;302\n/new;/older;301');
    expect(factsIn(source, 'status')).toEqual({ '/new': 0, '/old': 302, '/older': 301 });
  });

  test('is not a table of links, or two columns with no headings', async () => {
    expect(factsIn(await sourceOf('Source,Destination,Anchor\n/a,/b,B'), 'redirect')).toBeNull();
    const { source, pages } = await read('/a\t/b\n/c\t/d');
    expect([pages, factsIn(source, 'redirect')]).toEqual([['/a', '/b', '/c', '/d'], null]);
  });
});

test('a build’s error page, empty page and assets are no indexable pages', async () => {
  const files = {
    'index.html': '<p>Home',
    '404.html': '<p>Not found',
    'blank.html': '',
    'a.css': '',
    'a.pdf': '',
  };
  const { source } = await importFolder(
    Object.entries(files).map(([name, text]) => ({ name, content: inputOf(new Blob([text])) })),
    'dist',
  );
  expect(indexabilitiesIn(source)).toEqual({
    '/': 'indexable',
    '/404.html': 'error',
    '/blank.html': 'error',
    '/a.pdf': 'unknown',
  });
  expect(urlsOf(source, 'asset')).toEqual(['/a.css']);
});

test('a URL that logs show only with 404s is an error, until something newer checks it', async () => {
  const logOf = (...requests) =>
    sourceOf(
      requests
        .map(
          ([path, status]) =>
            `192.0.2.1 - - [03/Mar/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" ${status} 5 "-" "Firefox"`,
        )
        .join('\n'),
    );
  const log = await logOf(
    ['/gone', 404],
    ['/gone', 410],
    ['/back', 404],
    ['/back', 200],
    ['/late', 404],
    ['/fixed', 404],
  );
  const others = [await logOf(['/late', 200]), await sourceOf('Address,Status Code\n/fixed,200')];
  expect(answersOf([log])).toMatchObject({ [`${SITE}/back`]: 'indexable', [`${SITE}/gone`]: 'error' });
  expect(answersOf([...others, log])).toEqual({
    [`${SITE}/back`]: 'unknown',
    [`${SITE}/fixed`]: 'indexable',
    [`${SITE}/gone`]: 'error',
    [`${SITE}/late`]: 'unknown',
  });
});

test.each([200, 20_000])(
  'a gzipped sitemap of %i URLs that is cut off gives those before the cut',
  async (count) => {
    const urls = Array.from({ length: count }, (_, at) => `${SITE}/${(at * 2_654_435_761) % 4_294_967_296}/`);
    const half = (text) => gzipSync(text).subarray(0, gzipSync(text).length / 2);
    const { pages, source } = await read(half(urlset(urls)));
    expect(pages.length).toBeGreaterThan(count / 3);
    expect(pages).toEqual(urls.slice(0, pages.length).sort());
    expect(source.skipped).toMatchObject([{ reason: 'cut-off' }]);
    expect(await failureOf(half(urls.join('\n')))).toEqual({ id: 'damaged' });
  },
);
