import { html, reply, startSite, stopSites, urlset } from '../support/testSite.ts';
import {
  button,
  downloaded,
  editor,
  expect,
  expectAccessible,
  expectText,
  formPane,
  open,
  replaceText,
  row,
  sitePane,
  test,
  textOf,
} from './page.ts';

const OPEN_TO_PAGES = { 'access-control-allow-origin': '*' };
const WORDPRESS = 'User-agent: *\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\n';

const dialog = (page) => page.getByRole('dialog');
const result = (page) => dialog(page).getByRole('status').getByRole('heading');

/** Downloads the file, and leaves the steps that follow on screen. */
async function download(page, name = 'Download') {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return (await (await file.createReadStream()).toArray()).join('');
}

async function useTool(page, name) {
  await button(page, 'Tools').click();
  await page.getByRole('menuitem', { name }).click();
}

test.afterEach(stopSites);

test('a site with no file goes from the first screen to "identical"', async ({ page }) => {
  const site = await startSite({}, OPEN_TO_PAGES);
  site.routes['/wp-sitemap.xml'] = urlset(`${site.origin}/`, `${site.origin}/bread/`);
  await open(page);
  await expect(page.getByText('Try it on this example.')).toBeVisible();
  await button(page, 'Start my robots.txt').click();
  await dialog(page).getByLabel('Your site’s address').fill('my bakery');
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('alert')).toContainText('does not look like');
  await dialog(page).getByLabel('Your site’s address').fill(`127.0.0.1:${site.port}`);
  await dialog(page).getByLabel('What is it built with?').selectOption('WordPress');
  await dialog(page).getByRole('radio', { name: /^No/ }).check();
  await expectAccessible(page);
  await button(dialog(page), 'Start').dblclick();

  await expect(page.getByText('has no robots.txt yet')).toBeVisible();
  await expect(row(page, 'bread/').first()).toContainText('Indexable');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Download and publish')).toBeVisible();
  const file = await download(page);
  await expect(button(page, 'Download and publish')).toBeHidden();
  expect(file).toContain(`Sitemap: ${site.origin}/wp-sitemap.xml`);
  expect(file).toMatch(/Disallow: \/wp-admin\/.*User-agent: GPTBot/s);
  expect(file).not.toMatch(/example\.com|draft|newsletters|sort=/);
  await expect(dialog(page)).toContainText('public_html');

  await button(dialog(page), 'Compare with live').click();
  await expect(dialog(page)).toContainText('The file is not uploaded.');
  site.routes['/robots.txt'] = file;
  await button(dialog(page), 'Check again').click();
  await expect(result(page)).toHaveText('Identical');
  await button(dialog(page), 'Done').click();
  await page.getByRole('tab', { name: /Changes/ }).click();
  await expect(page.getByText('No changes from the baseline')).toBeVisible();

  await page.getByRole('button', { name: /^Workspaces: / }).click();
  await expect(dialog(page).getByRole('rowheader')).toHaveCount(2);
});

test.describe('in Spanish on a phone', () => {
  test.use({ locale: 'es-ES', viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a site that pages may not read goes from the first screen to "identical"', async ({
    page,
    context,
  }) => {
    const site = await startSite({ '/robots.txt': WORDPRESS });
    async function copyFromSite() {
      const [tab] = await Promise.all([context.waitForEvent('page'), dialog(page).getByRole('link').tap()]);
      const text = await tab.locator('pre').textContent();
      await tab.close();
      await dialog(page).getByRole('textbox').fill(text);
    }

    await open(page);
    await expect(formPane(page).getByText('2 URL').first()).toBeInViewport();
    await button(page, 'Crear mi robots.txt').tap();
    await dialog(page).getByLabel('La dirección de tu sitio').fill(site.origin);
    await dialog(page).getByRole('radio', { name: /^No/ }).tap();
    await button(dialog(page), 'Empezar').tap();
    await dialog(page)
      .getByRole('textbox', { name: /pégalo/ })
      .fill('404 Not Found');
    await button(dialog(page), 'Usar este archivo').tap();
    await expect(dialog(page).getByRole('alert')).toContainText('no es un robots.txt');
    await copyFromSite();
    await button(dialog(page), 'Usar este archivo').tap();

    await expect(page.getByText('El sitio parece usar WordPress.')).toBeVisible();
    const file = await download(page, 'Descargar');
    expect(file.startsWith(WORDPRESS)).toBe(true);
    expect(file).toContain('User-agent: GPTBot');
    await expect(dialog(page)).toContainText('public_html');
    await button(dialog(page), 'Comparar con el publicado').tap();
    await copyFromSite();
    await button(dialog(page), 'Comparar').tap();
    await expect(dialog(page)).toContainText('aún no has subido');

    site.routes['/robots.txt'] = file;
    await button(dialog(page), 'Volver a comprobar').tap();
    await copyFromSite();
    await button(dialog(page), 'Comparar').tap();
    await expect(result(page)).toHaveText('Idéntico');
  });
});

