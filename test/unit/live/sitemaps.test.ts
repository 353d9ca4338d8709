import { gzipSync } from 'node:zlib';
import { afterEach, expect, test } from 'vitest';
import { fetchSitemaps } from '../../../src/live/sitemaps.ts';
import { importFile } from '../../../src/site/import/importFile.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import {
  html,
  redirect,
  reply,
  silence,
  sitemapIndex,
  startSite,
  stopSites,
  urlset,
} from '../../support/testSite.ts';

afterEach(stopSites);

const importSitemap = async (url, body, signal) =>
  packSource((await importFile(body, url, { signal })).source);

async function follow(site, named, { signal, ...options } = {}) {
  const robots = named.map((address) => `Sitemap: ${address}\n`).join('');
  const { sources, report } = await fetchSitemaps(
    robots,
    new URL(site.origin),
    { fetch, signal },
    { importSitemap, ...options },
  );
  return { ...report, names: sources.map(({ summary }) => summary.name.replace(site.origin, '')) };
}

/** A site whose /index.xml lists so many sitemaps of two URLs each. */
async function siteWithSitemaps(count) {
  const site = await startSite();
  const paths = Array.from({ length: count }, (_, at) => `/${at}.xml`);
  for (const path of paths) site.routes[path] = urlset(`${site.origin}${path}/a`, `${site.origin}${path}/b`);
  site.routes['/index.xml'] = sitemapIndex(...paths.map((path) => site.origin + path));
  return site;
}

test('reads indexes, gzip, text and redirected sitemaps, with progress', async () => {
  const site = await siteWithSitemaps(2);
  Object.assign(site.routes, {
    '/1.xml': gzipSync(urlset(`${site.origin}/zipped`)),
    '/old.txt': redirect('/new.txt'),
    '/new.txt': `${site.origin}/plain\n`,
  });
  const progress = [];
  const found = await follow(site, [`${site.origin}/index.xml`, '/old.txt'], {
    onProgress: (now) => progress.push(now),
  });
  expect(found).toEqual({
    names: ['/index.xml', '/old.txt', '/0.xml', '/1.xml'],
    read: 4,
    urls: 4,
    failures: [],
    limits: [],
    unread: 0,
  });
  expect([progress[0], progress.at(-1)]).toEqual([
    { done: 0, known: 2, urls: 0 },
    { done: 2, known: 4, urls: 1 },
  ]);
});

test('an index that loops is read once', async () => {
  const site = await startSite();
  site.routes['/a.xml'] = sitemapIndex(`${site.origin}/a.xml#again`, `${site.origin}/b.xml`);
  site.routes['/b.xml'] = sitemapIndex(`${site.origin}/a.xml`);
  expect(await follow(site, ['/a.xml', '/a.xml'])).toMatchObject({ read: 2, unread: 0 });
  expect(site.requests).toEqual(['/a.xml', '/b.xml']);
});

test('another host is listed and never asked, however it is reached', async () => {
  const other = await startSite();
  const site = await startSite({
    '/moved.xml': redirect(`${other.origin}/redirected.xml`),
    '/index.xml': sitemapIndex(`${other.origin}/child.xml`),
  });
  const { failures } = await follow(site, [`${other.origin}/named.xml`, '/moved.xml', '/index.xml']);
  expect(failures).toEqual(
    ['named', 'redirected', 'child'].map((name) => ({
      url: `${other.origin}/${name}.xml`,
      reason: 'other-host',
      status: null,
    })),
  );
  expect(other.requests).toEqual([]);
});

test('one that fails is reported, and the rest are read', async () => {
  const site = await siteWithSitemaps(6);
  Object.assign(site.routes, {
    '/0.xml': reply(500, urlset(`${site.origin}/from-an-error-page`)),
    '/1.xml': html('<!doctype html><html><a href="/a">Home</a>'),
    '/2.xml': silence,
    '/3.xml': ' '.repeat(5000),
    '/4.xml': redirect('/4.xml'),
  });
  const { failures, names } = await follow(site, ['/index.xml'], {
    limits: { millisecondsEach: 2000, bytesEach: 4000 },
  });
  expect(failures.map(({ reason }) => reason)).toEqual([
    'http-error',
    'not-a-sitemap',
    'timeout',
    'too-large',
    'too-many-redirects',
  ]);
  expect(names).toEqual(['/index.xml', '/5.xml']);
});

test.each([
  ['sitemaps', { sitemaps: 4 }, { read: 4, unread: 7 }],
  ['depth', { depth: 1 }, { read: 1, unread: 10 }],
  ['urls', { urls: 5 }, { read: 3, urls: 4, unread: 8 }],
  ['size', { bytes: 10 }, { read: 1, unread: 10 }],
])('the limit on %s holds, and is reported', async (limit, limits, expected) => {
  const site = await siteWithSitemaps(10);
  expect(await follow(site, ['/index.xml'], { limits })).toMatchObject({ ...expected, limits: [limit] });
});

test('when time runs out, what was read is kept', async () => {
  const site = await siteWithSitemaps(2);
  site.routes['/1.xml'] = silence;
  const found = await follow(site, ['/index.xml'], { limits: { milliseconds: 3000 } });
  expect(found).toMatchObject({ names: ['/index.xml', '/0.xml'], limits: ['time'], unread: 1 });
});

test('cancelling rejects and asks for no more', async () => {
  const controller = new AbortController();
  const site = await siteWithSitemaps(20);
  site.routes['/0.xml'] = () => controller.abort(new Error('cancelled'));
  await expect(follow(site, ['/index.xml'], { signal: controller.signal })).rejects.toThrow('cancelled');
  expect(site.requests).not.toContain('/19.xml');
});

test('with none named, /sitemap.xml is tried, and its absence is no failure', async () => {
  const site = await startSite();
  expect(await follow(site, [])).toMatchObject({ read: 0, failures: [] });
  site.routes['/sitemap.xml'] = urlset(`${site.origin}/a`);
  expect(await follow(site, [])).toMatchObject({ names: ['/sitemap.xml'], urls: 1 });
});

test('keeps what a sitemap holds before it is cut off, and reports the cut', async () => {
  const site = await startSite({ '/s.xml': urlset('/a', '/second').slice(0, -25) });
  expect(await follow(site, ['/s.xml'])).toMatchObject({
    urls: 1,
    failures: [{ url: `${site.origin}/s.xml`, reason: 'cut-off' }],
  });
});
