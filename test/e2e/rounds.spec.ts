import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { html, RULES, redirect, reply, startSite, stopSites, urlset } from '../support/testSite.ts';
import { clickBookmark, takeBookmarklet } from './bookmarklet.ts';
import { button, expect, expectText, open, replaceText, sitePane, test, textOf } from './page.ts';

const dialog = (page) => page.getByRole('dialog');
const LATER_RULES = `${RULES}Disallow: /new.html\n`;
const NOINDEX = '<meta name=robots content=noindex><p>Hidden';
const MOVED = '<meta http-equiv=refresh content="0; url=/new.html"><p>Moved';

/** A site's pages and rules in each round, and what the tree must then say of each page. */
const ROUNDS = [
  {
    rules: RULES,
    pages: { '/a.html': '<p>A', '/b.html': '<p>B', '/c.html': NOINDEX },
    answers: { '/a.html': 'Indexable', '/b.html': 'Indexable', '/c.html': 'Noindex' },
  },
  {
    rules: RULES,
    pages: { '/b.html': MOVED, '/c.html': '<p>C', '/new.html': '<p>New' },
    answers: { '/b.html': 'Redirect', '/c.html': 'Indexable', '/new.html': 'Indexable' },
  },
  {
    rules: LATER_RULES,
    pages: { '/a.html': NOINDEX, '/new.html': '<p>New' },
    answers: { '/a.html': 'Noindex', '/new.html': 'Blocked' },
  },
];

const homeOf = (pages) =>
  Object.keys(pages)
    .map((path) => `<a href="${path}">${path}</a>`)
    .join('');

const treeOf = (page) =>
  page
    .locator('[role=treeitem][data-kind=url]')
    .evaluateAll((rows) => Object.fromEntries(rows.map((row) => [row.dataset.path, row.textContent])));

async function expectSameTree(page, fresh, answers) {
  const expected = Object.entries(answers).map(([path, answer]) => [path, expect.stringContaining(answer)]);
  await expect.poll(() => treeOf(fresh)).toMatchObject(Object.fromEntries(expected));
  const tree = await treeOf(fresh);
  await expect.poll(() => treeOf(page)).toEqual(tree);
  await fresh.context().close();
}

async function crawl(tab) {
  await button(dialog(tab), 'Crawl the site…').click();
  await button(tab, 'Start the crawl').click();
  await expect(dialog(tab)).toContainText('The crawl of');
  await button(tab, 'Go to the editor').click();
  return tab;
}

const newPage = async (browser) => (await browser.newContext()).newPage();
const workspaceButton = (page) => page.getByRole('button', { name: /^Workspaces: / });

test.afterEach(stopSites);

test('through three rounds of change by bookmarklet, the tree equals that of a fresh workspace', async ({
  page,
  browser,
}) => {
  test.slow();
  const site = await startSite();
  const code = await takeBookmarklet(page);
  for (const { rules, pages, answers } of ROUNDS) {
    for (const path of Object.keys(site.routes)) delete site.routes[path];
    Object.assign(site.routes, {
      '/robots.txt': rules,
      '/sitemap.xml': urlset(...Object.keys(pages).map((path) => site.origin + path)),
      '/': html(homeOf(pages)),
      ...Object.fromEntries(Object.entries(pages).map(([path, body]) => [path, html(body)])),
    });
    await page.goto(site.origin);
    const tab = await crawl(await clickBookmark(page, code));
    await expect(workspaceButton(tab)).toHaveText(`127.0.0.1:${site.port}`);
    if (rules !== RULES) {
      await expect(tab.getByText('has changed since Portero last saw it')).toBeVisible();
      await button(tab, 'Edit that file instead').click();
    }

    const other = await newPage(browser);
    await other.goto(site.origin);
    await expectSameTree(tab, await crawl(await clickBookmark(other, code)), answers);
    await expect(tab.getByText('Saved in this browser')).toBeVisible();
    await tab.close();
  }
});

