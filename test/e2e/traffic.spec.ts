import { readFileSync } from 'node:fs';
import { matcherFor, parse } from '../../src/index.ts';
import { casePath } from '../support/files.ts';
import { shopLog } from '../support/shopLog.ts';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  open,
  replaceText,
  sitePane,
  test,
  textOf,
} from './page.ts';

const LIVE = 'User-agent: *\nDisallow: /cart\n\nUser-agent: GPTBot\nDisallow: /\n';
const LINES = [...shopLog(3000, 60)];
const CLICKS = {
  '/': 900,
  '/product/item-1': 120,
  '/shop/boots/': 75,
  '/shop/boots/?page=2': 6,
  '/brands/acme?color=red': 41,
};

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const LOG = file('access.log', LINES.join(''));
const RANGES = file('googlebot.json', readFileSync(casePath('googlebot.json')));
const SEARCH_CONSOLE = file(
  'Pages.csv',
  `Top pages,Clicks,Impressions,CTR,Position\n${Object.entries(CLICKS)
    .map(([path, clicks]) => `https://shop.example${path},${clicks},5000,2%,4.1\n`)
    .join('')}`,
);

const linesWith = (pattern) => LINES.filter((line) => pattern.test(line)).length;
const figure = (number) => number.toLocaleString('en');
const dialog = (page) => page.getByRole('dialog');
const review = (page) => page.locator('#pane-review');
const visitor = (page, name) =>
  review(page)
    .getByRole('row')
    .filter({ has: button(page, name) });

async function add(page, files) {
  await button(sitePane(page), 'Add URLs').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose files').click(),
  ]);
  await chooser.setFiles(files);
}

async function openShop(page, files) {
  await open(page, { text: LIVE, baseline: { text: LIVE, lineEnding: 'LF' } });
  await add(page, files);
  await expect(button(page, 'Remove access.log')).toBeVisible();
  await page.keyboard.press('Escape');
}

test("from a shop's log and clicks to a file that stops the facet requests and loses no click", async ({
  page,
}) => {
  await openShop(page, [LOG, SEARCH_CONSOLE]);
  await expect(visitor(page, 'GPTBot').getByRole('cell').nth(5)).toHaveText(
    figure(linesWith(/GET (?!\/robots).*GPTBot/)),
  );
  await expect(visitor(page, 'ClaudeBot')).toContainText('answered 401, 403 or 429');
  await expectAccessible(page);

  await review(page)
    .getByRole('button', { name: /^Block all/ })
    .click();
  const saved = linesWith(/GET \S*[?&](color|size|sort|q)=(?!2 )(?!.*GPTBot)/);
  await expect(dialog(page)).toContainText(
    `This saves ${figure(saved)} crawler requests; blocks no page with clicks`,
  );
  await button(dialog(page), 'Apply').click();
  await expect(review(page)).not.toContainText(/Filters: size|Block all/);

  const { bytes } = await downloaded(page, () => button(page.getByRole('banner'), 'Download').click());
  const verdictOf = matcherFor(parse(bytes.toString()), 'Googlebot');
  const facets = LINES.flatMap((line) => /GET (\/shop\S*[?&](?:color|size)=\S*)/.exec(line)?.[1] ?? []);
  expect(facets.length).toBeGreaterThan(400);
  expect(facets.filter((path) => verdictOf(path).allowed)).toEqual([]);
  expect(
    [...Object.keys(CLICKS), '/assets/logo.png?size=2'].filter((path) => !verdictOf(path).allowed),
  ).toEqual([]);
});

test('a log leads to Traffic, where a small screen shows suggestions and crawlers at once', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openShop(page, [LOG]);
  await expect(review(page).getByRole('button', { name: /^Block all/ })).toBeInViewport();
  for (const name of ['Googlebot', 'GPTBot', 'bingbot', 'AhrefsBot'])
    await expect(visitor(page, name)).toBeInViewport();
});

test('ranges that come after a log check it, and after a reload ask for it again', async ({ page }) => {
  await openShop(page, [LOG]);
  const [real, forged] = [linesWith(/^66\.249/), linesWith(/^203\.0\.113/)];
  await expect(visitor(page, 'Googlebot')).not.toContainText('verified');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();

  await add(page, [RANGES]);
  await expect(dialog(page)).toContainText('cannot check access.log afterwards');
  await page.keyboard.press('Escape');
  await add(page, [LOG]);
  await expect(page.getByText('Replaced the older copy of access.log')).toBeVisible();
  await expect(button(page, 'Remove access.log')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(visitor(page, 'Googlebot')).toContainText(`verified · ${forged} forgeries counted apart`);
  await expect(visitor(page, 'Googlebot').getByRole('cell').nth(1)).toContainText(figure(real));

  await add(page, [file('mystery.json', '{"prefixes":[{"ipv4Prefix":"192.0.2.0/24"}]}')]);
  await button(dialog(page), 'Choose a crawler').click();
  await page.keyboard.type('GPTBot');
  await page
    .getByRole('option', { name: /^GPTBot/ })
    .first()
    .click();
  await expect(dialog(page)).toContainText(`${figure(linesWith(/GPTBot/))} requests verified, 0 forged`);
});

test('a row leads to its URLs, to blocking it and to refusing it', async ({ page }) => {
  await openShop(page, [LOG]);
  await button(review(page), 'AhrefsBot').click();
  await expect(page.getByRole('treeitem').first()).toContainText(`${linesWith(/AhrefsBot/)} requests`);

  await button(page, 'Actions for PriceWatchBot').click();
  await page.getByRole('menuitem', { name: /^Block PriceWatchBot/ }).click();
  await expect(dialog(page)).toContainText(
    `saves ${linesWith(/GET (?!\/robots|\/cart).*PriceWatchBot/)} crawler requests`,
  );
  await button(dialog(page), 'Apply').click();
  await button(page, 'Expand robots.txt').click();
  await expect.poll(() => textOf(page)).toContain('User-agent: PriceWatchBot');

  await button(page, 'Actions for bingbot').click();
  await page.getByRole('menuitem', { name: /^Refuse bingbot/ }).click();
  await expect(dialog(page)).toContainText('bingbot is a search engine’s crawler');
  await expect(dialog(page).locator('pre')).toHaveCount(0);
  await dialog(page).getByRole('checkbox').check();
  await expect(dialog(page).locator('pre')).toContainText('(bingbot)');
  await expectAccessible(page);
});

test('ticked parameters are blocked in a folder, and Download warns of lost clicks', async ({ page }) => {
  await openShop(page, [LOG, SEARCH_CONSOLE]);
  await page.getByRole('checkbox', { name: 'color' }).check();
  await button(page, 'Block 1 parameter…').click();
  await expect(dialog(page)).toContainText('blocks 1 page with 41 clicks');
  await page.getByRole('radio', { name: 'In one folder' }).check();
  await expect(dialog(page)).toContainText('blocks no page with clicks');
  await button(dialog(page), 'Apply').click();
  await button(page, 'Expand robots.txt').click();
  await expect.poll(() => textOf(page)).toContain('Disallow: /shop/*&color=');

  await replaceText(page, 'User-agent: *\nDisallow: /*?');
  await button(page.getByRole('banner'), 'Download').click();
  await expect(dialog(page)).toContainText('2 pages with 47 clicks become blocked');
  await expect(dialog(page)).toContainText('/brands/acme?color=red');
});
