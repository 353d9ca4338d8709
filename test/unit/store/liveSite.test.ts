import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sourceOfPaths } from '../../../src/site/sources/source.ts';
import { nextStepOf } from '../../../src/store/file/nextStep.ts';
import { importFiles, importPickedFolder, importText } from '../../../src/store/import/imports.ts';
import { compareAt, compareOf, comparePasted } from '../../../src/store/live/compare.ts';
import { askForRobots } from '../../../src/store/live/reach.ts';
import { meetLiveFile } from '../../../src/store/live/siteFile.ts';
import { openPasted } from '../../../src/store/opening/liveSite.ts';
import { openFile } from '../../../src/store/opening/open.ts';
import { isExample } from '../../../src/workspace/example.ts';
import { basePathOf } from '../../../src/workspace/ownSite.ts';
import { packSource } from '../../../src/workspace/packSource.ts';
import { fakeBrowser, finished, pass } from '../../support/fakeBrowser.ts';
import { openShop, sourceNames, TEXT } from './support.ts';

const browser = fakeBrowser();
const SHOP = new URL('https://shop.test/');
const NEWER = 'User-agent: *\nDisallow: /newer\n';
const BLOCK =
  '# BEGIN Cloudflare Bot Preference Sync\nUser-agent: GPTBot\nDisallow: /\n# END Cloudflare Bot Preference Sync\n\n';
const LOG = new File(
  ['66.249.66.1 - - [01/Dec/2026:10:00:00 +0000] "GET /blog/draft/a HTTP/1.1" 200 5 "-" "Googlebot/2.1"\n'],
  'access.log',
);
const banner = (tab) => nextStepOf(tab.bench).getState();
const serve = (text) => (browser.fetch = () => new Response(text));

function addBuild(tab, robots) {
  const files = Object.entries({ 'index.html': '<p>Home', 'robots.txt': robots }).map(([name, content]) =>
    Object.assign(new File([content], name), { webkitRelativePath: `dist/${name}` }),
  );
  return finished(importPickedFolder(tab.bench, files));
}

async function see(tab, text) {
  serve(text);
  const answer = await finished(askForRobots(tab.app, `${SHOP.href}robots.txt`, tab.bench.life));
  return (await finished(meetLiveFile(tab.bench, answer))).news;
}

test.each([
  ['/', '/'],
  ['/robots.txt', '/'],
  ['/blog', '/blog/'],
  ['/blog/?p=1', '/blog/'],
  ['/docs/v1.2/', '/docs/v1.2/'],
  ['/products/shoes', '/'],
  ['/products/shoes.html', '/'],
  ['/blog/index.php', '/blog/'],
  ['/a*b/', '/'],
])('the address %s names the folder %s', (path, folder) => {
  expect(basePathOf(new URL(path, SHOP))).toBe(folder);
});

describe('the example', () => {
  test('gives way to a build folder and its robots.txt, and a changed file in a later build is offered', async () => {
    const tab = await browser.openTab();
    await addBuild(tab, TEXT);
    expect(tab.workspace).toMatchObject({ name: 'dist', text: TEXT, baseline: { text: TEXT }, origin: '' });
    await addBuild(tab, NEWER);
    expect([tab.workspace.text, banner(tab).text]).toEqual([
      TEXT,
      expect.stringContaining('another robots.txt'),
    ]);
    banner(tab).action.run();
    expect(tab.workspace).toMatchObject({ text: NEWER, baseline: { text: NEWER } });
  });

  test('does not judge a log, and stays in the list if it was edited', async () => {
    const tab = await browser.openTab();
    tab.edit('/blog/draft\n', '/blog/draft/\n');
    await finished(importFiles(tab.bench, [LOG]));
    await pass();
    expect(tab.workspace).toMatchObject({ text: '', baseline: { text: '' } });
    expect(await browser.names()).toEqual(['Example site', 'access.log']);

    await finished(openFile(tab.app, new File([TEXT], 'robots.txt'), 'robots'));
    await pass();
    expect([tab.workspace.text, sourceNames(tab), banner(tab)]).toEqual([TEXT, ['access.log'], null]);
    expect(await browser.names()).toHaveLength(2);
  });

  test('still judges URLs that are typed into it', async () => {
    const tab = await browser.openTab();
    await finished(importText(tab.bench, '/a\n/b\n'));
    expect(isExample(tab.workspace)).toBe(true);
  });

  test('a lesson gives way too, and the site’s file then fills the workspace', async () => {
    const tab = await openShop(browser, {
      sources: [packSource(sourceOfPaths('Lesson', 'example', ['/a']))],
    });
    await finished(importFiles(tab.bench, [LOG]));
    await finished(openPasted(tab.app, SHOP, NEWER));
    expect(tab.workspace).toMatchObject({ text: NEWER, origin: SHOP.origin });
    expect(sourceNames(tab)).toEqual(['access.log']);
  });
});

test('a live file that has changed is told once, and never replaces the text unasked', async () => {
  const tab = await browser.openTab();
  await finished(openPasted(tab.app, SHOP, TEXT));
  tab.edit('/a', '/mine');
  const mine = tab.workspace.text;
  expect(await see(tab, TEXT)).toBeNull();
  await pass();
  expect(await see(tab, NEWER)).toContain('has changed');
  expect([await see(tab, NEWER), await see(tab, mine), tab.workspace.text]).toEqual([null, null, mine]);
});

test('Cloudflare’s lines are not taken for the user’s own', async () => {
  const tab = await browser.openTab();
  await finished(openPasted(tab.app, SHOP, BLOCK + TEXT));
  expect(tab.workspace).toMatchObject({ text: TEXT, baseline: { text: TEXT } });
  expect(banner(tab).text).toContain('Cloudflare');
  await finished(openFile(tab.app, new File([BLOCK + NEWER], 'robots.txt'), 'robots'));
  await tab.press('Take them out');
  expect(tab.workspace.text).toBe(NEWER);
});

test('an address corrected in Compare with live is kept, but not one at which nothing answers', async () => {
  const tab = await browser.openTab();
  await finished(openPasted(tab.app, SHOP, TEXT));
  serve(TEXT);
  await finished(compareAt(tab.bench, new URL('https://store.test/blog')));
  expect(compareOf(tab.bench).getState()).toMatchObject({ at: 'result', live: { text: TEXT } });
  expect(tab.workspace).toMatchObject({
    name: 'store.test',
    origin: 'https://store.test',
    basePath: '/blog/',
  });

  browser.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
  vi.stubGlobal('location', SHOP);
  onTestFinished(() => vi.unstubAllGlobals());
  await finished(compareAt(tab.bench, new URL('https://typo.test/')));
  expect([compareOf(tab.bench).getState().at, tab.workspace.origin]).toEqual(['paste', 'https://store.test']);
  comparePasted(tab.bench, new URL('https://intranet.test/'), TEXT);
  expect(tab.workspace.origin).toBe('https://intranet.test');
});
