import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLink } from '../../src/workspace/link.ts';
import { Command } from '../support/command.ts';
import { html, startSite, stopSites } from '../support/testSite.ts';
import { button, editor, expect, expectAccessible, expectText, replaceText, sitePane, test } from './page.ts';

const FILE = 'User-agent: *\nDisallow: /a\nDisallow: /b\nDisallow: /c\n';
const SOURCE = `import type { MetadataRoute } from 'next';

export default function robots(): MetadataRoute.Robots {
  // Previews must never be indexed.
  if (process.env.VERCEL_ENV !== 'production') {
    return { rules: { userAgent: '*', disallow: '/' } };
  }
  return {
    rules: {
      userAgent: '*',
      disallow: [
        '/api/', // No pages here.
        '/cart/',
      ],
    },
    sitemap: 'https://shop.test/sitemap.xml',
  };
}
`;

const portero = new Command();
const dialog = (page) => page.getByRole('dialog');
const onDisk = (name) => readFileSync(join(portero.folder, name), 'utf8');

async function openFile(page, name, content, ...args) {
  portero.write({ [name]: content });
  const server = await portero.serve('open', name, ...args);
  await page.goto(server.address);
  return server;
}

test.beforeAll(() => portero.build(process.env.DIST ?? 'dist'));
test.afterEach(() => {
  portero.stopAll();
  stopSites();
});
test.afterAll(() => portero.remove());

test('a folder blocked in the form is saved to robots.ts as one entry, beside its staging branch', async ({
  page,
}) => {
  await openFile(page, 'app/robots.ts', SOURCE);
  await dialog(page)
    .getByRole('radio', { name: /\/cart\// })
    .check();
  await button(page, 'Show this branch').click();
  await button(page, 'Block or allow…').click();
  await dialog(page).getByRole('textbox').fill('/drafts/');
  await button(page, 'Apply').click();
  await expect(page.getByText('Not saved to robots.ts')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved to robots.ts', { exact: true })).toBeVisible();
  const saved = SOURCE.replace("'/cart/',\n", "'/cart/',\n        '/drafts/',\n");
  expect(onDisk('app/robots.ts')).toBe(saved);

  portero.write({ 'app/robots.ts': saved.replace('/api/', '/rpc/') });
  await expect(editor(page)).toContainText('Disallow: /rpc/');
  const halfWritten = saved.slice(0, -40);
  portero.write({ 'app/robots.ts': halfWritten });
  await expect(page.getByText('cannot read it now')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText(/^Not saved: /)).toBeVisible();
  expect(onDisk('app/robots.ts')).toBe(halfWritten);
});

test('Ctrl+S saves after the usual warning, and a change on disk is followed and never overwritten', async ({
  page,
}) => {
  const write = (text) => portero.write({ 'robots.txt': text.replaceAll('\n', '\r\n') });
  const server = await openFile(page, 'robots.txt', FILE.replaceAll('\n', '\r\n'));
  await expect(page.getByText('Saved to robots.txt', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await replaceText(page, 'User-agent: *\nDisallow: /\n');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(dialog(page)).toContainText('Before you save');
  expect(onDisk('robots.txt')).toContain('/a');
  await button(page, 'Save anyway').click();
  await expect.poll(() => onDisk('robots.txt')).toBe('User-agent: *\r\nDisallow: /\r\n');

  write(FILE);
  await expectText(page, FILE);

  // Unsaved edits outlast a reload, and join a change that was made meanwhile.
  await replaceText(page, FILE.replace('/a', '/mine'));
  await page.goto('about:blank');
  write(FILE.replace('/c', '/theirs'));
  await page.goto(server.address);
  const merged = FILE.replace('/a', '/mine').replace('/c', '/theirs');
  await expectText(page, merged);

  const collided = FILE.replace('/a', '/also-theirs');
  write(collided);
  await expect(page.getByText('on lines that you had edited too')).toBeVisible();
  await expectText(page, collided);
  await button(page, 'Undo').first().click();
  await expectText(page, merged);

  await server.stop();
  await button(page, 'Save').click();
  await expect(page.getByText('has stopped. Your edits are still here.')).toBeVisible();
  expect(onDisk('robots.txt')).toBe(collided.replaceAll('\n', '\r\n'));
});

test('the server fetches for the editor, and its secret is in no link and saves no other workspace', async ({
  page,
}) => {
  const site = await startSite({
    '/robots.txt': FILE,
    '/': html('<a href=/hidden>Hidden</a>'),
    '/hidden': html('<p>Hidden', { 'x-robots-tag': 'noindex' }),
  });
  const asked = page.waitForRequest(/hand-over\/file/);
  await openFile(page, 'robots.txt', FILE, '--origin', site.origin);
  const secret = (await asked).headers()['portero-secret'];
  await button(page, 'Tools').click();
  await page.getByRole('menuitem', { name: 'Compare with live' }).click();
  await expect(dialog(page)).toContainText('Identical');
  await expect(dialog(page).locator(':focus')).toContainText('Identical');
  await button(page, 'Done').click();

  await button(sitePane(page), 'Add URLs').click();
  await dialog(page)
    .getByRole('button', { name: /^Crawl the site/ })
    .click();
  await button(page, 'Start the crawl').click();
  await button(page, 'Go to the editor').click();
  await expect(page.locator('[data-path="/hidden"]')).toContainText('Noindex');

  const link = await readLink(new URL(page.url()).hash.slice(1));
  expect(secret).toHaveLength(64);
  expect(
    page.url() + JSON.stringify(link) + (await page.evaluate(() => JSON.stringify(localStorage))),
  ).not.toContain(secret);

  await button(page, 'Open').click();
  await dialog(page).getByRole('textbox').fill('User-agent: *\nDisallow: /other\n');
  await dialog(page).getByRole('button').last().click();
  await expect(button(page, 'Download')).toBeVisible();
  await expect(button(page, 'Save')).toBeHidden();
});
