import {
  button,
  downloaded,
  editor,
  expect,
  expectAccessible,
  open,
  replaceText,
  sitePane,
  test,
} from './page.ts';

const TEXT = 'User-agent: *\nDisallow: /blog/draft\nDisallow: /*?sort=\n\nUser-agent: GPTBot\nDisallow: /\n';
const PATHS = ['/', '/about', '/blog/draft-1', '/blog/draft-2', '/blog/hello', '/shop', '/shop?sort=price'];
const SITE = { text: TEXT, paths: PATHS, origin: 'https://example.com' };

const tree = (page) => page.getByRole('tree');
const row = (page, path, kind = 'url') =>
  page.locator(`[role=treeitem][data-kind=${kind}][data-path="${path}"]`);
const testBox = (page) => page.getByRole('textbox', { name: 'Test a URL, filter, or paste a list' });
const pathsIn = (rows) => rows.evaluateAll((all) => all.map((element) => element.dataset.path));
const expectUrls = (page, paths) =>
  expect.poll(() => pathsIn(page.locator('[role=treeitem][data-kind=url]'))).toEqual(paths);
const expectSelected = (page, paths) =>
  expect.poll(() => pathsIn(page.getByRole('treeitem', { selected: true }))).toEqual(paths);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function chooseFromMenu(page, name) {
  await button(page, 'Site actions').click();
  await page.getByRole('menuitem', { name }).click();
}

test('shows verdicts, follows an edit, and filters', async ({ page }) => {
  await open(page, SITE);
  await expect(row(page, '/blog/draft-1')).toHaveAccessibleName('draft-1 line 2 Blocked');
  await expect(row(page, '/blog/', 'folder')).toHaveAccessibleName('blog/ 2 of 3 blocked');
  await expect(row(page, '/about')).toContainText('Indexable');
  await expect(page.getByRole('group', { name: 'Show' }).getByRole('button')).toHaveText([
    'All 7',
    'Indexable 4',
    'Blocked 3',
  ]);

  await replaceText(page, 'User-agent: *\nDisallow: /blog/\n');
  await expect(row(page, '/blog/hello')).toContainText('newly blocked');
  await expect(row(page, '/shop?sort=price')).toContainText('newly opened');
  await row(page, '/blog/hello').click();
  await expectAccessible(page);

  await button(page, 'Changed 2').click();
  await expectUrls(page, ['/blog/hello', '/shop?sort=price']);
  await button(page, 'Blocked 3').click();
  await testBox(page).fill('DRAFT');
  await expectUrls(page, ['/blog/draft-1', '/blog/draft-2']);
  const { bytes } = await downloaded(page, () => chooseFromMenu(page, 'Export filtered verdicts as CSV'));
  expect(bytes.toString().trim().split('\r\n').slice(1)).toEqual(
    [1, 2].map(
      (id) => `"https://example.com/blog/draft-${id}","Googlebot","Blocked",2,"Disallow: /blog/","Blocked"`,
    ),
  );
});

test('a rule’s count filters the tree, and the filter stays with its line', async ({ page }) => {
  await open(page, SITE);
  await page.locator('#pane-text').getByText('2 URLs').click();
  await expectUrls(page, ['/blog/draft-1', '/blog/draft-2']);
  await editor(page).click();
  await press(page, 'ControlOrMeta+Home', 'Enter');
  await expect(row(page, '/blog/draft-1')).toContainText('line 3');
  await expect(sitePane(page)).toContainText('Decided by line 3');

  await page.locator('#pane-text').getByText('7 URLs').click();
  await expect(button(page, 'Site as seen by GPTBot')).toBeVisible();
  await expectUrls(page, PATHS);
});

test('a URL chosen in another pane is revealed, past a filter and a folded folder', async ({ page }) => {
  const paths = Array.from({ length: 300 }, (_, id) => `/p/${100 + id}`);
  const baseline = { text: '', lineEnding: 'LF' };
  await open(page, { text: 'User-agent: *\nDisallow: /p/350\n', baseline, paths });
  await testBox(page).fill('nothing');
  await expect(sitePane(page)).toContainText('No URL matches.');
  await page.getByRole('tab', { name: 'Changes' }).click();
  await page.locator('#pane-review').getByRole('button', { name: '/p/350' }).first().click();
  await expect(row(page, '/p/350')).toBeInViewport({ ratio: 0.99 });
  await expectSelected(page, ['/p/350']);
});

test('tests any URL, warns of another origin, and adds a path', async ({ page }) => {
  await open(page, SITE);
  await testBox(page).fill('https://other.example/blog/draft-año');
  await expect(sitePane(page)).toContainText('This file covers only https://example.com.');
  await expectAccessible(page);
  await testBox(page).fill('example.com/blog/draft-año');
  await expect(sitePane(page).getByText('Blocked', { exact: true }).first()).toBeVisible();
  await button(page, 'Add to the site').click();
  await expect(row(page, '/blog/draft-a%C3%B1o')).toHaveAccessibleName('draft-año line 2 Blocked');
});

