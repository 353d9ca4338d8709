import { expect, test } from 'vitest';
import { buildSite } from '../../../src/site/site.ts';
import { unpackSource } from '../../../src/site/sources/source.ts';
import { importFiles, importsOf, readAgainAs } from '../../../src/store/import/imports.ts';
import { removeSource } from '../../../src/store/import/sources.ts';
import { fakeBrowser, finished } from '../../support/fakeBrowser.ts';
import { logLine, requestsIn } from '../../support/logs.ts';
import { NO_ORIGIN } from '../site/support.ts';
import { openShop, sourceNames } from './support.ts';

const browser = fakeBrowser();
const part = (from, to) =>
  Array.from({ length: to - from }, (_, at) => logLine({ end: ` ${from + at}` })).join('');
const pick = (tab, files) =>
  finished(
    importFiles(
      tab.bench,
      Object.entries(files).map(([name, content]) => new File([content], name)),
    ),
  );
const sourcesOf = (tab) => Promise.all(tab.workspace.sources.map(unpackSource));
const hitsOf = async (tab) => buildSite(await sourcesOf(tab), NO_ORIGIN).index.number('hits', 0);

test('overlapping logs count once, as they come and go', async () => {
  const tab = await openShop(browser);
  await pick(tab, { 'a.log': part(0, 30), 'b.log': part(20, 50) });
  expect(await hitsOf(tab)).toBe(50);
  removeSource(tab.bench, tab.workspace.sources[0].summary.id, 'a.log');
  expect(await hitsOf(tab)).toBe(30);
  await pick(tab, { 'grown.log': part(20, 70) });
  expect([sourceNames(tab), await hitsOf(tab)]).toEqual([['grown.log'], 50]);
});

test('a log that is added again to check its addresses takes the place of the first', async () => {
  const tab = await openShop(browser);
  await pick(tab, { 'a.log': part(0, 3) });
  const later = await browser.openTab();
  await pick(later, {
    'googlebot.json': '{"prefixes":[{"ipv4Prefix":"66.249.66.0/27"}]}',
    'a.log': part(0, 3),
  });
  expect(sourceNames(later)).toEqual(['a.log']);
  const { requests } = buildSite(await sourcesOf(later), NO_ORIGIN).index;
  expect([[...requests.count], requestsIn((await sourcesOf(later))[0])[0]]).toEqual([
    [3],
    expect.stringContaining('verified'),
  ]);
});

test('the user can say what a file is', async () => {
  const tab = await openShop(browser);
  await pick(tab, { 'a.csv': 'Day,URL\n2026-01-13,/a\n' });
  for (const [readAs, format] of [
    ['log', 'log'],
    ['list', 'table'],
  ]) {
    const { id } = tab.workspace.sources[0].summary;
    await finished(readAgainAs(tab.bench, importsOf(tab.bench).getState().files[id], readAs, id));
    expect(tab.workspace.sources.map(({ summary }) => summary.format)).toEqual([format]);
  }
});
