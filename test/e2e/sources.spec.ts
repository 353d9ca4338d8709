import { html, redirect, startSite, stopSites } from '../support/testSite.ts';
import { button, expect, expectAccessible, open, test } from './page.ts';

const dialog = (page) => page.getByRole('dialog');
const urlRow = (page, path) => page.locator(`[role=treeitem][data-kind=url][data-path="${path}"]`);

test.afterEach(stopSites);

test('a second crawl asks for what the first knew, says what changed, and can be undone', async ({
  page,
}) => {
  const pages = Object.fromEntries(
    ['/deleted', '/moved', '/new', '/pasted'].map((path) => [path, html('Text')]),
  );
  const site = await startSite(
    { '/': html('<a href=/deleted>A</a><a href=/moved>B</a><a href=/logout>C</a>'), ...pages },
    { 'access-control-allow-origin': '*', 'access-control-expose-headers': '*' },
  );
  const crawlDialog = async () => {
    await button(page, 'Site actions').click();
    await page.getByRole('menuitem', { name: /Crawl the site/ }).click();
  };
  await open(page, { text: '# mine\n', origin: site.origin, paths: ['/pasted'] });
  await crawlDialog();
  await page.getByLabel('Most pages to fetch').fill('50');
  await button(page, 'Start the crawl').click();
  await expect(dialog(page)).toContainText('checked 4 pages');
  await button(page, 'Go to the editor').click();

  delete site.routes['/deleted'];
  Object.assign(site.routes, {
    '/': html('<a href=/new>A</a><a href=/logout>C</a>'),
    '/moved': redirect('/new'),
  });
  await crawlDialog();
  await expect(page.getByLabel('Most pages to fetch')).toHaveValue('50');
  await button(page, 'Start the crawl').click();
  await expect(dialog(page)).toContainText('/moved Indexable → Redirect');
  await expect(dialog(page)).toContainText('/deleted Gone');
  await expectAccessible(page);
  await button(page, 'Go to the editor').click();
  await expect(urlRow(page, '/moved')).toContainText('Redirect');
  await expect(urlRow(page, '/deleted')).toHaveCount(0);
  expect(site.requests).not.toContain('/logout');

  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(urlRow(page, '/deleted')).toContainText('Indexable');
});

test('Remove from search keeps a pasted list and a file, with no case in the code', async ({ page }) => {
  await open(page, { text: '# mine\n' });
  await button(page, 'Tools').click();
  await page.getByRole('menuitem', { name: /Remove from search/ }).click();
  await dialog(page)
    .getByRole('textbox')
    .fill('https://example.org/a.pdf\tEXP-3\nhttps://example.org/b.pdf EXP-4');
  await button(page, 'Save 2 pages as a list').click();
  await expect(dialog(page)).toContainText('1 list that must be out of search, with 2 URLs');
  const buffer = Buffer.from('Case,URL\nEXP-5,https://example.org/c.pdf');
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'may.csv', mimeType: 'text/csv', buffer });
  await expect(dialog(page)).toContainText('2 lists that must be out of search, with 3 URLs');
  const code = dialog(page).locator('pre').first();
  await expect(code).toContainText('/c.pdf');
  await expect(code).not.toContainText('EXP');
  await expectAccessible(page);
});
