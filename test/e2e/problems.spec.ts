import type { Page } from '@playwright/test';
import {
  button,
  downloaded,
  editor,
  expect,
  expectAccessible,
  expectText,
  formPane,
  open,
  sitePane,
  test,
} from './page.ts';

const panel = (page: Page) => page.locator('#review-panel');
const star = (...records: string[]) => ['User-agent: *', ...records, ''].join('\n');

test('a problem shows in the panel, the text and the form, and its fix is one undo step', async ({
  page,
}) => {
  const text = star('Disallow: a/ # old', 'Disallow: /cart', 'Crawl-delay: 5');
  await open(page, { text, paths: ['/cartoon'] });
  await expect(panel(page)).toContainText('Googlebot may crawl /a/ (an example URL).');
  await expect(panel(page)).toContainText('Googlebot is blocked from /cartoon.');
  await expect(editor(page).locator('.cm-lintRange-error')).toHaveText('a/');
  await expect(page.locator('.cm-lint-marker')).toHaveCount(3);
  await expect(formPane(page).getByRole('img', { name: 'Error' })).toBeVisible();
  await expectAccessible(page);

  for (const place of [panel(page), formPane(page)]) {
    await page.getByLabel('Path, line 2').focus();
    await button(place, 'Start with a slash').click();
    await expectText(page, text.replace('a/', '/a/'));
    await expect(panel(page)).not.toContainText('matches no URL');
    await expect(page.locator('body')).not.toBeFocused();
    await expect(page.locator(':focus')).toHaveCount(1);
    await editor(page).press('ControlOrMeta+z');
    await expectText(page, text);
  }
});

test('the text explains fields and problems, and fixes them, by mouse and by keyboard', async ({ page }) => {
  await open(page, { text: star('Disallow: a/', 'Disallow: b/', 'License: https://example.com/l.xml') });
  const tooltip = page.locator('.cm-tooltip-hover');
  await editor(page).locator('.cm-lintRange-error').first().hover();
  await button(tooltip, 'Start with a slash').click();
  await expect(editor(page).locator('.cm-lintRange-error')).toHaveText(['b/']);

  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('F8');
  await expect(tooltip).toContainText('Googlebot may crawl /b/ (an example URL).');
  await page.keyboard.press('ControlOrMeta+.');
  await expectText(page, star('Disallow: /a/', 'Disallow: /b/', 'License: https://example.com/l.xml'));
  await page.keyboard.press('F1');
  await expect(tooltip).toContainText('Asks crawlers not to fetch');
  await page.keyboard.press('Escape');
  await expect(tooltip).toHaveCount(0);
  await editor(page).getByText('License').hover();
  await expect(tooltip).toContainText('RSL 1.0');
});

test('an example opens in the Why panel, as its crawler sees it', async ({ page }) => {
  await open(page, { text: `${star('Disallow: /admin/')}\nUser-agent: GPTBot\nAllow: /\n` });
  await button(panel(page), '/admin/').click();
  await expect(sitePane(page)).toContainText('GPTBot');
  await expect(page.locator('.cm-robots-selected')).toHaveText('Allow: /');
});

test('5,000 repeats are one entry, marked wherever the text is scrolled and fixed in one step', async ({
  page,
}) => {
  const rules = Array.from({ length: 5000 }, (_, index) => `Disallow: p${index}/`);
  await open(page, { text: star(...rules) });
  await button(panel(page), 'Show 50 more').click();
  await expect(button(panel(page), 'Start with a slash')).toHaveCount(51);
  await editor(page).press('ControlOrMeta+End');
  await expect(editor(page).locator('.cm-lintRange-error').last()).toHaveText('p4999/');

  await button(panel(page), 'Fix all 5,000').click();
  await expect(panel(page)).toContainText('No problems found.');
  const { bytes } = await downloaded(page, () => button(page, 'Download').click());
  expect(bytes.toString()).toBe(star(...rules).replaceAll(': p', ': /p'));
  await editor(page).press('ControlOrMeta+z');
  await expect(button(panel(page), 'Fix all 5,000')).toBeVisible();
});

test('while the text is ahead of the problems, they keep to their rows and no fix applies', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, { text: star('Disallow: a/') });
  const row = formPane(page).locator('[data-index]', { has: page.getByRole('img', { name: 'Error' }) });
  await expect(row.locator('input')).toHaveValue('a/');
  await page.clock.pauseAt(Date.now() + 60_000);
  await editor(page).press('ControlOrMeta+Home');
  await page.keyboard.press('End');
  await page.keyboard.insertText('\nAllow: /new');
  await expect(formPane(page).locator('input').first()).toHaveValue('/new');
  await expect(row.locator('input')).toHaveValue('a/');
  await button(panel(page), 'Start with a slash').dispatchEvent('click');
  await expectText(page, star('Allow: /new', 'Disallow: a/'));

  await page.clock.resume();
  await button(panel(page), 'Start with a slash').click();
  await expectText(page, star('Allow: /new', 'Disallow: /a/'));
});

test('a muted id is hidden everywhere, after a reload too, until it is unmuted', async ({ page }) => {
  await open(page, { text: star('Disallow: a/') });
  await panel(page).getByRole('button', { name: /^Mute/ }).click();
  await expect(panel(page)).toContainText('apart from those that you muted');
  await expect(page.locator('.cm-lint-marker')).toHaveCount(0);
  await expect(formPane(page).getByRole('img')).toHaveCount(0);
  await page.reload();
  await panel(page).getByRole('button', { name: 'Unmute: This path matches no URL' }).click();
  await expect(button(panel(page), 'Start with a slash')).toBeVisible();
});
