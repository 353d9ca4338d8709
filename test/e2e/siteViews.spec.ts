import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectText,
  open,
  replaceText,
  row,
  sitePane,
  test,
} from './page.ts';

const TEXT = 'User-agent: *\nDisallow: /cart/\n';
const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const SHOP = [
  '/',
  '/cart/1',
  ...times(30, (at) => `/p/${at}`),
  ...times(40, (at) => `/c/${at % 4}?sort=${at}`),
];

const show = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const why = (page) => page.getByRole('region', { name: 'Why' });
const area = (page, name) => page.getByRole('option', { name });

async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
}

test('two pastes and three clicks give a table for three crawlers, which a reload keeps', async ({
  page,
}) => {
  await open(page);
  await paste(page, TEXT);
  await expectText(page, TEXT);
  await page.getByRole('textbox', { name: /^Test a URL/ }).click();
  await paste(page, '/zoo\n/cart/1\n/about\n');
  await button(page, 'Add a crawler').click();
  await page.getByRole('option', { name: /^bingbot/ }).click();

  const expectTable = async () => {
    await expect(page.getByRole('columnheader')).toHaveText(['URL', /^Googlebot/, /^GPTBot/, /^bingbot/]);
    await expect(page.getByRole('rowheader')).toHaveText(['/zoo', '/cart/1', '/about']);
  };
  await expectTable();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('gridcell').nth(3).click();
  await page.keyboard.press('ArrowRight');
  await expect(why(page)).toContainText(/\/cart\/1.*Blocked.*No group names GPTBot/);
  await expectAccessible(page);
  const { bytes } = await downloaded(page, () => button(page, 'Download CSV').click());
  expect(bytes.toString().split('\r\n')[1]).toBe('"/zoo","Indexable","Allowed","Indexable"');

  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await show(page, 'Table');
  await expectTable();
});

test('a workspace’s compared crawlers are the columns, and the keyboard reaches the last row', async ({
  page,
}) => {
  const paths = times(500, (at) => `/cart/${1000 + at}`);
  await open(page, { text: TEXT, paths, comparedAgents: ['ClaudeBot', '*'] });
  await show(page, 'Table');
  await expect(page.getByRole('columnheader')).toHaveText(['URL', /^ClaudeBot.*500 blocked/, /^All other/]);
  await page.getByRole('grid').press('End');
  await expect(why(page)).toContainText('/cart/1499');
  await expect(page.getByRole('rowheader', { name: '/cart/1499' })).toBeInViewport();
  await page.getByRole('button', { name: /^ClaudeBot/ }).click();
  await page.getByRole('menuitem', { name: 'Remove this column' }).click();
  await expect(page.getByRole('columnheader')).toHaveCount(2);
});

test('the map follows typing, and an area opens, explains itself and is blocked by keyboard', async ({
  page,
}) => {
  await open(page, { text: TEXT, paths: SHOP });
  await show(page, 'Map');
  await expect(area(page, 'c/?sort, Indexable, 40 URLs')).toBeVisible();
  await replaceText(page, 'User-agent: *\nDisallow: /p/');
  await expect(area(page, 'p/, Newly blocked, 30 URLs')).toBeVisible();

  const map = page.getByRole('listbox', { name: /^Map/ });
  for (const key of ['End', 'Home']) await map.press(key);
  await expect(area(page, /^c\/\?sort/)).toHaveAttribute('aria-selected', 'true');
  await expectAccessible(page);
  await button(sitePane(page), 'Block…').press('Enter');
  await button(page, 'Apply').click();
  await expect(area(page, 'c/?sort, Newly blocked, 40 URLs')).toBeVisible();
  await button(sitePane(page), '/c/0?sort=0').press('Enter');
  await expect(why(page)).toContainText('Disallow: /c/*?sort=');

  await map.press('Enter');
  await expect(map.getByRole('option')).toHaveCount(4);
  await map.press('Backspace');
  await expect(area(page, /^p\//)).toBeVisible();
});

test('example paths are called so, and are never counted', async ({ page }) => {
  await open(page, { text: 'User-agent: *\nDisallow: /en\nDisallow: /a/b/\nDisallow: /a/c\n' });
  await expect(row(page, 'a/')).toContainText('partly blocked');
  await expect(row(page, 'b/')).toContainText('Blocked');
  await row(page, 'en').click();
  await expect(why(page)).toContainText('example');
  await expect(sitePane(page)).not.toContainText(/\d+ (of|URLs)|All \d/);
  await show(page, 'Table');
  await expect(page.getByRole('rowheader')).toHaveText(['/', '/a/b/example', '/a/c', '/en']);
  await expect(page.getByRole('columnheader').first()).toHaveText('Example URL');
});

test('the first screen has at most 60 controls, and says what Portero is', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page);
  await expect(button(page.locator('#pane-review'), 'Add the slash')).toBeVisible();
  await expect(row(page, 'latest.html')).toBeVisible();
  const controls = await page
    .locator('button, a[href], input, select, textarea, summary, [contenteditable=true], [role=tab]')
    .evaluateAll(
      (all) =>
        all.filter((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return width > 0 && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).length,
    );
  expect(controls).toBeGreaterThan(30);
  expect(controls).toBeLessThanOrEqual(60);
  await expect(page).toHaveTitle('Portero, the visual robots.txt editor');
});

test('a long count of changes leaves a row’s bar in the pane', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 800 });
  await open(page, { text: TEXT });
  await page.getByRole('textbox', { name: /^Test a URL/ }).click();
  await paste(page, ['/', ...times(60_000, (at) => `/publications/${at}`)].join('\n'));
  await expect(page.getByRole('rowheader').first()).toHaveText('/');
  await show(page, 'Tree');
  await replaceText(page, 'User-agent: *\nDisallow: /publications/1');
  await expect(row(page, 'publications/')).toContainText('11,111 newly blocked');
  expect(await row(page, 'publications/').evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the banner says what Portero is, Open is at hand, and Why leaves the tree four rows', async ({
    page,
  }) => {
    await open(page);
    await expect(page.getByText('Portero is a visual robots.txt editor.')).toBeVisible();
    await expect(button(page, 'Open')).toBeVisible();
    await button(page, 'Menu').tap();
    await expect(page.getByRole('menuitem')).toHaveCount(5);
    await page.getByRole('menuitem', { name: 'Language and theme' }).tap();
    await page.getByRole('menuitemradio', { name: 'Dark' }).tap();
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await show(page, 'Site');
    await row(page, 'ideas.html').tap();
    await expect(button(page, 'Pin as a check')).toBeInViewport();
    expect((await page.getByRole('tree').boundingBox()).height).toBeGreaterThanOrEqual(160);
  });
});
