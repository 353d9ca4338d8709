import { createHash } from 'node:crypto';
import { button, downloaded, expect, expectAccessible, open, replaceText, test } from './page.ts';

test('the report is of the text as it stands, and needs no crypto.subtle', async ({ page, context }) => {
  await page.addInitScript(() => delete Crypto.prototype.subtle);
  await open(page, { text: 'User-agent: *\nDisallow: /a\n', paths: ['/a', '/b', '/c'] });
  const text = 'User-agent: *\nDisallow: /a\nDisallow: /b # <img src=x>\n';
  await replaceText(page, text);
  await button(page, 'Tools').click();
  const { name, bytes } = await downloaded(page, () =>
    page.getByRole('menuitem', { name: 'Download a report' }).click(),
  );
  expect(name).toMatch(/^robots-report-\d{4}-\d\d-\d\d\.html$/);

  const report = await context.newPage();
  await report.setContent(bytes.toString());
  await expect(report.getByRole('heading', { level: 2 })).toHaveText([
    'What this file does',
    'Summary',
    'What changes against the baseline',
    'Changes to the text',
  ]);
  await expect(report.getByRole('banner')).toContainText(createHash('sha256').update(text).digest('hex'));
  await expect(report.getByRole('main')).toContainText('1 of 3 known URLs');
  await expect(report.getByRole('main')).toContainText('# <img src=x>');
  await expectAccessible(report);
});

test('the map and a check’s evidence fit a phone', async ({ page, context }) => {
  const paths = Array.from({ length: 12 }, (_, at) => `/bulletins/2026/resolution-${at}.pdf`);
  const checks = [{ kind: 'allowed', agent: 'Googlebot', about: 'url', target: paths[0] }];
  await open(page, { text: 'User-agent: *\nDisallow: /bulletins/2026/resolution-0\n', paths, checks });
  await button(page, 'Tools').click();
  const { bytes } = await downloaded(page, () =>
    page.getByRole('menuitem', { name: 'Download a report' }).click(),
  );
  const report = await context.newPage();
  await report.setViewportSize({ width: 390, height: 800 });
  await report.setContent(bytes.toString());
  await expect(report.locator('.legend')).toHaveText(/Indexable: 11 URLs.*Blocked: 1 URL/);
  const overflows = await report
    .locator('html, .table')
    .evaluateAll((all) => all.map((element) => element.scrollWidth - element.clientWidth));
  expect(overflows.length).toBeGreaterThan(1);
  expect(Math.max(...overflows)).toBe(0);
  await expectAccessible(report);
});
