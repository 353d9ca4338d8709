import { button, expect, expectAccessible, expectText, open, test } from './page.ts';

const TEXT = 'User-agent: *\nDisallow: /a # mine\n\nUser-agent: bingbot\nDisallow: /b\n';

async function openTemplate(page, name) {
  await button(page, 'Templates').click();
  const dialog = page.getByRole('dialog', { name: 'Templates' });
  await dialog.getByRole('radio', { name }).check();
  return dialog;
}

test('a merge is previewed against the site, says what it cannot reach, and is one undo step', async ({
  page,
}) => {
  await open(page, { text: TEXT, paths: ['/', '/wp-admin/edit.php'] });
  const dialog = await openTemplate(page, 'WordPress');
  await expect(dialog).toContainText('bingbot follows its own group');
  await expect(dialog).toContainText('/wp-admin/edit.php');
  await expectAccessible(page);

  await button(dialog, 'Merge into the file').click();
  const added = '# Administration\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\n';
  await expectText(page, TEXT.replace('# mine\n', `# mine\n${added}`));
  await expect(button(page, 'Templates')).toBeFocused();

  await openTemplate(page, 'WordPress');
  await expect(button(dialog, 'Merge into the file')).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.getByText('Undo', { exact: true }).click();
  await expectText(page, TEXT);
});

test('the chosen search engine replaces the file', async ({ page }) => {
  await open(page, { text: TEXT });
  const dialog = await openTemplate(page, 'Only one search engine');
  await expect(dialog).toContainText('Applebot would follow the group of Googlebot');
  await dialog.getByRole('combobox', { name: 'Search engine' }).selectOption('Yahoo');
  await dialog.getByRole('radio', { name: 'Replace' }).check();
  await button(dialog, 'Replace the file').click();
  await expectText(
    page,
    'User-agent: Slurp\n# The one search engine that may crawl\nAllow: /\n\n' +
      'User-agent: *\n# Every other crawler stays out\nDisallow: /\n',
  );
});

test('choosing to replace the file holds for that template alone', async ({ page }) => {
  await open(page, { text: TEXT });
  const dialog = await openTemplate(page, 'Only one search engine');
  await dialog.getByRole('radio', { name: 'Merge' }).check();
  await dialog.getByRole('radio', { name: 'Replace' }).check();
  await dialog.getByRole('radio', { name: 'WordPress' }).check();
  await expect(button(dialog, 'Merge into the file')).toBeEnabled();
});
