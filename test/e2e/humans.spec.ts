import { button, downloaded, expect, expectAccessible, open, test } from './page.ts';

async function openHumans(page) {
  await button(page, 'Tools').click();
  await page.getByRole('menuitem', { name: 'humans.txt' }).click();
  return page.getByRole('dialog', { name: 'humans.txt' });
}

test('humans.txt is filled in by keyboard, downloaded, and kept with the workspace', async ({ page }) => {
  await open(page, { text: '' });
  const dialog = await openHumans(page);
  await expect(button(dialog, 'Download humans.txt')).toBeDisabled();
  await expect(dialog).toContainText('<link rel="author" href="/humans.txt"');

  const first = dialog.getByRole('group', { name: 'Team 1' });
  await first.getByRole('textbox', { name: 'Name' }).fill('Diseño <web>');
  await button(first, 'Remove line: Role').press('Enter');
  await expect(first.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await button(first, 'Add a line').press('Enter');
  await page.keyboard.type('City');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Cádiz');
  await button(dialog, 'Add a person').press('Enter');
  await page.keyboard.type('Editors');
  await expectAccessible(page);

  const text = '/* TEAM */\n  Name: Diseño <web>\n  City: Cádiz\n\n  Name: Editors\n';
  const { name, bytes } = await downloaded(page, () => button(dialog, 'Download humans.txt').click());
  expect([name, bytes.toString()]).toEqual(['humans.txt', text]);

  await expect(page.getByText('Saved in this browser')).toBeAttached();
  await page.reload();
  await expect((await openHumans(page)).locator('pre').first()).toHaveText(text);
});
