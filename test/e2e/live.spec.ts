import { gzipSync } from 'node:zlib';
import { Command } from '../support/command.ts';
import {
  ANSWERS,
  hangUp,
  html,
  RULES,
  reply,
  silence,
  sitemapIndex,
  startSite,
  stopSites,
  urlset,
} from '../support/testSite.ts';
import { clickBookmark, takeBookmarklet } from './bookmarklet.ts';
import { button, expect, expectAccessible, expectText, open, replaceText, sitePane, test } from './page.ts';

const OPEN_TO_PAGES = { 'access-control-allow-origin': '*' };
const MY_WORK = '# my work\n';

/** Each answer, the words that explain it in a browser, and the rules then in force (null: unknown). */
const EXPLAINED = [
  ['redirected', 'was redirected to', RULES],
  ['overRedirected', 'may give up after five', RULES],
  ['looping', 'could not follow it', null],
  ['notFound', 'has no robots.txt (HTTP 404)', ''],
  ['forbidden', 'HTTP 403', ''],
  ['rateLimited', 'HTTP 429', null],
  ['broken', 'whole site as blocked', null],
  ['page', 'a web page, not a robots.txt', ''],
  ['pageWithRules', 'has rules inside it', null],
] as const;

const dialog = (page) => page.getByRole('dialog');

const savedWorkspaces = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('portero'));
    const values = await done(database.transaction('data').objectStore('data').getAll());
    return values
      .filter((value) => value.settings)
      .map(({ settings }) => settings.text)
      .sort();
  });

async function openDialog(page) {
  await button(page, 'Open').click();
  await button(page, 'From a live site').click();
}

async function fetchSite(page, site) {
  await page.getByLabel('The site’s address').fill(`127.0.0.1:${site.port}`);
  await page.keyboard.press('Enter');
}

async function siteWithSitemaps(headers?) {
  const [site, other] = [await startSite({}, headers), await startSite({}, headers)];
  const text = `${RULES}Sitemap: ${site.origin}/index.xml\nSitemap: ${other.origin}/more.xml\n`;
  Object.assign(site.routes, {
    '/robots.txt': text,
    '/index.xml': sitemapIndex(`${site.origin}/index.xml`, `${site.origin}/pages.xml.gz`),
    '/pages.xml.gz': gzipSync(urlset(`${site.origin}/welcome.html`, `${site.origin}/private/a`)),
  });
  return { site, other, text };
}

test.afterEach(stopSites);

