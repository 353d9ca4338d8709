// Takes the pictures of the README and docs/first-steps.md from the built page: npm run build:app && node scripts/pictures.js
import { chromium } from '@playwright/test';
import { hostFolder } from '../test/support/staticHost.js';
import { BROWSER_ARGS, findBrowser } from './browser.js';

const HOST = 'www.bakery.example';
const SERVED = `User-agent: *
Disallow: /wp-admin/
Allow: /wp-admin/admin-ajax.php

Sitemap: https://${HOST}/wp-sitemap.xml
`;

const { server, url } = await hostFolder('dist');
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
try {
  const cover = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  await cover.goto(url);
  await cover.getByText('Add the slash').first().waitFor();
  await cover.getByRole('treeitem').getByText('draft-beer.html').click();
  await cover.getByText('is the only rule that matches').waitFor();
  await cover.mouse.move(0, 0);
  await cover.screenshot({ path: 'docs/screenshot.png' });

  const page = await browser.newPage({
    viewport: { width: 1280, height: 620 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  // The site is made up, and is answered here. Like most sites, it does not let other pages read it.
  await page.route(`https://${HOST}/**`, (route) =>
    route.fulfill({ body: SERVED, headers: { 'access-control-allow-origin': `https://${HOST}` } }),
  );
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click();

  /** Takes the picture once some text is on screen. */
  async function picture(name, subject, text) {
    await subject.getByText(text).first().waitFor();
    await page
      .getByText(/Working it out|Checking the file/)
      .last()
      .waitFor({ state: 'hidden' });
    await page.mouse.move(0, 0);
    await subject.screenshot({ path: `docs/pictures/${name}.png` });
  }

  await page.goto(url);
  await page.getByText('Add the slash').first().waitFor();
  await picture('example', page, 'draft-beer.html');

  await press('Start my robots.txt');
  await dialog.getByLabel('Your site’s address').fill(HOST);
  await dialog.getByRole('radio', { name: /^No/ }).check();
  await picture('questions', dialog, 'Decide later');

  await press('Start');
  await dialog.getByRole('textbox', { name: /paste/ }).fill(SERVED);
  await picture('paste', dialog, 'in a new tab');

  await press('Use this file');
  await page.getByRole('treeitem').getByText('admin-ajax.php').waitFor();
  await picture('own-file', page, 'seems to use WordPress');

  const [download] = await Promise.all([page.waitForEvent('download'), press('Download and publish')]);
  await picture('publish', dialog, 'public_html');

  await press('Compare with live');
  await dialog.getByRole('textbox').fill((await (await download.createReadStream()).toArray()).join(''));
  await press('Compare');
  await picture('identical', dialog, 'Identical');
} finally {
  await browser.close();
  server.close();
}
