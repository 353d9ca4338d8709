import {
  button,
  editor,
  expect,
  expectAccessible,
  expectText,
  open,
  sitePane,
  test,
  textOf,
} from './page.ts';

const TEXT = 'User-agent: *\nDisallow: /admin/\n';

async function undo(page) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+z');
}

async function openPolicy(page) {
  await button(page, 'AI policy').click();
  return page.getByRole('dialog', { name: 'AI policy' });
}

test('the AI policy previews, applies in one undo step, reads itself back and leaves no trace', async ({
  page,
}) => {
  await open(page, { text: TEXT });
  const dialog = await openPolicy(page);
  const training = dialog.getByRole('switch', { name: /^Training/ });
  await expect(button(dialog, 'Apply')).toBeDisabled();
  await expect(dialog).toContainText('December 2026');

  await training.click();
  await expect(dialog).toContainText(/ignore robots.txt.*Bytespider/);
  await dialog.locator('summary').first().click();
  await dialog.getByRole('switch', { name: /^CCBot/ }).click();
  await dialog.getByText('Choose among 5 signals').click();
  await dialog
    .getByRole('group', { name: /Content-Signal/ })
    .getByLabel('No training')
    .check();
  await dialog.getByLabel('Chosen folders').check();
  await dialog.getByLabel('Folders, one per line').fill('/*.pdf');
  await expect(dialog).toContainText('is not a folder');
  await expect(button(dialog, 'Apply')).toBeDisabled();
  await dialog.getByLabel('Folders, one per line').fill('news');
  await expect(dialog.getByRole('region', { name: 'Result' })).toContainText('Disallow: /news/');
  await expectAccessible(page);
  await button(dialog, 'Apply').click();

  await expect(editor(page)).toContainText('User-agent: GPTBot');
  const text = await textOf(page);
  expect(text).toContain('User-agent: *\nContent-Signal: /news/ ai-train=no # AI policy\n');
  expect(text).toContain('Disallow: /admin/ # AI policy (copy)\nDisallow: /news/ # AI policy\n');
  expect(text).toContain('# AI policy: training, except CCBot\n');
  expect(text).not.toContain('User-agent: CCBot');

  await openPolicy(page);
  await expect(dialog.getByLabel('Folders, one per line')).toHaveValue('/news/');
  await expect(button(dialog, 'Apply')).toBeDisabled();
  await training.click();
  await training.click();
  await button(dialog, 'Apply').click();
  await expectText(page, TEXT);
  await undo(page);
  await expectText(page, text);
});

test('the user’s own rules go only by a separate choice, and the notice undoes it', async ({ page }) => {
  const text = `${TEXT}\nUser-agent: CCBot\nDisallow: /\n`;
  await open(page, { text });
  const dialog = await openPolicy(page);
  const training = dialog.getByRole('switch', { name: /^Training/ });
  await training.click();
  await expect(dialog).toContainText('Google-Extended also decides');
  await training.click();
  await expect(dialog).toContainText('You wrote lines of your own for CCBot.');
  await expect(dialog).toContainText('This changes nothing in the file.');
  await dialog.getByLabel('Remove my own lines too').check();
  await button(dialog, 'Apply').click();
  await expectText(page, TEXT);
  await page.getByText('The file is updated.').locator('..').getByRole('button', { name: 'Undo' }).click();
  await expectText(page, text);
});

test('a typed list is blocked, with the proof folded until it holds a surprise', async ({ page }) => {
  await open(page, { text: TEXT });
  await button(page, 'Block or allow…').click();
  const dialog = page.getByRole('dialog', { name: 'Block or allow' });
  await dialog.getByLabel('A mixed list').check();
  await dialog.getByLabel('List', { exact: true }).fill('/a.html, /tmp/\nAllow: /x\n*.pdf');
  await expect(dialog).toContainText('Line 2 (/x) is left out.');
  await expect(dialog.locator('details:not([open]) > summary').first()).toHaveText('Every possible URL');
  await button(dialog, 'Apply').click();
  await expectText(page, `${TEXT}Disallow: /a.html$\nDisallow: /tmp/\nDisallow: /*.pdf$\n`);

  await button(page, 'Block or allow…').click();
  await dialog.getByLabel('Allow', { exact: true }).check();
  await dialog.getByLabel('One exact page').check();
  await dialog.getByLabel('Page', { exact: true }).fill('/admin/index.html');
  await expect(dialog).toContainText('Google applies an Allow for an index.html page');
  await expect(
    dialog.getByRole('group', { name: 'Every possible URL' }).getByText('/admin/index.html').first(),
  ).toBeVisible();
});

test('a rule from the tree shows what else it catches, then applies in one undo step', async ({ page }) => {
  await open(page, { text: TEXT, paths: ['/a.pdf', '/b.html', '/docs/c.pdf'] });
  await sitePane(page)
    .getByRole('treeitem', { name: /a\.pdf/ })
    .click();
  await sitePane(page)
    .getByRole('button', { name: /^Block\b/ })
    .last()
    .click();
  const dialog = page.getByRole('dialog', { name: 'Block or allow' });
  const result = dialog.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('Disallow: /a.pdf$');

  await dialog.getByLabel('This file type').check();
  await dialog.getByLabel('Googlebot only').check();
  await expect(result).toContainText('/docs/c.pdf');
  await expect(dialog).toContainText(/Googlebot-Image.* follow the same group/);
  await expectAccessible(page);
  await button(dialog, 'Apply').click();
  await expectText(page, `${TEXT}\nUser-agent: Googlebot\nDisallow: /admin/\nDisallow: /*.pdf$\n`);
  await undo(page);
  await expectText(page, TEXT);
});

test('several nodes are blocked at once', async ({ page }) => {
  await open(page, { text: TEXT, paths: ['/a.pdf', '/b.html', '/docs/c.pdf', '/docs/d.pdf'] });
  await sitePane(page)
    .getByRole('treeitem', { name: /b\.html/ })
    .click();
  await sitePane(page)
    .getByRole('treeitem', { name: /docs\// })
    .first()
    .click({ modifiers: ['ControlOrMeta'] });
  await sitePane(page)
    .getByRole('button', { name: /^Block\b/ })
    .last()
    .click();
  await button(page.getByRole('dialog'), 'Apply').click();
  await expect
    .poll(async () => (await textOf(page)).split('\n').sort())
    .toEqual(`${TEXT}Disallow: /b.html$\nDisallow: /docs/\n`.split('\n').sort());
});