test('a cached copy is named, becomes the baseline, and can be restored after a reload', async ({ page }) => {
  const mine = `${WORDPRESS}Disallow: /cart/\n`;
  const site = await startSite({ '/robots.txt': WORDPRESS }, OPEN_TO_PAGES);
  // Only the bare address is in the cache.
  await page.route(`${site.origin}/robots.txt?*`, (route) => route.fulfill({ body: mine }));
  await open(page, { text: mine, origin: site.origin });
  await useTool(page, 'Compare with live');
  await expect(result(page)).toHaveText('Different');
  await expect(dialog(page)).toContainText('A cache still serves the old copy.');
  await expect(dialog(page)).toContainText('/cart/');
  await expectAccessible(page);
  await button(dialog(page), 'Use the live file as the baseline').click();

  site.routes['/robots.txt'] = reply(503);
  await button(dialog(page), 'Check again').click();
  await expect(dialog(page)).toContainText('server error (HTTP 503)');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();

  await page.getByRole('tab', { name: /Changes/ }).click();
  await button(page, 'Earlier versions').click();
  await dialog(page)
    .getByRole('radio', { name: /^Version 1, the baseline.*Seen live/ })
    .check();
  await expect(dialog(page)).toContainText('This is the baseline.');
  await button(dialog(page), 'Restore this version').click();
  await expectText(page, WORDPRESS);
  await button(page, 'Undo').first().click();
  await expectText(page, mine);
});

test('the bookmarklet brings the live file to the comparison', async ({ page, context }) => {
  const site = await startSite({ '/': html('<p>Bread'), '/robots.txt': WORDPRESS });
  const baseline = { text: '', lineEnding: 'LF' };
  await open(page, { text: `# Mine\n${WORDPRESS}`, origin: site.origin, baseline });
  await button(page, 'Open').click();
  await button(page, 'From a live site').click();
  const code = await page.getByRole('link', { name: 'Open in Portero' }).getAttribute('href');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.goto(site.origin);
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate((href) => location.assign(href), code),
  ]);
  await button(tab, 'Compare with my file').click();
  await expect(result(tab)).toHaveText('Same meaning');
  await expect(editor(tab)).toContainText('# Mine');
});

test('the example warns on download, and leaves nothing behind once its text is replaced', async ({
  page,
}) => {
  await open(page);
  await button(page, 'Download').click();
  await expect(dialog(page)).toContainText('Disallow: /blog/draft');
  await expect(dialog(page)).toContainText('Sitemap: https://example.com/sitemap.xml');
  await page.keyboard.press('Escape');

  const own = 'User-agent: *\nDisallow: /mine/\nSitemap: /sitemap.xml\n';
  await replaceText(page, own);
  await expect(page.getByText('Try it on this example.')).toBeHidden();
  await expect(page.locator('#pane-review')).toContainText('/sitemap.xml');
  await expect(page.locator('main')).not.toContainText(/example\.com\/sitemap|draft-beer/);
  expect((await downloaded(page, () => button(page, 'Download').click())).bytes.toString()).toBe(own);

  await button(page, 'Undo').click();
  await expect(sitePane(page)).toContainText('draft-beer.html');
});

test('a template chosen from the example starts a new file', async ({ page }) => {
  await open(page);
  await button(page, 'Templates').click();
  await dialog(page).getByRole('radio', { name: 'WordPress' }).check();
  await button(dialog(page), 'Start a new file from it').click();
  await expect(editor(page)).toContainText('/wp-admin/');
  expect(await textOf(page)).toBe(WORDPRESS.replace('\n', '\n# Administration\n'));
  await download(page);
  await expect(dialog(page)).toContainText('public_html');
});
