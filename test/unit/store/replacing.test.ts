import { expect, test } from 'vitest';
import { importFolder } from '../../../src/site/import/folder.ts';
import { importFile } from '../../../src/site/import/importFile.ts';
import { unpackSource } from '../../../src/site/sources/source.ts';
import { importFiles, importRegister } from '../../../src/store/import/imports.ts';
import { addSources } from '../../../src/store/import/sources.ts';
import { noticesOf } from '../../../src/store/page/notices.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { fakeBrowser, finished } from '../../support/fakeBrowser.ts';
import { urlsOf } from '../../support/importing.ts';
import { sitemapIndex, urlset } from '../../support/testSite.ts';
import { openShop, sourceNames } from './support.ts';

const browser = fakeBrowser();
const SITE = 'https://example.com';
const sitemap = (...paths) => urlset(...paths.map((path) => SITE + path));
const pick = (tab, name, content) => finished(importFiles(tab.bench, [new File([content], name)]));
const undo = (tab) => noticesOf(tab.bench.app).getState().notices.at(-1).action.run();

async function add(tab, imports, gone) {
  const sources = await finished(Promise.all(imports));
  await finished(
    addSources(
      tab.bench,
      sources.map(({ source }) => ({ packed: packSource(source) })),
      gone,
    ),
  );
}

async function paths(tab) {
  const sources = await Promise.all(tab.workspace.sources.map(unpackSource));
  return sources.flatMap((source) => urlsOf(source)).map((url) => url.replace(SITE, ''));
}

test('a rebuilt folder replaces the older, says what changed, and can be undone', async () => {
  const tab = await openShop(browser);
  const build = (...names) => [
    importFolder(
      names.map((name) => ({ name })),
      'dist',
    ),
  ];
  await add(tab, build('index.html', 'a.html', 'b.html'));
  await add(tab, build('index.html', 'c.html'));
  expect(await paths(tab)).toEqual(['/', '/c.html']);
  expect(tab.notices.at(-1)).toBe(
    'Replaced the older copy of dist. Since last time: 1 URL is new, 2 URLs are gone.',
  );
  undo(tab);
  expect(await paths(tab)).toEqual(['/', '/a.html', '/b.html']);
});

test('a sitemap that is saved again replaces the older, but a namesake with other pages does not', async () => {
  const tab = await openShop(browser);
  await pick(tab, 'sitemap.xml', sitemap('/en/a', '/en/b'));
  await pick(tab, 'sitemap.xml', sitemap('/es/a'));
  await pick(tab, 'sitemap (1).xml', sitemap('/en/a', '/en/c'));
  expect(await paths(tab)).toEqual(['/en/a', '/en/c', '/es/a']);
});

test('a sitemap goes when its index drops it or the site no longer has it, and stays if it only failed', async () => {
  const tab = await openShop(browser);
  const fetched = (name, content) => importFile(new Blob([content]), `${SITE}/${name}`);
  const index = (...names) => fetched('index', sitemapIndex(...names.map((name) => `${SITE}/${name}`)));
  const children = ['a', 'b', 'c', 'd'];
  await add(tab, [index(...children), ...children.map((name) => fetched(name, sitemap(`/${name}`)))]);
  await add(
    tab,
    [index('a', 'c', 'd', 'e'), fetched('a', sitemap('/a')), fetched('e', sitemap('/b'))],
    [`${SITE}/c`],
  );
  expect(await paths(tab)).toEqual(['/a', '/d', '/b']);
  expect(tab.notices.at(-1)).toContain('Since last time: 1 URL is gone.');
});

test('a newer export replaces the older with its check, and an older one does not', async () => {
  const tab = await openShop(browser);
  const table = (status, year) => `Address,Status Code,Crawl Timestamp\n/a,${status},${year}-01-01 10:00`;
  await finished(importRegister(tab.bench, [new File([table(200, 2020)], 'all.csv')]));
  await pick(tab, 'all (1).csv', table(404, 2021));
  expect(tab.notices.at(-1)).toContain('1 URL has another answer');
  expect(tab.workspace.checks).toMatchObject([
    { kind: 'noindex', target: tab.workspace.sources[0].summary.id },
  ]);
  await pick(tab, 'all.csv', table(200, 2019));
  expect(sourceNames(tab)).toEqual(['all (1).csv', 'all.csv']);
});

test('next month’s list of removals never takes a document out of the register', async () => {
  const tab = await openShop(browser);
  for (const list of ['/a.pdf\tEXP-1\n/b.pdf\tEXP-2', '/b.pdf\tEXP-2\n/c.pdf\tEXP-3'])
    await finished(importRegister(tab.bench, [new File([list], 'list.txt')]));
  expect(await paths(tab)).toEqual(['/a.pdf', '/b.pdf', '/b.pdf', '/c.pdf']);
  expect(tab.workspace.checks).toHaveLength(2);
});
