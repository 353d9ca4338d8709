import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { casePath } from '../support/files.ts';
import { gzipBomb, urlset, xlsx } from '../support/importing.ts';
import { button, downloaded, drop, expect, expectAccessible, open, sitePane, test } from './page.ts';

const dialog = (page) => page.getByRole('dialog', { name: 'Add URLs' });
const card = (page, name) =>
  dialog(page)
    .getByRole('listitem')
    .filter({ has: button(page, `Remove ${name}`) });
const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

async function openAddUrls(page, fields = {}) {
  await open(page, fields);
  await button(sitePane(page), 'Add URLs').click();
}

async function pick(page, files, label = 'Choose files') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles(files);
}

async function type(page, text) {
  await dialog(page).getByRole('textbox').fill(text);
  await button(dialog(page), 'Add').click();
}

/** Closes the dialog and checks the count on the tree's All filter. */
async function expectSiteSize(page, urls) {
  await button(page, 'Done').click();
  await expect(sitePane(page)).toContainText(new RegExp(`All\\s*${urls}(?!\\d)`));
}

test('several files of different formats give one site, in place of the example', async ({ page }) => {
  await openAddUrls(page);
  const [first, ...others] = [
    'sitemap.xml',
    'search-console.zip',
    'urls.txt.gz',
    'access.log',
    'crawl-export.csv',
  ];
  await pick(
    page,
    [first, ...others].map((name) => casePath(`lists/${name}`)),
  );
  await expect(card(page, first)).toContainText('5 added');
  for (const name of others) await expect(card(page, name)).toContainText('0 added · 5 duplicates');
  await expect(card(page, 'search-console.zip')).toContainText('Consultas.csv');
  await expectAccessible(page);
  await expectSiteSize(page, 5);
});

test('typed paths gather in one source, whose removal can be undone', async ({ page }) => {
  await openAddUrls(page);
  await type(page, '/a\n<b>oops</b>\n/b');
  const typed = card(page, 'Typed or pasted');
  await expect(typed).toContainText('2 added · 1 skipped');
  await expect(typed).toContainText('line 2 <b>oops</b>');
  await type(page, '/b\n/c');
  await expect(typed).toContainText('1 added · 1 duplicate');
  await button(page, 'Remove Typed or pasted').click();
  await expect(typed).toBeHidden();
  await button(page.getByRole('status'), 'Undo').click();
  await expect(typed).toContainText('3 URLs');
  await expectSiteSize(page, 3);
});

test('a workbook is read again by the column that the user picks', async ({ page }) => {
  await openAddUrls(page);
  const rows = [
    ['One', 'Other', 'Clicks'],
    ['/a', '/x', 1],
    ['/b', '/x', 2],
  ];
  await pick(page, file('export', xlsx({ Pages: rows })));
  await expect(card(page, 'export')).toContainText('2 URLs · with clicks');
  const column = page.getByLabel('URL column');
  await column.focus();
  await page.keyboard.press('ArrowDown');
  await expect(card(page, 'export')).toContainText('1 URL · with clicks');
  await expect(column).toBeFocused();
  await page.getByLabel('Clicks column').selectOption('None');
  await expect(card(page, 'export')).not.toContainText('with clicks');
});

test('an index marks its missing children, and other origins wait for a choice', async ({ page }) => {
  await openAddUrls(page);
  const children = ['a', 'b'].map((name) => `<sitemap><loc>https://shop.example/${name}.xml</loc></sitemap>`);
  await pick(page, file('index.xml', `<sitemapindex>${children.join('')}</sitemapindex>`));
  await expect(card(page, 'index.xml')).toContainText('2 still missing');
  await pick(
    page,
    file('a.xml', urlset(['https://shop.example/1', 'https://shop.example/2', 'http://shop.example/3'])),
  );
  await expect(card(page, 'index.xml')).toContainText('1 still missing');
  await expect(dialog(page)).toContainText('1 URL belongs to another origin');
  await card(page, 'index.xml').getByText('1 still missing').click();
  await expectAccessible(page);
  await expectSiteSize(page, 2);

  await button(sitePane(page), 'Add URLs').click();
  await button(page, 'Switch to http://shop.example').click();
  await expect(dialog(page)).toContainText('2 URLs belong to another origin');
  await page.getByRole('checkbox', { name: 'Include https://shop.example' }).check();
  await expectSiteSize(page, 3);
});

