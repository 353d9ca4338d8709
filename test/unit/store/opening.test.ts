import { expect, test } from 'vitest';
import { sourceOfPaths } from '../../../src/site/sources/source.ts';
import { copyRobots, requestCopy } from '../../../src/store/file/copy.ts';
import { openPasted } from '../../../src/store/opening/liveSite.ts';
import { openFile } from '../../../src/store/opening/open.ts';
import { receiveText } from '../../../src/store/opening/receive.ts';
import { viewOf } from '../../../src/store/page/view.ts';
import { updateWorkspace } from '../../../src/store/workbench.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { fakeBrowser, finished } from '../../support/fakeBrowser.ts';
import { listOf, openShop, sourceNames, TEXT } from './support.ts';

const browser = fakeBrowser();
const WORK = {
  checks: [{ kind: 'allowed', agent: 'Googlebot', about: 'url', target: '/shop' }],
  humans: { team: [[{ field: 'Name', value: 'Ana' }]], thanks: [], site: [] },
};
const NO_WORK = { checks: [], humans: { team: [] } };
const fileOf = (host) =>
  `User-agent: *\nDisallow: /shop\n${host && `Sitemap: https://${host}/sitemap.xml\n`}`;
const openText = (tab, text) => finished(openFile(tab.app, new File([text], 'robots.txt'), 'robots'));

test.each([
  ['', '', NO_WORK],
  ['shop.test', 'shop.test', WORK],
  ['shop.test', 'www.shop.test', WORK],
  ['shop.test', '', NO_WORK],
  ['', 'shop.test', NO_WORK],
  ['shop.test', 'other.test', NO_WORK],
])(
  'with no URL list, checks and humans.txt pass from a file of "%s" to one of "%s" only if it is known to be the same site',
  async (old, next, expected) => {
    const tab = await openShop(browser, { text: fileOf(old).replace('/shop', '/old'), ...WORK });
    await openText(tab, fileOf(next));
    expect(tab.workspace).toMatchObject({ text: fileOf(next), ...expected });
  },
);

test('URLs that were added to the example come along too', async () => {
  const tab = await browser.openTab();
  updateWorkspace(tab.bench, { origin: 'https://shop.test', sources: [listOf('urls', ['/a'])] });
  await openText(tab, fileOf('shop.test'));
  expect(sourceNames(tab)).toEqual(['urls']);
});

test('the last site stays behind, until the user says that the file is its own', async () => {
  const site = { origin: 'https://shop.test', basePath: '/shop/', platform: 'wordpress' };
  const tab = await openShop(browser, { ...WORK, ...site, sources: [listOf('urls', ['/a'])] });
  await openText(tab, fileOf(''));
  expect(tab.workspace).toMatchObject({ ...NO_WORK, origin: '', basePath: '/', platform: '', sources: [] });
  await tab.press('Same site: bring them');
  expect(tab.workspace).toMatchObject({ ...WORK, ...site });

  await openText(tab, fileOf('shop.test'));
  expect(tab.notices).toEqual([expect.stringContaining('humans.txt of https://shop.test came along')]);
  await tab.press('It is another site');
  expect(tab.workspace).toMatchObject({ ...NO_WORK, origin: '' });
});

test('a lesson keeps its made-up site while it is edited, and passes it to no file', async () => {
  const sources = [packSource(sourceOfPaths('Lesson', 'example', ['/a']))];
  const tab = await openShop(browser, { sources });
  tab.edit('/a', '/b');
  expect(sourceNames(tab)).toEqual(['Lesson']);
  await openText(tab, fileOf('www.example.com'));
  expect(tab.workspace).toMatchObject({ origin: '', sources: [] });
});

test('a pasted file is named as a dropped one is', async () => {
  const tab = await browser.openTab();
  await finished(receiveText(tab.app, fileOf('')));
  expect(tab.workspace.name).toBe('robots.txt');
});

test('they also pass to that site’s live file, and never from the example', async () => {
  const tab = await browser.openTab();
  updateWorkspace(tab.bench, WORK);
  await openText(tab, TEXT);
  expect(tab.workspace).toMatchObject(NO_WORK);

  updateWorkspace(tab.bench, { origin: 'https://shop.test', ...WORK });
  await finished(openPasted(tab.app, new URL('https://shop.test'), fileOf('')));
  expect(tab.workspace).toMatchObject({ name: 'shop.test', ...WORK });
  await finished(openPasted(tab.app, new URL('https://other.test'), fileOf('')));
  expect(tab.workspace).toMatchObject(NO_WORK);
});

test('Copy warns of a failing check, as Download does', async () => {
  const tab = await openShop(browser, WORK);
  await finished(requestCopy(tab.bench));
  expect(browser.copied).toEqual([TEXT]);
  tab.edit('/a', '/shop');
  await finished(requestCopy(tab.bench));
  expect(viewOf(tab.app).getState().dialog).toEqual({ kind: 'copyWarning' });
  expect(browser.copied).toEqual([TEXT]);
  copyRobots(tab.bench);
  expect(browser.copied).toEqual([TEXT, tab.workspace.text]);
});
