import {
  button,
  downloaded,
  editor,
  expect,
  expectAccessible,
  expectText,
  formPane,
  open,
  row,
  test,
} from './page.ts';

const TEXT = 'User-agent: *\nDisallow: /a\n';
const PATHS = ['/a.html', '/b.html'];

async function tabTo(page, target, key = 'Tab') {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${target}`);
}

test('the main job can be done by keyboard alone', async ({ page }) => {
  await open(page, { text: TEXT, paths: PATHS });
  await tabTo(page, button(page, 'Add rule'));
  await page.keyboard.press('Enter');
  await page.keyboard.type('/b');
  await page.keyboard.press('Alt+ArrowUp');
  await tabTo(page, button(page, 'Add group'));
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Search, or type any name')).toBeFocused();
  await page.keyboard.type('gptb');
  await expect(page.getByRole('listbox').getByRole('option').first()).toHaveAttribute('data-focused', 'true');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Path, line 6')).toBeFocused();
  await page.keyboard.type('/');

  await page.keyboard.press('Alt+Shift+2');
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('# done');
  await tabTo(page, page.locator('[role=tree][tabindex="0"], [role=treeitem][tabindex="0"]').first());
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Why' })).toContainText('Disallow: /b is the only rule');

  await tabTo(page, button(page, 'Share'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('characters long');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Share')).toBeFocused();
  const { bytes } = await downloaded(page, () => page.keyboard.press('ControlOrMeta+s'));
  expect(bytes.toString()).toBe(
    'User-agent: *\nDisallow: /b\nDisallow: /a\n\nUser-agent: GPTBot\nDisallow: /\n# done',
  );
});

test('panes resize and collapse', async ({ page }) => {
  await open(page, { text: TEXT });
  const width = async () => (await formPane(page).boundingBox()).width;
  const before = await width();
  await page.getByRole('separator', { name: 'Resize Rules' }).press('ArrowRight');
  expect(await width()).toBeGreaterThan(before);
  await button(page, 'Collapse Rules').click();
  await expect(formPane(page)).toBeHidden();
  await expect(button(page, 'Expand Rules')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Path, line 2')).toBeVisible();
});

test('the shell and its dialogs pass axe', async ({ page }) => {
  test.slow();
  await open(page);
  await row(page, 'latest.html').click();
  await expect(button(page, 'About Googlebot')).toBeVisible();
  await expectAccessible(page);
  for (const name of [
    'Open',
    'Share',
    'Workspaces: Example site',
    'Block or allow…',
    'About Googlebot',
    'Add group',
    'Language and theme',
  ]) {
    await button(page, name).first().click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button(page, name).first()).toBeFocused();
  }
  await button(page, 'Language and theme').click();
  await page.getByRole('menuitem', { name: 'Keyboard shortcuts' }).click();
  await expect(page.getByRole('dialog')).toContainText('Ctrl+S');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('the main job can be done by touch', async ({ page }) => {
    await open(page, { text: TEXT, paths: PATHS });
    const show = (name) => page.getByRole('tab', { name }).tap();
    await show('Rules');
    await page.getByLabel('Path, line 2').fill('/b');
    await expectAccessible(page);
    await show('Site');
    await row(page, 'b.html').tap();
    await button(page, 'line 2').tap();
    await expect(editor(page)).toBeVisible();
    const { bytes } = await downloaded(page, () => button(page, 'Download').tap());
    expect(bytes.toString()).toBe('User-agent: *\nDisallow: /b\n');
    await button(page, 'Menu').tap();
    await page.getByRole('menuitem', { name: 'Share' }).tap();
    await expect(page.getByRole('dialog')).toContainText('characters long');
    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('the main job is in Spanish, and a change of language or theme is remembered', async ({ page }) => {
    await open(page, { text: TEXT, paths: PATHS });
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await page.getByLabel('Ruta, línea 2').fill('/b');
    await expect(row(page, 'b.html')).toContainText('Bloqueada');
    await row(page, 'b.html').click();
    await expect(page.getByRole('region', { name: 'Por qué' })).toContainText(
      'Ningún grupo nombra a Googlebot',
    );
    expect((await downloaded(page, () => button(page, 'Descargar').click())).name).toBe('robots.txt');

    for (const [menu, choice] of [
      ['Idioma y tema', 'Oscuro'],
      ['Idioma y tema', 'English'],
    ]) {
      await button(page, menu).click();
      await page.getByRole('menuitemradio', { name: choice }).click();
    }
    await button(page, 'Undo').click();
    await expectText(page, TEXT);
    await page.reload();
    await expect(row(page, 'a.html')).toContainText('Blocked');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  });
});