test('through three rounds of change by build folder, the tree equals that of a fresh workspace', async ({
  page,
  browser,
}, { outputDir }) => {
  test.slow();
  const folder = join(outputDir, 'dist');
  async function addBuild(tab) {
    await button(sitePane(tab), 'Add URLs').click();
    const [chooser] = await Promise.all([
      tab.waitForEvent('filechooser'),
      button(tab, 'Choose a folder').click(),
    ]);
    await chooser.setFiles(folder);
    await expect(dialog(tab).getByRole('progressbar')).toBeHidden();
    await expect(button(dialog(tab), 'Remove dist')).toBeVisible();
    await button(tab, 'Done').click();
    return tab;
  }
  await open(page);
  for (const { rules, pages, answers } of ROUNDS) {
    rmSync(folder, { recursive: true, force: true });
    for (const [path, body] of Object.entries({
      ...pages,
      '/index.html': homeOf(pages),
      '/robots.txt': rules,
    })) {
      mkdirSync(dirname(folder + path), { recursive: true });
      writeFileSync(folder + path, body);
    }
    await addBuild(page);
    if (rules !== RULES) await button(page, 'Edit that file instead').click();
    await expectText(page, rules);

    const fresh = await newPage(browser);
    await open(fresh);
    await expectSameTree(page, await addBuild(fresh), answers);
  }
});

test('a site in a folder is crawled from the clicked page, and a second click returns to the work', async ({
  page,
}) => {
  const site = await startSite({
    '/robots.txt': RULES,
    '/project/': html('<a href=one>One</a><script>fetch("/project/data.json")</script>'),
    '/project/data.json': reply(200, '{}'),
    '/project/one': html('<a href=two>Two</a>'),
    '/project/two': redirect('/project/'),
  });
  const code = await takeBookmarklet(page);
  await page.goto(`${site.origin}/project/`, { waitUntil: 'networkidle' });
  const first = await clickBookmark(page, code);
  await expect(dialog(first)).toContainText('the page and the 1 file that it loads');
  await crawl(first);
  await expect
    .poll(() => treeOf(first))
    .toMatchObject({ '/project/two': expect.stringContaining('Redirect') });
  await replaceText(first, `${RULES}# mine\n`);
  await expect(first.getByText('Saved in this browser')).toBeVisible();

  const second = await clickBookmark(page, code);
  await expect(dialog(second)).toContainText('You are back in your workspace');
  // The crawl's requests went through the site's tab too, and are not among the page's files.
  await expect(dialog(second)).toContainText('the page and the 1 file that it loads');
  expect(await textOf(second)).toContain('# mine');

  await page.reload();
  await button(dialog(second), 'Crawl the site…').click();
  await button(second, 'Start the crawl').click();
  await expect(dialog(second)).toContainText('may have been reloaded or closed. Click the bookmark');
  await expect(dialog(second)).not.toContainText('Your browser does not let');
});

test('a crawl from the example starts the user’s own workspace, and the next says that the live file has changed', async ({
  page,
}) => {
  const routes = {
    '/robots.txt': RULES,
    '/project/': html('<a href=/blog/draft>Draft</a>'),
    '/blog/draft': html('<p>Draft'),
  };
  const site = await startSite(routes, { 'access-control-allow-origin': '*' });
  await open(page);
  await button(sitePane(page), 'Add URLs').click();
  await dialog(page)
    .getByRole('button', { name: /^Crawl the site/ })
    .click();
  await page.getByLabel('The site’s address').fill(`${site.origin}/project/`);
  await button(page, 'Start the crawl').click();
  await expect(page.locator('[data-path="/blog/draft"]')).toContainText('Indexable');
  await expectText(page, RULES);
  site.routes['/robots.txt'] = LATER_RULES;
  await button(page, 'Crawl again').click();
  await expect(dialog(page)).toContainText('has changed since Portero last saw it');
  await button(page, 'Go to the editor').click();
  await expect(workspaceButton(page)).toHaveText(`127.0.0.1:${site.port}`);
  await expectText(page, RULES);
});
