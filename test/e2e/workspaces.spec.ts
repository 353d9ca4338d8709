import { gzipSync } from 'node:zlib';
import { importFile } from '../../src/site/import/importFile.ts';
import { sourceOfPaths } from '../../src/site/sources/source.ts';
import { readLink, writeLink } from '../../src/workspace/link.ts';
import { packSource } from '../../src/workspace/packSource.ts';
import { writeProject } from '../../src/workspace/projectFile.ts';
import { newWorkspace } from '../../src/workspace/workspace.ts';
import { BROWSER, logLine } from '../support/logs.ts';
import {
  button,
  downloaded,
  editor,
  expect,
  expectAccessible,
  expectText,
  freshPage,
  open,
  openFile,
  replaceText,
  row,
  sitePane,
  test,
} from './page.ts';

const MINE = 'User-agent: *\nDisallow: /mine';
const linkTo = async (fields) => `./#${(await writeLink(newWorkspace(fields))).fragment}`;
const saved = (page) => expect(page.getByText('Saved in this browser', { exact: true })).toBeVisible();

async function expectWorkspaces(page, names) {
  await page.getByRole('button', { name: /^Workspaces:/ }).click();
  await expect(page.getByRole('dialog').locator('th strong')).toHaveText(names);
}

test('a link opens beside existing work, and neither a reload nor the same link makes a duplicate', async ({
  page,
}) => {
  await open(page, { name: 'Mine', text: '' });
  await replaceText(page, MINE);
  await page.reload();
  await expectText(page, MINE);

  const theirs = await linkTo({ name: 'Theirs', text: '# theirs' });
  await page.goto(theirs);
  await expectText(page, '# theirs');
  await saved(page);
  await page.goto('about:blank');
  await page.goto(theirs);
  await expectWorkspaces(page, ['Mine', 'Theirs']);

  await button(page, 'Rename Mine').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Shop</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Delete Theirs').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog').locator('th strong')).toHaveText(['<b>Shop</b>']);
  await expectText(page, MINE);
});

test('a list too large for the link is left out of it, and is in the project file and after a reload', async ({
  page,
  browser,
}) => {
  const list = Array.from(
    { length: 20_000 },
    (_, index) => `https://example.com/${(index * 2654435761) % 2 ** 32}`,
  );
  await open(page, { text: MINE });
  await openFile(page, 'urls.txt', Buffer.from(list.join('\n')));
  await expect(sitePane(page)).toContainText('20,000');
  await saved(page);
  await page.reload();
  await expect(sitePane(page)).toContainText('20,000');

  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('20,000 URLs would make the link too long');
  const project = await downloaded(page, () => button(page, 'Download project file').click());
  const other = await freshPage(browser, page.url());
  await expect(other.getByText(/came without the site’s 20,000 URLs/)).toBeVisible();
  await openFile(other, project.name, project.bytes);
  await expect(sitePane(other)).toContainText('20,000');
  await other.context().close();
});

test('two tabs on one workspace follow each other, through a deletion and its Undo too', async ({
  page,
  context,
}) => {
  await open(page, { name: 'Shop', text: MINE });
  await saved(page);
  const second = await context.newPage();
  await open(second);
  await replaceText(page, '# first tab');
  await expectText(second, '# first tab');
  expect((await downloaded(second, () => button(second, 'Download').click())).bytes.toString()).toBe(
    '# first tab',
  );
  await replaceText(second, '# second tab');
  await expectText(page, '# second tab');

  await expectWorkspaces(page, ['Shop']);
  await button(page, 'Delete Shop').click();
  await button(page, 'Delete').click();
  await expect(second.getByText('Not saved', { exact: true })).toBeVisible();
  await button(page.getByRole('status'), 'Undo').click();
  await expect(page.getByRole('dialog').locator('th strong')).toHaveText(['Shop']);
  await expectText(page, '# second tab');
  await saved(second);
});

test('Share lists what travels, and takes a log’s URLs only when they are ticked', async ({ page }) => {
  const log = logLine({ path: '/c' }) + logLine({ path: '/mine', header: BROWSER });
  const sources = [
    packSource(sourceOfPaths('sitemap.xml', 'sitemap', ['/a', '/b'])),
    packSource((await importFile(new Blob([log]), 'access.log')).source),
  ];
  const humans = { team: [[{ field: 'Name', value: 'Ana' }]], thanks: [], site: [] };
  const project = writeProject(newWorkspace({ name: 'Shop', text: MINE, sources, humans }));
  await open(page);
  await openFile(page, 'shop.portero.json', Buffer.from(await project.arrayBuffer()));
  await expectText(page, MINE);
  await button(page, 'Share').click();
  const contents = page.getByRole('list', { name: 'Anyone with the link sees' });
  const linked = async () => {
    const { workspace } = await readLink(
      (await page.getByLabel('Link', { exact: true }).inputValue()).split('#')[1],
    );
    return workspace.sources.map(({ summary }) => summary.name);
  };
  await expect(contents).toContainText('humans.txt');
  await expect(contents).toContainText('2 URLs from “sitemap.xml”');
  await expect(contents).not.toContainText('access.log');
  expect(await linked()).toEqual(['sitemap.xml']);
  await page.getByLabel('Include what crawlers requested').check();
  await expect(contents).toContainText('1 URL from “access.log”');
  expect(await linked()).toEqual(['sitemap.xml', 'access.log']);
  await expectAccessible(page);
});

