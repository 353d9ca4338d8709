import { html, reply, startSite, stopSites } from '../support/testSite.ts';
import { clickBookmark } from './bookmarklet.ts';
import { button, downloaded, expect, expectAccessible, open, sitePane, test, textOf } from './page.ts';

const READABLE = { 'access-control-allow-origin': '*', 'access-control-expose-headers': '*' };
const START = 'User-agent: *\nDisallow: /search/\n';

const dialog = (page) => page.getByRole('dialog');
const panel = (page) => page.locator('#review-panel');
const checksTab = (page) => page.getByRole('tab', { name: /^Checks/ });

const documentsOf = (month) =>
  Array.from({ length: 12 }, (_, at) => ({
    path: `/pdfs/GAZ-${month}-${100 + at}.pdf`,
    reference: `CASE-${month}-${100 + at}`,
  }));

test.afterEach(stopSites);

async function addList(page, name, origin, documents) {
  const rows = documents.map(({ path, reference }) => `${reference};${origin}${path}`);
  await button(sitePane(page), 'Add URLs').first().click();
  await dialog(page)
    .locator('input[type=file][multiple]')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(['Case;URL', ...rows].join('\r\n')) });
  const card = dialog(page).getByRole('listitem').filter({ hasText: name });
  await button(card, 'Check these URLs').click();
  await page.getByRole('menuitemradio', { name: 'These must be out of search' }).click();
  await card.getByRole('button', { name: '0 of 12 URLs hold' }).click();
  return panel(page).getByRole('listitem').filter({ hasText: name });
}

async function verify(page, row, expected) {
  await button(row, 'Verify live…').click();
  await expect(dialog(page)).toContainText('even where robots.txt blocks them');
  await button(dialog(page), 'Verify').click();
  await expect(dialog(page)).toContainText(expected);
  await button(dialog(page), 'Go to the editor').click();
}

test('a gazette goes through two monthly lists to a report that verifies every document', async ({
  page,
}) => {
  test.slow();
  const [may, june] = [documentsOf('05'), documentsOf('06')];
  const all = [...may, ...june];
  const hidden = june[0].path;
  const served = `${START}Disallow: ${hidden}$\n`;
  const site = await startSite({ '/robots.txt': served }, READABLE);
  const serve = (documents, headers) => {
    for (const { path } of documents)
      site.routes[path] = reply(200, '%PDF-1.4', { 'content-type': 'application/pdf', ...headers });
  };
  serve(all, {});
  await open(page, { text: served, origin: site.origin });

  await test.step('May’s list fails until the server sends noindex', async () => {
    const row = await addList(page, 'may.csv', site.origin, may);
    await expect(row).toContainText('Not verified');
    serve(may.slice(1), { 'x-robots-tag': 'noindex' });
    await verify(page, row, '11 of 12 URLs hold, 1 fails');
    await expect(row).toContainText(`${may[0].path} ${may[0].reference} The page loads with no noindex`);
    await expectAccessible(page);
    serve(may, { 'x-robots-tag': 'noindex' });
    await verify(page, row, '12 of 12 URLs hold');
  });

  await test.step('June’s has a document whose noindex is hidden by a rule', async () => {
    const row = await addList(page, 'june.csv', site.origin, june);
    serve(june, { 'x-robots-tag': 'noindex' });
    await verify(page, row, 'the crawler cannot see a noindex');
    expect(site.requests).toContain(hidden);

    await button(row, 'Remove from search…').click();
    await expect(dialog(page)).toContainText(may[0].path);
    await button(dialog(page), 'Lift the block').click();
    await page.keyboard.press('Escape');
    await expect(row).toContainText('The live robots.txt blocked it');

    site.routes['/robots.txt'] = await textOf(page);
    await verify(page, row, '12 of 12 URLs hold');
    await expect(checksTab(page)).toHaveText('Checks 2/2');
  });

  await test.step('the report has every document, with its reference and its evidence', async () => {
    await page.reload();
    await expect(checksTab(page)).toHaveText('Checks 2/2');
    expect(await textOf(page)).toBe(START);
    await button(page, 'Tools').click();
    const report = await downloaded(page, () =>
      page.getByRole('menuitem', { name: 'Download a report' }).click(),
    );
    const reader = await page.context().newPage();
    await reader.setContent(String(report.bytes));
    for (const { path, reference } of all) {
      const line = reader.getByRole('row').filter({ hasText: path }).filter({ hasText: reference });
      await expect(line).toContainText('Holds');
      await expect(line).toContainText('X-Robots-Tag header says “noindex”');
    }
    await expect(reader.locator('body')).not.toContainText('Not verified');
  });
});

test('a site that other pages may not read is verified from the tab that the bookmarklet opens', async ({
  page,
}) => {
  const may = documentsOf('05');
  const site = await startSite({ '/robots.txt': START, '/': html('<p>Gazette') });
  for (const { path } of may) site.routes[path] = reply(200, '%PDF-1.4', { 'x-robots-tag': 'noindex' });
  await open(page, { name: 'Register', text: START, origin: site.origin });
  await button(await addList(page, 'may.csv', site.origin, may), 'Verify live…').click();
  await button(dialog(page), 'Verify').click();
  await expect(dialog(page)).toContainText('Use the bookmarklet');
  const code = await page.getByRole('link', { name: 'Open in Portero' }).getAttribute('href');

  const sitePage = await page.context().newPage();
  await sitePage.goto(site.origin);
  const tab = await clickBookmark(sitePage, code);
  await expect(dialog(tab)).toContainText('You are back in your workspace');
  await button(tab, 'Go to the editor').click();
  await expect(checksTab(tab)).toHaveText('Checks 0/1');
  await checksTab(tab).click();
  await verify(tab, panel(tab), '12 of 12 URLs hold');
});