test.describe('in the page', () => {
  test('nothing is fetched until asked; then the site opens beside the work at hand', async ({
    page,
    baseURL,
  }) => {
    const { site, other, text } = await siteWithSitemaps(OPEN_TO_PAGES);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await open(page, { text: MY_WORK });
    await openDialog(page);
    await page.getByLabel('The site’s address').fill(site.origin);
    await expectAccessible(page);
    expect(requests.filter((url) => !url.startsWith(baseURL) || url.includes('hand-over/'))).toEqual([]);

    await button(page, 'Fetch').click();
    await expect(dialog(page)).toContainText('Read 2 sitemaps with 2 URLs.');
    await expect(dialog(page).getByRole('listitem')).toHaveText(
      `${other.origin}/more.xmlon another host, so not fetched`,
    );
    await expectAccessible(page);
    await button(page, 'Go to the editor').click();
    await expectText(page, text);
    await expect(sitePane(page)).toContainText('welcome.html');
    await expect.poll(() => savedWorkspaces(page)).toEqual([MY_WORK, text]);
    expect(other.requests).toEqual([]);
  });

  test('every answer is explained, and no error page is loaded', async ({ page }) => {
    await page.clock.install();
    await open(page, { text: MY_WORK });
    let shown = MY_WORK;
    for (const [answer, words, rules] of EXPLAINED) {
      await openDialog(page);
      await fetchSite(page, await startSite(ANSWERS[answer], OPEN_TO_PAGES));
      await expect(dialog(page), answer).toContainText(words);
      await page.keyboard.press('Escape');
      shown = rules ?? shown;
      await expectText(page, shown);
    }
    await openDialog(page);
    await fetchSite(page, await startSite({ '/robots.txt': hangUp }));
    await expect(dialog(page)).toContainText('could not be reached');
    await fetchSite(page, await startSite(ANSWERS.silent));
    await expect(dialog(page)).toContainText('Fetching robots.txt');
    await page.clock.fastForward(16_000);
    await expect(dialog(page)).toContainText('did not answer in time');
  });

  test('sitemaps show progress, and cancelling changes nothing', async ({ page }) => {
    const { site, text } = await siteWithSitemaps(OPEN_TO_PAGES);
    site.routes['/pages.xml.gz'] = silence;
    await open(page, { text: MY_WORK });
    await openDialog(page);
    await fetchSite(page, site);
    await expect(dialog(page)).toContainText('Reading sitemaps: 2 of 3');
    await button(page, 'Cancel').click();
    await expect(button(page, 'Fetch')).toBeFocused();
    await expectText(page, MY_WORK);

    await page.getByLabel('Read its sitemaps too').uncheck();
    await button(page, 'Fetch').click();
    await expect(page.getByText('The site serves its robots.txt (HTTP 200).')).toBeVisible();
    await expectText(page, text);
  });

  test('where the browser forbids it, it says so and offers the other ways', async ({ page }) => {
    const site = await startSite(ANSWERS.rules);
    await open(page);
    await openDialog(page);
    await fetchSite(page, site);
    await expect(dialog(page)).toContainText('Your browser does not let Portero read');
    await expect(dialog(page)).toContainText(`portero open 127.0.0.1:${site.port}`);
    await expect(dialog(page).getByRole('link', { name: /robots\.txt$/ })).toHaveAttribute(
      'href',
      `${site.origin}/robots.txt`,
    );

    await page.getByLabel('Copy all of its text').fill('404 Not Found\nnginx');
    await button(page, 'Use this file').click();
    await expect(dialog(page).getByRole('alert')).toContainText('not a robots.txt');
    await expectAccessible(page);
    await page.getByLabel('Copy all of its text').fill(RULES);
    await button(page, 'Use this file').click();
    await expectText(page, RULES);
  });
});

