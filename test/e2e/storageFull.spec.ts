import { expect, expectText, open, replaceText, test } from './page.ts';

test('when storage fills up, a reload opens the newer text from the link and not the older save', async ({
  page,
}) => {
  await open(page, { text: '# saved' });
  await expect(page.getByText('Saved in this browser', { exact: true })).toBeVisible();
  const before = page.url();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await replaceText(page, '# never saved');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(page).not.toHaveURL(before);
  await page.reload();
  await expectText(page, '# never saved');
});
