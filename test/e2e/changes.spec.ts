import { casePath } from '../support/files.ts';
import {
  button,
  downloaded,
  editor,
  expect,
  expectAccessible,
  expectText,
  open,
  replaceText,
  sitePane,
  test,
} from './page.ts';

const rules = (...lines) => ['User-agent: *', ...lines, ''].join('\n');
const tab = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) });
const panel = (page) => page.locator('#review-panel');
const part = (scope, name) => scope.getByRole('group', { name, exact: true });

async function addCheck(page, url) {
  await tab(page, 'Checks').click();
  await panel(page).getByLabel('URL or path').fill(url);
  await page.keyboard.press('Enter');
}

async function chooseBaseline(page, item) {
  await button(page, 'Set the baseline').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a changed sitemap or signal is listed beside the proof', async ({ page }) => {
  await open(page, { text: rules('Content-Signal: ai-train=no', 'Sitemap: https://example.com/s.xml') });
  await tab(page, 'Changes').click();
  await replaceText(page, rules('Content-Signal: ai-train=yes', 'Sitemap: http://localhost/s.xml'));
  await expect(panel(page)).toContainText('Proved: no verdict changes');
  const records = part(page, 'Sitemaps, delays and signals');
  await expect(records).toContainText('AddedSitemap: http://localhost/s.xml');
  await expect(records).toContainText(/For Googlebot.*RemovedContent-Signal: ai-train=no/);
});

test('with no URLs, it proves an edit harmless or gives an example', async ({ page }) => {
  await open(page, { text: rules('Disallow: /a', 'Allow: /a/b') });
  await tab(page, 'Changes').click();
  await expect(panel(page)).toContainText('No changes from the baseline');

  await replaceText(page, rules('Disallow: /a', 'Allow: /a/b', 'Disallow: /ax'));
  await expect(panel(page)).toContainText('Proved: no verdict changes');

  await replaceText(
    page,
    rules('Disallow: /a', 'Allow: /a/b', 'User-agent: GPTBot', 'Disallow: /a', 'Disallow: /*.pdf$'),
  );
  await expect(part(page, 'Every possible URL').getByRole('listitem')).toContainText(['For GPTBot']);
  await expect(button(panel(page), '/page.pdf')).toBeVisible();
  await expect(panel(page)).toContainText('No URL is newly opened.');
  await expect(panel(page)).toContainText('Proved: no verdict changes for any other crawler.');
  await expectAccessible(page);

  await button(page, 'Text diff').click();
  await expect(panel(page)).toContainText('3 lines added, 0 removed');
  await expect(panel(page)).toContainText('Added: User-agent: GPTBot');
  await expectAccessible(page);
});

test('the baseline can be pasted, read from a file, set to the text and restored', async ({ page }) => {
  await open(page, { text: rules('Disallow: /a'), paths: ['/a', '/b', '/c'] });
  await tab(page, 'Changes').click();
  await chooseBaseline(page, 'Paste the live file…');
  await page.getByLabel('The live robots.txt').fill(rules('Disallow: /'));
  await expectAccessible(page);
  await button(page, 'Use as the baseline').click();
  await expect(panel(page)).toContainText('2 URLs newly opened');
  await expect(button(page, 'Set the baseline')).toBeFocused();

  async function chooseFile(name, content) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      chooseBaseline(page, 'Choose a file…'),
    ]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }
  await chooseFile('report.pdf', '%PDF-1.7');
  await expect(page.getByText('report.pdf is a binary file')).toBeVisible();
  await chooseFile('robots.txt', 'User-agent: *\r\nDisallow:\r\n');
  await expect(panel(page)).toContainText('1 URL newly blocked');

  await chooseBaseline(page, 'Use the current text');
  await expect(panel(page)).toContainText('No changes from the baseline');
  await button(page, 'Earlier versions').click();
  await page
    .getByRole('radio', { name: /Opened/ })
    .first()
    .check();
  await button(page, 'Use as the baseline').click();
  await expect(panel(page)).toContainText('1 URL newly blocked');
  await expectText(page, rules('Disallow: /a'));
});

test('checks refuse what is not a URL of the site, and removal can be undone', async ({ page }) => {
  await open(page, { text: rules('Disallow: /a'), origin: 'https://example.com' });
  await addCheck(page, 'two words');
  await expect(panel(page).getByRole('alert')).toContainText('starts with /');
  await addCheck(page, 'https://other.example/a');
  await expect(panel(page).getByRole('alert')).toContainText('this file is for https://example.com');

  await panel(page).getByLabel('Required verdict').selectOption('blocked');
  await addCheck(page, 'https://example.com/año');
  await addCheck(page, '/b');
  await expect(panel(page).getByRole('listitem')).toHaveText([
    /Fails.*\/b.*robots.txt allows it/,
    /Holds.*\/año/,
  ]);
  await expectAccessible(page);

  await button(page, 'Remove the check of /b for Googlebot').click();
  await expect(tab(page, 'Checks')).toHaveText('Checks 1/1');
  await expect(button(page, 'Remove the check of /año for Googlebot')).toBeFocused();
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(tab(page, 'Checks')).toHaveText('Checks 1/2');
});

test('Download warns of a search engine locked out, and still downloads', async ({ page }) => {
  await open(page, { text: rules('Disallow: /a') });
  await replaceText(page, rules('Disallow: /'));
  await button(page, 'Download').click();
  await expect(page.getByRole('dialog')).toContainText('Search engines become blocked from the whole site');
  await expectAccessible(page);
  const { bytes } = await downloaded(page, () => button(page, 'Download anyway').click());
  expect(bytes.toString()).toBe(rules('Disallow: /'));
});

