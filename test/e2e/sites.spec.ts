import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { tokensOf } from '../../src/crawlers/aiPurposes.ts';
import { matcherFor, parse } from '../../src/index.ts';
import { button, downloaded, drop, expect, expectAccessible, open, test } from './page.ts';

const dialog = (page) => page.getByRole('dialog');
const siteRow = (page, name) =>
  dialog(page)
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name }) });

const DRIFTS = [
  '',
  '\nUser-agent: GPTBot\nDisallow: /\n',
  '\nUser-agent: CCBot\nUser-agent: PerplexityBot\nDisallow: /\n',
  '\nUser-agent: ClaudeBot\nAllow: /\n',
  '\nUser-agent: OAI-SearchBot\nDisallow: /\n\nUser-agent: Google-Extended\nDisallow: /news/\n',
];
const HOSTS = Array.from({ length: 20 }, (_, at) => `site${at + 1}.test`);

function folderWith(outputDir: string, files: Record<string, string>) {
  const folder = join(outputDir, 'sites');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

async function zipped(page) {
  const { bytes } = await downloaded(page, () => button(dialog(page), 'Download ZIP').click());
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, data]) => [name, strFromU8(data)]));
}

test('twenty drifted hosts come to one AI policy in under ten clicks, and one Undo takes it back', async ({
  page,
}, { outputDir }) => {
  const files = Object.fromEntries(
    HOSTS.map((host, at) => [
      `${host}/robots.txt`,
      `User-agent: *\nDisallow: /cart/\n${DRIFTS[at % DRIFTS.length]}`,
    ]),
  );
  await open(page);
  await page.evaluate(() => {
    const counter = document.documentElement.dataset;
    addEventListener('pointerdown', () => (counter.clicks = `${counter.clicks ?? ''}.`), true);
  });
  await drop(page, [folderWith(outputDir, files)]);
  await expect(dialog(page)).toContainText('20 selected');
  await expect(
    siteRow(page, 'site7.test').getByRole('cell', { name: 'site2.test', exact: true }),
  ).toBeVisible();

  await button(dialog(page), 'AI policy…').click();
  await page.getByRole('radiogroup', { name: 'Training' }).getByLabel('Block').click();
  await page.getByRole('radiogroup', { name: 'AI search and answers' }).getByLabel('Allow').click();
  await page.getByLabel('Remove my own lines too').click();
  await button(page, 'Apply to 20 sites').click();
  await expect(dialog(page).getByRole('cell', { name: 'site1.test', exact: true })).toHaveCount(19);
  const changed = await zipped(page);
  expect((await page.locator('html').getAttribute('data-clicks'))!.length).toBeLessThan(10);

  expect(Object.keys(changed).sort()).toEqual(Object.keys(files).sort());
  for (const text of Object.values(changed)) {
    const allows = (agent: string) => matcherFor(parse(text), agent)('/news/a').allowed;
    expect(tokensOf('ai-training').filter(allows)).toEqual([]);
    expect(['Googlebot', ...tokensOf('ai-search')].every(allows)).toBe(true);
  }

  await page.getByRole('button', { name: 'Undo' }).last().click();
  await expect(page.getByText('Undid the change on 20 sites.')).toBeVisible();
  await expect(dialog(page).getByRole('cell', { name: 'site1.test', exact: true })).toHaveCount(3);
  expect(await zipped(page)).toEqual(files);
});

test('a closed host stands out, a second drop adds nothing, and a block shows its cost on each site', async ({
  page,
}, { outputDir }) => {
  const source = "export default () => ({ rules: { userAgent: '*', disallow: ['/api/'] } });\n";
  const folder = folderWith(outputDir, {
    'staging/public/robots.txt': 'User-agent: *\r\nDisallow: /\r\n',
    'shop/src/app/robots.ts': source,
    'news.test.txt': 'User-agent: *\nDisalow: /a\n',
  });
  await open(page, { name: 'Mine', text: 'User-agent: *\nDisallow: /a\n' });
  for (const _time of [1, 2]) {
    await page.keyboard.press('Escape');
    await drop(page, [folder]);
    await expect(dialog(page).locator('th strong')).toHaveText(['Mine', 'news.test', 'shop', 'staging']);
  }
  await expect(siteRow(page, 'staging')).toContainText(/shut out/i);
  await expect(siteRow(page, 'news.test')).toContainText(/1 (error|warning)/);
  await expectAccessible(page);

  await page.getByLabel('Select all').click();
  await button(dialog(page), 'Block…').click();
  await page.getByRole('radio', { name: /whole site/i }).click();
  await expect(dialog(page).getByRole('listitem').filter({ hasText: 'shop' })).toContainText(
    'Search engines become blocked',
  );
  await expect(dialog(page)).toContainText('Nothing to change: staging.');
  await page
    .getByRole('radio', { name: /folder/i })
    .first()
    .click();
  await dialog(page).getByRole('textbox').fill('/drafts/');
  await expect(dialog(page)).toContainText('Disallow: /drafts/');
  await expectAccessible(page);
  await button(page, 'Apply to 3 sites').click();
  await expect(page.getByText('Changed 3 sites.')).toBeVisible();
  expect(await zipped(page)).toMatchObject({
    'mine/robots.txt': 'User-agent: *\nDisallow: /a\nDisallow: /drafts/\n',
    'shop/robots.ts': source.replace("'/api/'", "'/api/', '/drafts/'"),
    'staging/robots.txt': 'User-agent: *\r\nDisallow: /\r\n',
  });
});
