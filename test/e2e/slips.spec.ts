import {
  button,
  editor,
  expect,
  expectText,
  groupAction,
  open,
  openFile,
  row,
  sitePane,
  test,
  textOf,
} from './page.ts';

// Easy slips that must not cost a rule, a block or a list.

test('a stray space or a pasted list cannot kill a rule in the form', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, { text: 'User-agent: *\nDisallow:' });
  await page.getByLabel('Path, line 2').pressSequentially('/my shop/ \n');
  await page.evaluate(() => navigator.clipboard.writeText('/one/\n/two/\n'));
  await page.keyboard.press('ControlOrMeta+v');
  await groupAction(page, 1, 'Add Crawl-delay');
  await page.keyboard.type('5');
  await expectText(
    page,
    'User-agent: *\nDisallow: /my%20shop/\nDisallow: /one/\nDisallow: /two/\nCrawl-delay: 5',
  );
});

test('choosing folders in the AI policy lets in no crawler that the file keeps out', async ({ page }) => {
  await open(page, { text: 'User-agent: GPTBot\nDisallow: /\n' });
  await button(page, 'AI policy').click();
  await page.getByRole('switch', { name: /AI search and answers/ }).uncheck();
  await page.getByLabel('Chosen folders').check();
  await page.getByLabel('Folders, one per line').fill('/news/');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Disallow: /news/');
  await button(page, 'Apply').click();
  await expect(editor(page)).toContainText('Disallow: /news/');
  expect(await textOf(page)).toMatch(/^User-agent: GPTBot\nDisallow: \/\n/);
});

test('real URLs replace the example site, even after a path was removed from it', async ({ page }) => {
  await open(page);
  await row(page, 'the-team.html').click();
  await page.keyboard.press('Delete');
  await expect(row(page, 'the-team.html')).toBeHidden();
  await openFile(page, 'urls.txt', Buffer.from('https://shop.example/mine.html'));
  await expect(sitePane(page)).toContainText('mine.html');
  await expect(sitePane(page)).not.toContainText('our-story.html');
});

test('the file of another site can shed the URLs that came along, and its errors are named on download', async ({
  page,
}) => {
  await open(page, { origin: 'https://shop.example', paths: ['/mine.html'] });
  await openFile(page, 'robots.txt', Buffer.from('User-agent: *\nDisallow: private/'));
  await button(page, 'It is another site').click();
  await expect(row(page, 'mine.html')).toBeHidden();
  await expect(page.getByRole('tab', { name: /Problems 1/ })).toBeVisible();
  await button(page, 'Download').click();
  await expect(page.getByRole('dialog')).toContainText('The file has 1 error');
});
