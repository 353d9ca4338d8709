import {
  button,
  editor,
  expect,
  expectAccessible,
  expectText,
  formPane,
  open,
  row,
  sitePane,
  test,
} from './page.ts';

const TEXT = 'User-agent: *\nDisallow: /a\nDisalow: /b\n';
const WORKSPACE = { text: TEXT, paths: ['/a.html', '/b.html', '/c.html'] };
const review = (page) => page.locator('#pane-review');

async function expectAbove(upper, lower) {
  const gap = async () => {
    const { y, height } = await upper.boundingBox();
    return (await lower.boundingBox()).y - (y + height);
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
}

test('going to a line takes the caret there', async ({ page }) => {
  await open(page, WORKSPACE);
  await button(review(page), 'line 3').press('Enter');
  await expect(editor(page)).toBeFocused();
  await page.keyboard.type('/');
  await expectText(page, TEXT.replace('/b', '/b/'));
});

test('help opened by a key closes when the focus leaves the text', async ({ page }) => {
  await open(page, WORKSPACE);
  await expect(editor(page).locator('.cm-lintRange-error')).toBeVisible();
  await editor(page).getByText('User-agent').click();
  await page.keyboard.press('F8');
  await expect(page.locator('.cm-tooltip-hover')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+o');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.locator('.cm-tooltip-hover')).toHaveCount(0);
});

test('the listed keys of the tree select, move and open its menu', async ({ page }) => {
  await open(page, WORKSPACE);
  const selected = page.getByRole('treeitem', { selected: true });
  await row(page, 'a.html').click();
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await page.keyboard.press('Space');
  await expect(selected).toHaveText([/a\.html/, /c\.html/]);
  await page.keyboard.press('Escape');
  await expect(selected).toHaveCount(0);
  await page.keyboard.press('Shift+F10');
  await expect(page.getByRole('menuitem', { name: 'Block…' })).toBeVisible();
});

test.describe('on a small phone, in Spanish', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: 'es' });
  const show = (page, name) => page.getByRole('tab', { name }).tap();

  test('an action that leads to another pane shows it and takes the focus along', async ({ page }) => {
    await open(page, WORKSPACE);
    await show(page, 'Reglas');
    await expect(page.getByLabel('Ruta, línea 2')).toHaveCSS('font-size', '16px');
    await page.getByLabel('Ruta, línea 2').tap();
    await button(formPane(page), '1 URL').first().tap();
    await expect(sitePane(page)).toBeFocused();
    await row(page, 'a.html').tap();
    await button(sitePane(page), 'línea 2').tap();
    await expect(page.locator('#pane-text')).toBeFocused();
    await expect(editor(page).locator('.cm-robots-selected')).toHaveText('Disallow: /a');
  });

  test('a notice covers neither the panes nor a dialog, and the review tabs fit', async ({ page }) => {
    await open(page, WORKSPACE);
    await show(page, 'Sitio');
    await row(page, 'c.html').tap();
    await button(page, 'Fijar como comprobación').tap();
    const notice = page.getByRole('status').filter({ hasText: 'se comprueba con cada cambio' });
    await expectAbove(sitePane(page), notice);
    await button(page, 'Bloquear…').tap();
    await expectAbove(page.getByRole('dialog'), notice);
    await button(page, 'Aplicar').tap();

    await show(page, 'Revisión');
    await show(page, 'Comprobaciones');
    await expect(review(page).getByRole('listitem')).toContainText('Falla');
    for (const tab of await review(page).getByRole('tab').all())
      await expect(tab).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);

    await show(page, 'Cambios');
    await button(page, 'Versión de referencia').tap();
    await page.getByRole('menuitem', { name: 'Pegar el archivo publicado…' }).tap();
    await expect(page.getByLabel('El robots.txt publicado')).toBeVisible();
  });
});

test('line numbers stay on their lines when the counts arrive and narrow the text', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 900 });
  let startCounting;
  const counting = new Promise((resolve) => (startCounting = resolve));
  await page.route('**/site.worker-*.js', async (route) => {
    await counting;
    await route.continue();
  });
  const rules = Array.from({ length: 14 }, (_, extra) => `Disallow: /${'a'.repeat(16 + extra)}/`);
  await open(page, { text: ['User-agent: *', ...rules].join('\n'), paths: ['/a.html'] });
  await page.getByRole('tab', { name: 'robots.txt' }).click();
  await page.evaluate(() => document.fonts.ready);
  await expect(editor(page)).toBeVisible();
  startCounting();
  await expect(page.locator('.cm-robots-counts span').last()).toBeVisible();
  const topOf = async (selector) => Math.round((await page.locator(selector).last().boundingBox()).y);
  await expect
    .poll(async () => (await topOf('.cm-line')) - (await topOf('.cm-lineNumbers .cm-gutterElement')))
    .toBe(0);
});
