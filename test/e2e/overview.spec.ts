import { tokensOf } from '../../src/crawlers/aiPurposes.ts';
import { button, editor, expect, expectAccessible, formPane, open, sitePane, test } from './page.ts';

const overview = (page) => page.getByRole('region', { name: 'What this file does' });
const rows = (page) => overview(page).getByRole('listitem');
const TEXT =
  'User-agent: HTTrack\nDisallow: /\n\nUser-agent: *\nDisallow: /cart/\n\nUser-agent: WebZIP\nDisallow: /\n';

test('it follows typing, and stays folded once it is', async ({ page }) => {
  await open(page, { text: TEXT, paths: ['/', '/cart/a', '/blog/a'] });
  await expect(rows(page)).toHaveText([
    /^Google, Bing.*Kept out of \/cart\/\. 1 of 3 URLs blocked/,
    /^HTTrack and WebZIPShut out/,
  ]);
  await formPane(page).getByLabel('Path, line 5').fill('/b');
  await expect(rows(page).first()).toContainText('Kept out of /b.');
  await overview(page)
    .getByRole('button', { name: /more crawlers/ })
    .click();
  await expect(rows(page).last()).toContainText('Crawlers that ignore *');
  await expectAccessible(page);
  await button(page, 'What this file does').click();
  await page.reload();
  await expect(button(page, 'What this file does')).toHaveAttribute('aria-expanded', 'false');
});

test('selecting a row shows the site as that audience sees it, and lights up its lines', async ({ page }) => {
  await open(page, { text: TEXT, paths: ['/a', '/b'] });
  await button(overview(page), 'HTTrack and WebZIP').click();
  await expect(sitePane(page)).toContainText('HTTrack');
  await expect(sitePane(page)).toContainText('HTTrack: 2 of 2 URLs blocked');
  await expect(editor(page).locator('.cm-robots-audience')).toHaveText([
    'User-agent: HTTrack',
    'Disallow: /',
    'User-agent: WebZIP',
    'Disallow: /',
  ]);
  await expect(formPane(page).locator('[aria-current]')).toHaveText([/^HTTrack/, /^WebZIP/]);
  await editor(page).click();
  await expect(editor(page).locator('.cm-robots-audience')).toHaveCount(0);
});

test('the training crawlers that a list lacks can be added from its row', async ({ page }) => {
  const agents = tokensOf('ai-training')
    .slice(0, -3)
    .map((agent) => `User-agent: ${agent}\n`);
  await open(page, { text: `${agents.join('')}Disallow: /\n` });
  await expect(rows(page).last()).toContainText('3 other AI training crawlers are not');
  await button(overview(page), 'Add them').click();
  await expect(rows(page).last()).toHaveText(/^AI trainingShut out\.\s*$/);
});
