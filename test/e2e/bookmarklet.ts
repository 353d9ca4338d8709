import { button, open } from './page.ts';

/** The bookmarklet's address, taken from a Portero that has a workspace with these fields. */
export async function takeBookmarklet(page, fields = { text: '# my work\n' }) {
  await open(page, fields);
  await button(page, 'Open').click();
  await button(page, 'From a live site').click();
  return page.getByRole('link', { name: 'Open in Portero' }).getAttribute('href');
}

/** Clicks the bookmark on the page as it is, and gives the Portero tab that it opens. */
export async function clickBookmark(page, code) {
  const opened = page.context().waitForEvent('page');
  await page.evaluate((href) => location.assign(href), code);
  return opened;
}
