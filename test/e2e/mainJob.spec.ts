import { readFileSync } from 'node:fs';
import {
  button,
  downloaded,
  editor,
  expect,
  expectText,
  formPane,
  freshPage,
  open,
  openFile,
  row,
  test,
} from './page.ts';

// A shop's file as Windows saves it: a byte-order mark, CRLF, and no final line end.
const SHOP = readFileSync(new URL('../fixtures/shop-robots.txt', import.meta.url));

test('open a file, edit it in the form and the text, see the tree change, download it and share it', async ({
  page,
  browser,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, { paths: ['/cart/1', '/docs/a.pdf', '/news/today'] });
  await openFile(page, 'robots.txt', SHOP);
  await expect(row(page, 'a.pdf')).toContainText('Indexable');

  const unedited = await downloaded(page, () => button(page, 'Download').click());
  expect(unedited).toEqual({ name: 'robots.txt', bytes: SHOP.subarray(3) });

  await formPane(page).getByLabel('Path, line 3').fill('/docs/');
  await expect(editor(page)).toContainText('Disallow: /docs/   # basket');
  await expect(row(page, 'a.pdf')).toContainText(/line 3.*Blocked/);

  await editor(page).getByText('/checkout').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\nDisallow: /news/');
  await expect(formPane(page).getByLabel('Path, line 5')).toHaveValue('/news/');
  await expect(row(page, 'today')).toContainText('Blocked');

  const edited = await downloaded(page, () => button(page, 'Download').click());
  const expected = SHOP.subarray(3)
    .toString()
    .replace('/cart/', '/docs/')
    .replace('/checkout', '/checkout\r\nDisallow: /news/');
  expect(edited.bytes.toString()).toBe(expected);

  await button(page, 'Share').click();
  await expect(page.getByText('The link is on your clipboard.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());
  await expect(page.getByRole('dialog')).toContainText(`${link.length.toLocaleString('en')} characters`);

  const other = await freshPage(browser, link);
  await expect(row(other, 'today')).toContainText('Blocked');
  expect((await downloaded(other, () => button(other, 'Download').click())).bytes).toEqual(edited.bytes);
  await other.context().close();
});

test('the first visit shows what a trailing slash changes, and why', async ({ page }) => {
  await open(page);
  await row(page, 'draft-beer.html').click();
  const why = page.getByRole('region', { name: 'Why' });
  await expect(why).toContainText('No group names Googlebot, so it follows the * group, on line 1.');
  await expect(why.locator('mark')).toHaveText('/blog/draft');
  await expect(editor(page).locator('.cm-robots-selected')).toHaveText('Disallow: /blog/draft');
  const path = formPane(page).locator('[aria-current] input');
  await path.press('End');
  await path.press('/');
  await expect(row(page, 'draft-beer.html')).toContainText('Indexable');
  await expect(row(page, 'ideas.html')).toContainText('Blocked');

  await row(page, 'latest.html').click();
  await expect(why).toContainText('Allow: /newsletters/latest.html wins');
  await expect(why).toContainText('Disallow: /newsletters/ loses: it is shorter.');
});

test('choosing a crawler changes the verdicts and what is toned down', async ({ page }) => {
  await open(page, { text: 'User-agent: Slurp\nDisallow:\nUser-agent: *\nDisallow: /', paths: ['/a.html'] });
  const tonedDown = editor(page).locator('.cm-robots-inactive');
  await expect(tonedDown).toHaveText(['User-agent: Slurp', 'Disallow:']);
  await page
    .locator('#pane-site')
    .getByRole('button', { name: /Googlebot/ })
    .click();
  await page.getByLabel('Search, or type any name').fill('Yahoo! Slurp');
  await page.getByRole('option', { name: /^Slurp/ }).click();
  await expect(tonedDown).toHaveText(['User-agent: *', 'Disallow: /']);
  await expect(row(page, 'a.html')).toContainText('Indexable');
});

test('the text completes fields, crawlers and paths, and Enter alone takes no suggestion', async ({
  page,
}) => {
  await open(page, { text: '', paths: ['/private/a.html'] });
  await editor(page).click();
  await expect(async () => {
    await editor(page).press('ControlOrMeta+f');
    await expect(page.getByPlaceholder('Find')).toBeFocused({ timeout: 500 });
  }).toPass();
  await page.keyboard.press('Escape');
  for (const [typed, option] of [
    ['use', 'User-agent'],
    ['bing', 'bingbot'],
    ['\nDis', 'Disallow'],
    ['/pr', '/private/'],
  ]) {
    await page.keyboard.type(typed);
    await page.getByRole('option', { name: option }).first().click();
  }
  await page.keyboard.type('\nAllow: /');
  await expect(page.getByRole('option', { name: '/private/' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expectText(page, 'User-agent: bingbot\nDisallow: /private/\nAllow: /\n');
});

test('a file can be dropped or pasted, and keeps its line ends', async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['User-agent: *\nDisallow: /dropped'], 'robots.txt'));
    document
      .querySelector('.cm-content')
      .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expectText(page, 'User-agent: *\nDisallow: /dropped');

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'User-agent: *\r\nDisallow: /pasted');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expectText(page, 'User-agent: *\nDisallow: /pasted');
  await button(page, 'Line ends and encoding').click();
  await expect(page.getByRole('menuitemradio', { name: /^CRLF/ })).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('treeitem', { name: /pasted/ }).first()).toContainText('Blocked');
});