test.describe('the bookmarklet', () => {
  const SHOP = {
    '/shop': html(
      '<link rel=stylesheet href=/site.css><script src=/private/app.js></script><img src=/logo.png><a href=/about.html#team>Us</a><a href=mailto:a@example.com>Mail</a>',
      { 'cross-origin-opener-policy': 'same-origin' },
    ),
    '/site.css': reply(200, '', { 'content-type': 'text/css' }),
  };

  const run = (page, code) => page.evaluate((href) => location.assign(href), code);

  async function tabOpenedBy(page, action) {
    const [tab] = await Promise.all([page.context().waitForEvent('page'), action()]);
    return tab;
  }

  test('opens the file and the page’s parts, and says whether Google can render it', async ({ page }) => {
    const code = await takeBookmarklet(page);
    const site = await startSite({ ...SHOP, ...ANSWERS.rules });
    await page.goto(`${site.origin}/shop`);
    const tab = await clickBookmark(page, code);
    await expect(dialog(tab)).toContainText('Not fully. Googlebot is blocked from 1 of the 3 files');
    await expect(dialog(tab).getByRole('listitem')).toContainText('/private/app.js');
    await expectAccessible(tab);
    await button(dialog(tab), 'line 2').click();
    for (const name of ['about.html', 'site.css', 'logo.png'])
      await expect(sitePane(tab)).toContainText(name);
    expect(page.url()).toBe(`${site.origin}/shop`);

    await tab.reload();
    await expectText(tab, RULES);
    await expect.poll(() => savedWorkspaces(tab)).toEqual([MY_WORK, RULES]);
  });

  test('explains every answer, and loads no error page', async ({ page }) => {
    test.slow();
    const code = await takeBookmarklet(page);
    for (const [answer, words, rules] of [...EXPLAINED, ['silent', 'did not answer in time', null]]) {
      await page.goto(`${(await startSite({ ...SHOP, ...ANSWERS[answer] })).origin}/shop`);
      const tab = await clickBookmark(page, code);
      await expect(dialog(tab), answer).toContainText(words, { timeout: 30_000 });
      const rendering = rules === null ? 'cannot be told' : rules === RULES ? 'Not fully.' : 'Yes.';
      await expect(dialog(tab), answer).toContainText(rendering);
      await expectText(tab, rules ?? '');
      await tab.close();
    }
  });

  test('leaves a link when the tab is blocked, and a pasted file joins the page’s URLs', async ({ page }) => {
    const code = await takeBookmarklet(page);
    await page.goto(`${(await startSite({ ...SHOP, ...ANSWERS.rateLimited })).origin}/shop`);
    await page.evaluate('window.open = () => null');
    await run(page, code);
    const tab = await tabOpenedBy(page, () =>
      page.getByRole('link', { name: 'Open this page in Portero' }).click(),
    );
    await tab.getByLabel('Copy all of its text').fill(RULES);
    await button(tab, 'Use this file').click();
    await expectText(tab, RULES);
    await expect(sitePane(tab)).toContainText('about.html');
  });

  test('says so when the site’s own policy forbids the request', async ({ page, faults }) => {
    const code = await takeBookmarklet(page);
    const site = await startSite({ '/': html('', { 'content-security-policy': "connect-src 'none'" }) });
    await page.goto(site.origin);
    const tab = await clickBookmark(page, code);
    await expect(dialog(tab)).toContainText('Your browser does not let this page read');
    await expect(dialog(tab).getByLabel('Copy all of its text')).toBeVisible();
    expect(faults.splice(0).join()).toContain('connect-src');
  });

  test('damaged data leaves the work as it was', async ({ page }) => {
    await open(page, { text: MY_WORK });
    await page.goto('./#page=AAAA');
    await expect(page.getByText('This link is damaged')).toBeVisible();
    await expectText(page, MY_WORK);
  });
});

test.describe('portero open', () => {
  const portero = new Command();
  test.beforeAll(() => portero.build(process.env.DIST ?? 'dist'));
  test.afterAll(() => portero.remove());

  test('serves the editor with the site loaded, once however often it is visited', async ({ page }) => {
    const { site, text } = await siteWithSitemaps();
    const { address } = await portero.serve('open', site.origin);
    await page.goto(address);
    await expect(dialog(page)).toContainText('Read 2 sitemaps with 2 URLs.');
    await button(page, 'Go to the editor').click();
    await expectText(page, text);
    await expect(sitePane(page)).toContainText('welcome.html');

    await replaceText(page, MY_WORK);
    await expect.poll(() => savedWorkspaces(page)).toEqual([MY_WORK]);
    await page.reload();
    await expectText(page, MY_WORK);
    const second = await page.context().newPage();
    await second.goto(address);
    await expectText(second, MY_WORK);
    expect(await savedWorkspaces(second)).toEqual([MY_WORK]);
  });

  test('a later run on the same port opens beside the earlier one', async ({ page }) => {
    portero.write({ 'robots.txt': MY_WORK });
    const first = await portero.serve('open', 'robots.txt');
    await page.goto(first.address);
    await expectText(page, MY_WORK);
    await expect.poll(() => savedWorkspaces(page)).toEqual([MY_WORK]);
    await first.stop();

    const site = await startSite(ANSWERS.notFound);
    await portero.serve('open', site.origin, '--port', new URL(first.address).port);
    await page.reload();
    await expect(dialog(page)).toContainText('has no robots.txt (HTTP 404)');
    await expect.poll(() => savedWorkspaces(page)).toEqual(['', MY_WORK]);
  });
});