test('draws examples from the rules when there are no URLs', async ({ page }) => {
  await open(page, { text: 'User-agent: *\nDisallow: /admin/\n', agent: 'Bytespider' });
  await expectUrls(page, ['/', '/admin/example']);
  await expect(row(page, '/', 'folder')).toContainText('Example paths');
  await expect(sitePane(page)).toContainText('Bytespider is known to ignore robots.txt');
  await expectAccessible(page);
});

test('works by keyboard: moving, folding, selecting, removing and undoing', async ({ page }) => {
  await open(page, SITE);
  await expectUrls(page, PATHS);
  await testBox(page).focus();
  await press(page, 'ArrowDown', 'End', 'ArrowLeft', 'ArrowLeft');
  await expect(row(page, '/shop', 'page')).toHaveAttribute('aria-expanded', 'false');
  await expect(tree(page)).toHaveAttribute(
    'aria-activedescendant',
    await row(page, '/shop', 'page').getAttribute('id'),
  );

  await press(
    page,
    'ArrowRight',
    'ArrowUp',
    'Shift+ArrowUp',
    'ControlOrMeta+Home',
    'ControlOrMeta+ArrowDown',
    'Space',
  );
  await expectSelected(page, ['/', '/blog/draft-2', '/blog/hello']);
  await press(page, 'Shift+F10');
  await expect(page.getByRole('menuitem', { name: 'Copy URLs' })).toBeVisible();
  await press(page, 'Escape');
  await expect(tree(page)).toBeFocused();
  await press(page, 'Delete');
  await expectUrls(page, ['/about', '/blog/draft-1', '/shop', '/shop?sort=price']);
  await press(page, 'ControlOrMeta+z');
  await expectUrls(page, PATHS);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('selects several rows by touch, and removes them', async ({ page }) => {
    await open(page, SITE);
    await page.getByRole('tab', { name: 'Site' }).tap();
    await chooseFromMenu(page, 'Select several');
    await row(page, '/about').tap();
    await row(page, '/blog/', 'folder').tap();
    await expect(sitePane(page)).toContainText('2 selected');
    await expectAccessible(page);
    await button(page, 'Actions').tap();
    await page.getByRole('menuitem', { name: 'Remove from the tree' }).tap();
    await expectUrls(page, ['/', '/shop', '/shop?sort=price']);
  });
});

test('recovers from a crash of its worker', async ({ page }) => {
  await open(page, SITE);
  await expectUrls(page, PATHS);
  const worker = page.workers().find((candidate) => candidate.url().includes('site.worker'));
  await worker.evaluate(() => void setTimeout(() => reportError(new Error('crash'))));
  await expect(page.getByText('has been restarted')).toBeVisible();
  await replaceText(page, 'User-agent: *\nDisallow: /about\n');
  await expect(row(page, '/about')).toContainText('Blocked');
});

test('keeps its last row in view when it loses height', async ({ page }) => {
  await open(page, { ...SITE, paths: Array.from({ length: 200 }, (_, id) => `/p${100 + id}`) });
  await expect(row(page, '/p100')).toBeVisible();
  await tree(page).evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(row(page, '/p299')).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 1440, height: 700 });
  await expect.poll(() => tree(page).evaluate((element) => element.clientHeight)).toBeLessThan(500);
  await expect(row(page, '/p299')).toBeInViewport({ ratio: 0.99 });
});

test('a million URLs in one folder scroll to the last row and survive a reload', async ({ page }) => {
  test.slow();
  await open(page, { text: 'User-agent: *\nDisallow: /*9$\n' });
  const list = Array.from({ length: 1_000_000 }, (_, id) => `/p/${1_000_000 + id}`).join('\n');
  await button(page, 'Add URLs').click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'urls.txt', mimeType: 'text/plain', buffer: Buffer.from(list) });
  const folder = row(page, '/p/', 'folder');
  await expect(folder).toContainText('100,000 of 1,000,000 blocked', { timeout: 90_000 });
  await press(page, 'Escape');

  await folder.click();
  await expect(row(page, '/p/1000000')).toBeVisible();
  await tree(page).evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(row(page, '/p/1999999')).toBeInViewport({ ratio: 0.99 });
  await expect(row(page, '/p/1999999')).toHaveAttribute('aria-posinset', '1000000');

  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await folder.click({ timeout: 90_000 });
  await expect(folder).toHaveAttribute('aria-expanded', 'true');
  await press(page, 'End');
  await expect(row(page, '/p/1999999')).toBeInViewport({ ratio: 0.99 });
  await expect(row(page, '/p/1999999')).toContainText('Blocked');
});

test('a path with a doubled slash is not taken for its folder’s own page', async ({ page }) => {
  await open(page, { ...SITE, paths: ['/', '//', '/blog/', '/blog//', '/blog/a'] });
  await expect(page.locator('[role=treeitem][data-kind=url] [title^="/"]')).toHaveText([
    '/',
    '//',
    '/',
    '/blog//',
    'a',
  ]);
});
