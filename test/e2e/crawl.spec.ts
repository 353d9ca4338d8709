import { startShop } from '../support/shop.ts';
import { html, redirect, silence, startSite, stopSites } from '../support/testSite.ts';
import { clickBookmark, takeBookmarklet } from './bookmarklet.ts';
import { button, downloaded, expect, expectAccessible, open, sitePane, test } from './page.ts';

const dialog = (page) => page.getByRole('dialog');
const why = (page) => page.getByRole('region', { name: 'Why' });
const urlRow = (page, path) => page.locator(`[role=treeitem][data-kind=url][data-path="${path}"]`);

test.afterEach(stopSites);

/** Clicks the bookmark on a page of a site, and gives the Portero tab that it opens. */
async function visit(page, address) {
  const code = await takeBookmarklet(page);
  await page.goto(address);
  return clickBookmark(page, code);
}

async function startCrawl(tab) {
  await button(dialog(tab), 'Crawl the site…').click();
  await button(tab, 'Start the crawl').click();
}

test('the bookmarklet crawls a site that sends no CORS header, to a tree with all seven answers', async ({
  page,
}) => {
  const site = await startShop({ 'set-cookie': 'session=secret' });
  const cookies = [];
  site.routes['/orphan'] = (response, request) => {
    cookies.push(request.headers.cookie);
    html('<p>Alone')(response);
  };
  const tab = await visit(page, site.origin);
  await startCrawl(tab);
  await expect(dialog(tab)).toContainText('checked 8 pages');
  await expectAccessible(tab);
  await button(tab, 'Go to the editor').click();

  const answers = {
    '/private/offer': 'Blocked',
    '/gone': 'Error',
    '/old': 'Redirect',
    '/cart': 'Noindex',
    '/terms.pdf': 'Noindex',
    '/copy': 'Canonicalised',
    '/orphan': 'Indexable',
    '/site.css': 'Unchecked',
  };
  for (const [path, answer] of Object.entries(answers)) await expect(urlRow(tab, path)).toContainText(answer);
  await expect(tab.getByTitle('1 blocked, 1 error, 1 redirect, 2 noindex')).toContainText('9 URLs');
  expect(cookies).toEqual([undefined]);
  expect(site.requests).not.toContain('/private/offer');

  await urlRow(tab, '/old').click();
  await expect(why(tab)).toContainText(
    `It redirects to /new. From Portero’s visit to 127.0.0.1:${site.port}, `,
  );
  await urlRow(tab, '/site.css').click();
  await expect(why(tab)).toContainText('2 pages need it to be rendered: / and /new.');
  await expectAccessible(tab);

  await button(tab, 'Noindex 2').click();
  await expect(tab.locator('[role=treeitem][data-kind=url]')).toHaveCount(2);
  await button(tab, 'Site actions').click();
  const { bytes } = await downloaded(tab, () => tab.getByRole('menuitem', { name: /as CSV/ }).click());
  expect(bytes.toString()).toContain(`"${site.origin}/cart","Googlebot","Noindex"`);

  // The site's tab goes on serving after a reload, and the owner can have blocked pages fetched.
  await tab.reload();
  await urlRow(tab, '/private/offer').click();
  await button(why(tab), 'crawl the site').click();
  await tab.getByLabel('Also fetch pages that robots.txt blocks').check();
  await button(tab, 'Start the crawl').click();
  await button(tab, 'Go to the editor').click();
  await expect(why(tab)).toContainText(
    'says “noindex”. The crawler cannot see that while the page is blocked.',
  );
});

test('the site’s tab shows its work, serves only its own origin, and can be stopped', async ({ page }) => {
  const other = await startSite();
  const site = await startSite({
    '/': html('<a href=/away>Away</a>'),
    '/away': redirect(other.origin),
    '/sitemap.xml': `/\n/away\n/slow\n`,
    '/slow': silence,
  });
  const tab = await visit(page, site.origin);
  await startCrawl(tab);
  await expect(dialog(tab)).toContainText('Checked 2 pages, 1 waiting');
  await expect(page.getByRole('status')).toContainText('Portero is crawling this site.');

  const askTab = (url) =>
    tab.evaluate(async (address) => {
      const [link, reply] = [new MessageChannel(), new MessageChannel()];
      window.opener.postMessage('portero-connect', '*', [link.port2]);
      link.port1.postMessage({ url: address, followsRedirects: true, headers: [] }, [reply.port2]);
      return new Promise(
        (resolve) => (reply.port1.onmessage = ({ data }) => resolve(data?.status ?? 'refused')),
      );
    }, url);
  expect([await askTab(other.origin), await askTab(site.origin)]).toEqual(['refused', 200]);
  expect(other.requests).toEqual([]);

  await button(page, 'Stop').click();
  await expect(dialog(tab)).toContainText('checked 2 pages. It was stopped. 1 URL is still unchecked.');
  await button(tab, 'Go to the editor').click();
  await expect(urlRow(tab, '/away')).toContainText('Redirect');
});

test('where the site’s policy cuts the tabs apart, the one page comes with its own facts', async ({
  page,
}) => {
  const site = await startShop({ 'cross-origin-opener-policy': 'same-origin', 'x-robots-tag': 'noindex' });
  const tab = await visit(page, `${site.origin}/new`);
  await expect(dialog(tab)).toContainText('Portero cannot reach the site’s tab');
  await button(tab, 'Go to the editor').click();
  await expect(urlRow(tab, '/new')).toContainText('Noindex');
  await expect(why(tab)).toContainText('Its X-Robots-Tag header says “noindex”.');
});

test('the page crawls a site that allows it, and names the other ways for one that does not', async ({
  page,
}) => {
  const [closed, site] = [await startShop(), await startShop({ 'access-control-allow-origin': '*' })];
  site.routes['/orphan'] = silence;
  await open(page, { text: 'User-agent: *\nDisallow: /a\n', paths: ['/cart'] });
  await urlRow(page, '/cart').click();
  await expect(urlRow(page, '/cart')).toContainText('Indexable');
  await expect(why(page)).toContainText('Only robots.txt was consulted.');
  await button(why(page), 'crawl the site').click();

  await page.getByLabel('The site’s address').fill(closed.origin);
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toContainText(`portero open 127.0.0.1:${closed.port}`);

  await page.getByLabel('The site’s address').fill(site.origin);
  await button(page, 'Start the crawl').click();
  await expect(dialog(page)).toContainText('Checked 7 pages, 1 waiting');
  // Closing the dialog stops the crawl, and keeps what it has.
  await page.keyboard.press('Escape');
  await expect(urlRow(page, '/cart')).toContainText('Noindex');
  await expect(urlRow(page, '/orphan')).toContainText('Unchecked');
  await sitePane(page).getByRole('textbox').fill('/terms.pdf');
  await expect(why(page)).toContainText('Its headers were not seen');
});
