import { button, expect, open, replaceText, row, test } from './page.ts';

test('a worker that ends without an error is noticed and restarted', async ({ page }) => {
  await open(page, { text: 'User-agent: *\nDisallow: /a\n', paths: ['/a', '/b'] });
  await expect(row(page, 'a')).toContainText('Blocked');
  const worker = page.workers().find((candidate) => candidate.url().includes('site.worker'));
  await worker.evaluate(() => void setTimeout(() => close()));
  await expect(page.getByText('has been restarted')).toBeVisible();
  await replaceText(page, 'User-agent: *\nDisallow: /b\n');
  await expect(row(page, 'b')).toContainText('Blocked');
});

test('while the worker cannot start, Verify and Download say so, and trying again brings the answer', async ({
  page,
}) => {
  const checks = [{ kind: 'noindex', agent: 'Googlebot', about: 'url', target: '/a' }];
  await open(page, { text: 'User-agent: *\nDisallow: /b\n', checks });
  await page.getByRole('tab', { name: /^Checks/ }).click();
  await page
    .getByRole('button', { name: /^Verify live/ })
    .first()
    .click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('for 1 URL');

  await page.route('**/site.worker-*.js', (route) => route.abort());
  for (const worker of page.workers()) await worker.evaluate(() => void setTimeout(() => close()));
  await expect(button(dialog, 'Try again')).toBeVisible();
  await button(dialog, 'Cancel').click();
  await page.keyboard.press('ControlOrMeta+s');
  await expect(dialog).toContainText('Before you download');
  await expect(button(dialog, 'Try again')).toBeVisible();

  await page.unroute('**/site.worker-*.js');
  await button(dialog, 'Try again').click();
  await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0);
  await expect(dialog).toContainText('Nothing to warn of');
});
