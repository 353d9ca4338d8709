import { sourceOfPaths } from '../../src/site/sources/source.ts';
import { packSource } from '../../src/workspace/packSource.ts';
import { button, downloaded, expect, expectAccessible, expectText, open, test } from './page.ts';

const START = 'User-agent: *\nDisallow: /search/\n';

test('a listed document is blocked in all its forms', async ({ page }) => {
  await open(page, { text: START });
  await button(page, 'Tools').click();
  await page.getByRole('menuitem', { name: 'Remove from search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('/txt.php?id=GAZ-1');
  await page.getByRole('radio', { name: 'Less crawling' }).check();
  await button(page, 'Block it in robots.txt…').click();
  const dialog = page.getByRole('dialog', { name: 'Block or allow' });
  await dialog.getByRole('checkbox', { name: 'This document in all its forms' }).check();
  await expect(dialog).toContainText('these rules publish the list');
  await expect(dialog).toContainText('Disallow: /*=GAZ-1&');
  await button(dialog, 'Apply').click();
  await expectText(page, `${START}Disallow: /*=GAZ-1$\nDisallow: /*=GAZ-1&\nDisallow: /*/GAZ-1.\n`);
});

test('the code covers every list that must be out of search, and what is typed', async ({ page }) => {
  const month = (name) => Array.from({ length: 300 }, (_, index) => `/txt.php?id=${name}-${1000 + index}`);
  const sources = ['MAY', 'JUNE', 'KEEP'].map((name) => packSource(sourceOfPaths(name, 'list', month(name))));
  const checks = sources
    .slice(0, 2)
    .map(({ summary }) => ({ kind: 'noindex', agent: 'Googlebot', about: 'source', target: summary.id }));
  await open(page, { text: START, sources, checks });
  await button(page, 'Tools').click();
  await page.getByRole('menuitem', { name: 'Remove from search' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('2 lists that must be out of search, with 600 URLs');
  await dialog.getByRole('textbox').fill('/txt.php?id=TYPED-1');
  await expect(dialog).toContainText('not in the register');
  const { bytes } = await downloaded(page, () => button(dialog, 'Download the code').click());
  const count = (name) => String(bytes).split(name).length - 1;
  expect(['MAY', 'JUNE', 'TYPED', 'KEEP'].map(count)).toEqual([300, 300, 1, 0]);
});

test('a full file’s documents move to noindex, and their rules go only after the code is published', async ({
  page,
}) => {
  test.slow();
  const rules = Array.from(
    { length: 3000 },
    (_, index) => `Disallow: /${'pdfs/'.repeat(26)}GAZ-${10_000 + index}.pdf\n`,
  );
  await open(page, { text: START + rules.join('') });
  await button(page, 'Move documents to noindex…').click();
  const dialog = page.getByRole('dialog', { name: 'Move documents to noindex' });
  await expect(dialog).toContainText('blocks 3,000 documents one by one');
  await expect(button(dialog, 'Lift the block')).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByRole('checkbox', { name: 'The code is on the server' }).check();
  await button(dialog, 'Lift the block').click();
  await expect(dialog.getByRole('status')).toContainText('lets search engines fetch it');

  const { bytes } = await downloaded(page, () => button(dialog, 'Download the code').click());
  expect(String(bytes).match(/GAZ-\d+/g)).toHaveLength(3000);
  await expectText(page, START);
});