for (const [fault, method, name, message] of [
  ['blocked', 'IDBFactory.open', 'SecurityError', /not letting Portero save/],
  ['full', 'IDBObjectStore.put', 'QuotaExceededError', /storage is full/],
] as const) {
  test(`with storage ${fault} the page says so, works, and keeps earlier work`, async ({ page }) => {
    await page.addInitScript(
      ([[type, key], errorName]) => {
        window[type].prototype[key] = () => {
          throw new DOMException('Refused', errorName);
        };
      },
      [method.split('.'), name],
    );
    await open(page, { name: 'Mine', text: '' });
    await expect(page.getByRole('alert')).toContainText(message);
    await replaceText(page, MINE);
    await openFile(page, 'other.txt', Buffer.from('User-agent: *\nAllow: /'));
    await expectText(page, 'User-agent: *\nAllow: /');
    await page.getByRole('button', { name: /^Workspaces:/ }).click();
    await expect(page.getByRole('dialog')).toContainText('cannot save in this browser');
    await page.getByRole('button', { name: /^Mine/ }).click();
    await expectText(page, MINE);
    await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
    await button(page, 'Tools').click();
    await page.getByRole('menuitem', { name: 'humans.txt' }).click();
    await expect(page.getByRole('dialog')).toContainText('Not saved in this browser');
  });
}

test('bad links and files are refused with their cause, and the work stays', async ({ page }) => {
  await open(page, { text: MINE });
  const link = await linkTo({ text: '# other' });
  for (const [address, cause] of [
    [link.slice(0, -20), /cut off/],
    [`${link.slice(0, -20)}${'A'.repeat(20)}`, /damaged/],
    [link.replace(/#v\d+/, '#v9'), /newer version/],
  ] as const) {
    await page.goto(address);
    await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
  }
  for (const [bytes, cause] of [
    [Buffer.concat([Buffer.from('\x89PNG\r\n', 'latin1'), gzipSync(MINE)]), /is a binary file/],
    [Buffer.from(`${MINE}\n`.repeat(400_000)), /over 10 MB/],
  ] as const) {
    await openFile(page, 'robots.txt', bytes);
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(cause);
  }
  await expectText(page, MINE);
});

test('markup stays text, under a policy that forbids inline code', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const text = `# ${markup}\nUser-agent: ${markup}\nDisallow: /${markup}\nSitemap: ${markup}`;
  await open(page, { name: markup, agent: markup, text, paths: ['/a.html'] });
  await row(page, 'a.html').click();
  await expect(page.getByRole('region', { name: 'Why' })).toContainText(markup);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toContain('unsafe');
});

test('a crashed pane is reported, and comes back with the text and its history', async ({ page }) => {
  await open(page, { text: MINE });
  await replaceText(page, '# edited');
  await page.evaluate(() => {
    const create = Object.getOwnPropertyDescriptor(Document.prototype, 'createElement').value;
    window.isBroken = true;
    document.createElement = (tag) => {
      if (window.isBroken && tag === 'select') throw new Error('Broken on purpose');
      return create.call(document, tag);
    };
  });
  await replaceText(page, `${MINE}/more`);
  await expect(page.getByRole('alert')).toContainText('Rules stopped working');
  await page.evaluate(() => {
    window.isBroken = false;
  });
  await button(page, 'Try again').click();
  await expect(page.getByLabel('Path, line 2')).toHaveValue('/mine/more');
  await editor(page).press('ControlOrMeta+z');
  await expect(editor(page)).not.toContainText('/more');
});

test('an edit made just before a reload is kept', async ({ page }) => {
  await open(page, { name: 'Mine', text: MINE });
  await page.getByLabel('Path, line 2').fill('/after');
  // As Chromium does when the address is rewritten during a reload.
  await page.evaluate(() => history.replaceState(null, ''));
  await page.reload();
  await expectText(page, 'User-agent: *\nDisallow: /after');
  await expectWorkspaces(page, ['Mine']);
});
