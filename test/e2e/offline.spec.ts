import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { casePath } from '../support/files.ts';
import { hostFolder } from '../support/staticHost.js';
import { button, downloaded, editor, expect, expectText, openFile, replaceText, row, test } from './page.ts';

test.use({ serviceWorkers: 'allow' });

/** Visits a copy of the build on a host of its own, until the service worker has taken over. */
async function visitCopy(page, folder) {
  cpSync(process.env.DIST ?? 'dist', folder, { recursive: true });
  const host = await hostFolder(folder);
  await page.goto(host.url);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');
  return host;
}

function stop({ server }) {
  server.close();
  server.closeAllConnections();
}

test('after one visit everything works with the host gone, and no other origin is asked', async ({
  page,
  context,
}, info) => {
  const origins = new Set<string>();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  const host = await visitCopy(page, info.outputPath('site'));
  const manifest = await (await page.request.get(`${host.url}manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({
    display: 'standalone',
    start_url: './',
    icons: [{ sizes: '192x192' }, { sizes: '512x512' }],
  });
  stop(host);
  await context.setOffline(true);

  await page.goto(`${host.url}?ref=news`);
  await replaceText(page, 'User-agent: *\nDisalow: /boletines/');
  await expect(page.locator('#pane-review')).toContainText('Disalow');
  for (const name of ['search-console.zip', 'sitemap.xml']) {
    await openFile(page, name, readFileSync(casePath(`lists/${name}`)));
    await expect(page.getByRole('dialog')).toContainText(name);
    await expect(page.getByRole('progressbar')).toBeHidden();
    await page.keyboard.press('Escape');
  }
  await expect(row(page, 'año-2026.pdf')).toContainText('Blocked');
  // The rule blocks a page with clicks, so Download warns first.
  await button(page, 'Download').click();
  expect((await downloaded(page, () => button(page, 'Download anyway').click())).bytes.toString()).toContain(
    '/boletines/',
  );

  await button(page, 'Language and theme').click();
  await page.getByRole('menuitemradio', { name: 'Español' }).click();
  await button(page, 'Guía').click();
  await expect(page.getByRole('dialog')).toContainText('rastreador');
  expect([...origins]).toEqual([new URL(host.url).origin]);
});

test('an open page finds an update, asks before it reloads, and loses nothing', async ({ page }, info) => {
  const folder = info.outputPath('site');
  const host = await visitCopy(page, folder);
  await expect(editor(page)).toBeVisible();
  appendFileSync(join(folder, 'sw.js'), '\n// A later release.');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(page.getByText(/A new version of Portero is ready/)).toBeVisible();

  await replaceText(page, '# typed just before the update');
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await expectText(page, '# typed just before the update');
  stop(host);
});