test('the site goes with the last source, and the chips count assets too', async ({ page }) => {
  await openAddUrls(page);
  await pick(page, file('old.xml', urlset(['https://old.example/a'])));
  await button(page, 'Remove old.xml').click();
  const image = '<image:loc>https://new.example/a.png</image:loc></url>';
  await pick(page, file('new.xml', urlset(['https://new.example/a']).replace('</url>', image)));
  await expect(card(page, 'new.xml')).toContainText('2 added');
  await expect(dialog(page)).not.toContainText('another origin');
  await expectSiteSize(page, 2);
});

test('the Blocked chip, its filter and the CSV agree when assets are blocked', async ({ page }) => {
  await openAddUrls(page, { text: 'User-agent: *\nDisallow: /a\n' });
  const image = '<image:loc>https://new.example/a.png</image:loc></url>';
  const sitemap = urlset(['https://new.example/a', 'https://new.example/b']).replace('</url>', image);
  await pick(page, file('new.xml', sitemap));
  await expectSiteSize(page, 3);
  await button(page, 'Blocked 2').click();
  await expect(page.locator('[role=treeitem][data-kind=url]')).toHaveText([/^a(?!\.)/, /^a\.png/]);
  await button(page, 'Site actions').click();
  const { bytes } = await downloaded(page, () => page.getByRole('menuitem', { name: /as CSV/ }).click());
  expect(bytes.toString().match(/https:[^"]+/g)).toEqual([
    'https://new.example/a',
    'https://new.example/a.png',
  ]);
});

test('Why does not pass off the day an export was added as the day of its crawl', async ({ page }) => {
  await openAddUrls(page);
  await pick(page, [
    file('dated.csv', 'Address,Status Code,Crawl Timestamp\nhttps://new.example/a,404,2023-05-24 12:00:00\n'),
    file('undated.csv', 'Address,Status Code\nhttps://new.example/b,404\n'),
  ]);
  await expectSiteSize(page, 2);
  const why = page.getByRole('region', { name: 'Why' });
  await page.locator('[role=treeitem][data-path="/a"]').click();
  await expect(why).toContainText(/From dated\.csv, 2\d May 2023/);
  await page.locator('[role=treeitem][data-path="/b"]').click();
  await expect(why).toContainText('From undated.csv, which gives no date. You added it on');
});

test('a build folder can be dropped on the page or picked', async ({ page }, { outputDir }) => {
  const folder = join(outputDir, 'dist');
  for (const name of ['index.html', 'blog/index.html', 'app.css']) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), 'x');
  }
  await open(page);
  await drop(page, [folder]);
  await expect(card(page, 'dist')).toContainText('3 added');
  await expect(card(page, 'dist')).toContainText('with page facts');
  await pick(page, folder, 'Choose a folder');
  await expect(card(page, 'dist')).toContainText('Nothing has changed since last time');
  await expect(card(page, 'dist')).toContainText('with page facts');
  await drop(page, [casePath('lists/paths.txt')]);
  await expect(card(page, 'paths.txt')).toContainText('4 added · 1 duplicate');
});

test('a cancelled or refused import leaves the site as it was', async ({ page }) => {
  await openAddUrls(page, { paths: ['/kept'] });
  // 400 MB of one path is within the limits, and takes far longer than this test waits.
  await pick(page, [file('quick.txt', '/quick'), file('slow.gz', gzipBomb(40))]);
  await expect(page.getByRole('progressbar', { name: 'Reading slow.gz (2 of 2)' })).toHaveAttribute('value');
  await button(page, 'Cancel').click();
  await expect(dialog(page)).toContainText('The import was cancelled');

  await pick(page, [file('bomb.gz', gzipBomb()), file('page.xml', '<html></html>')]);
  await expect(dialog(page).getByRole('alert')).toHaveText([/bomb.gz: .*500 MB/, /page.xml: .*HTML page/]);
  await type(page, 'no addresses here');
  await expect(dialog(page).getByRole('alert')).toContainText('No URLs were found');
  await expect(dialog(page).getByRole('textbox')).toHaveValue('no addresses here');
  await expectSiteSize(page, 1);
});

test('a crashed importer is reported, and the next import works', async ({ page }) => {
  await openAddUrls(page, { paths: ['/kept'] });
  await page.route('**/import.worker*', (route) => route.abort(), { times: 1 });
  await type(page, '/a');
  await expect(dialog(page).getByRole('alert')).toContainText('The importer stopped working');
  await button(dialog(page), 'Add').click();
  await expect(card(page, 'Typed or pasted')).toContainText('1 added');
  await expect
    .poll(() => page.workers().filter((worker) => worker.url().includes('import.worker')))
    .toEqual([]);
  await expectSiteSize(page, 2);
});