test('Tidy previews its saving, and is one undo step', async ({ page }) => {
  const text = rules(
    'Disallow: /a',
    'Disallow: /a/b # old',
    'User-agent: b',
    'Disallow: /',
    'User-agent: c',
    'Disallow: /',
  );
  await open(page, { text });
  await button(page, 'Tools').click();
  await page.getByRole('menuitem', { name: 'Tidy the file' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('1 rule to remove and 1 group to merge. Saves 33 bytes');
  await expect(dialog).toContainText('Proved: no verdict changes');
  await dialog.getByText('Why each is safe').click();
  await expect(dialog.getByText('Line 2 already does the same.')).toBeVisible();
  await expectAccessible(page);
  await button(dialog, 'Tidy').click();
  await expectText(page, rules('Disallow: /a', 'User-agent: b', 'User-agent: c', 'Disallow: /'));
  await button(page.getByRole('banner'), 'Undo').click();
  await expectText(page, text);
});

const BASELINE = 'User-agent: *\nDisallow: /admin/\n';
const FIXED = `${BASELINE}Disallow: /contenido/dummy/`;

const yourUrls = (page) => page.getByRole('group', { name: 'Your URLs' });

test('a folder’s check is proved, mended, exported and imported', async ({ page }) => {
  await open(page, { text: rules('Disallow: /docs/', 'Allow: /*.pdf$') });
  await tab(page, 'Checks').click();
  await panel(page).getByLabel('Required verdict').selectOption('blocked');
  await addCheck(page, '/docs/');
  await expect(panel(page)).toContainText('Holds/docs/ (this URL only)');
  await button(page, 'Check the whole folder').click();
  await expect(panel(page)).toContainText('/docs/page.pdf A made-up example. robots.txt allows it. line 3');
  await button(page, 'Fix robots.txt…').click();
  await button(page, 'Apply').click();
  await expect(panel(page)).toContainText('Proved for every possible URL');

  await button(page, 'More about checks').click();
  const { bytes } = await downloaded(page, () => page.getByRole('menuitem', { name: 'Export' }).click());
  expect(String(bytes)).toMatch(/^# .*\nblocked Googlebot \/docs\/\*\n$/);
  const pick = (more) =>
    panel(page)
      .locator('input[type=file]')
      .setInputFiles({ name: 'ci.txt', mimeType: 'text/plain', buffer: Buffer.from(bytes + more) });
  await pick('allow * /');
  await expect(panel(page).getByRole('alert')).toContainText('Line 3, “allow * /”');
  await pick('indexable Googlebot /');
  await expect(panel(page)).toContainText('Not verified/');
  await expect(tab(page, 'Checks')).toHaveText('Checks 1/2');
});

async function expectOnlyTheFolderBlocked(page) {
  await tab(page, 'Changes').click();
  await expect(yourUrls(page)).toContainText('1 URL newly blocked, with 30 clicks');
  await expect(yourUrls(page).locator('code')).toHaveText(['/contenido/dummy/a.html']);
  await tab(page, 'Checks').click();
  await expect(panel(page).getByRole('listitem')).toHaveText([
    /Holds.*\/contenido\/dummy\.html must stay open for Googlebot/,
  ]);
}

test('an over-wide rule is caught and fixed, and a colleague sees the same review', async ({
  page,
  browser,
}) => {
  await open(page, { text: BASELINE });

  await test.step('import a Search Console export', async () => {
    await button(sitePane(page), 'Add URLs').first().click();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: /^Choose files/ }).click(),
    ]);
    await chooser.setFiles(casePath('lists/search-console.zip'));
    await expect(page.getByRole('dialog')).toContainText('5 URLs');
    await page.keyboard.press('Escape');
  });

  await test.step('pin a page that matters', async () => {
    await sitePane(page).getByPlaceholder('Test a URL').fill('/contenido/dummy.html');
    await page.keyboard.press('Enter');
    await button(page, 'Pin as a check').click();
    await expect(tab(page, 'Checks')).toHaveText('Checks 1/1');
  });

  await test.step('write a rule that blocks too much', async () => {
    await editor(page).click();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.insertText('Disallow: /contenido/dummy');
    await tab(page, 'Changes').click();
    await expect(yourUrls(page)).toContainText('2 URLs newly blocked, with 70 clicks');
    await expect(yourUrls(page).locator('code')).toHaveText([
      '/contenido/dummy.html',
      '/contenido/dummy/a.html',
    ]);
    await expectAccessible(page);
  });

  await test.step('be warned, and fix it', async () => {
    await button(page, 'Download').click();
    const warning = page.getByRole('dialog', { name: 'Before you download' });
    await expect(warning).toContainText('1 check fails');
    await button(warning, 'line 3').click();
    await expect(editor(page)).toBeFocused();
    await expect(editor(page).locator('.cm-robots-selected')).toHaveText('Disallow: /contenido/dummy');
    await tab(page, 'Problems').click();
    await panel(page)
      .getByRole('button', { name: /Add the slash/ })
      .click();
    await expectText(page, FIXED);
    await expectOnlyTheFolderBlocked(page);
    await button(page, 'Download').click();
    await expect(warning).toContainText('1 page with 30 clicks');
    await expect(warning).not.toContainText('check fails');
    const { bytes } = await downloaded(page, () => button(warning, 'Download anyway').click());
    expect(bytes.toString()).toBe(FIXED);
  });

  await test.step('open the link in another profile', async () => {
    await button(page, 'Share').click();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    const profile = await browser.newContext();
    const colleague = await profile.newPage();
    await colleague.goto(link);
    await expectText(colleague, FIXED);
    await expectOnlyTheFolderBlocked(colleague);
    await profile.close();
  });
});
