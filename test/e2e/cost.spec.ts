import { SourceBuilder } from '../../src/site/import/sourceBuilder.ts';
import { packSource } from '../../src/workspace/packSource.ts';
import { button, expect, expectAccessible, expectText, open, test } from './page.ts';

function shop() {
  const builder = new SourceBuilder();
  builder.add('/shop/a', 0, { facts: { clicks: 900 } });
  for (const path of ['/shop/b', '/de/shop/b', '/de/about']) builder.add(path, 0, { facts: { clicks: 0 } });
  return [packSource(builder.build('pages.csv', 'list'))];
}

test('a fix that would lose clicks is previewed, and can keep those pages open', async ({ page }) => {
  await open(page, { text: 'User-agent: *\nDisallow: shop/\nDisallow: tmp/\n', sources: shop() });
  await page.getByRole('tab', { name: /Problems/ }).click();
  await button(page, 'Fix all 2').click();
  const dialog = page.getByRole('dialog', { name: 'This fix has a cost' });
  await expect(dialog).toContainText('1 page with 900 clicks becomes blocked');
  await expectAccessible(page);
  await dialog.getByLabel('Keep the page with clicks open').check();
  await button(dialog, 'Apply').click();
  await expectText(page, 'User-agent: *\nDisallow: /shop/\nDisallow: /tmp/\nAllow: /shop/a$\n');
});

test('a block offers the other languages, and to spare the pages with clicks', async ({ page }) => {
  await open(page, { text: 'User-agent: *\nDisallow:\n', sources: shop() });
  await page.getByRole('button', { name: /^Block or allow/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Block or allow' });
  await dialog.getByRole('textbox').fill('/shop/');
  await dialog.getByLabel('Keep the page with clicks open').check();
  await dialog.getByLabel('In the site’s other languages too').check();
  await button(dialog, 'Apply').click();
  await expectText(page, 'User-agent: *\nDisallow: /shop/\nDisallow: /de/shop/\nAllow: /shop/a$\n');
});
