import { button, editor, expect, expectText, formPane, open, test } from './page.ts';

const TWO_GROUPS = 'User-agent: *\nDisallow: /ab # why\n\nUser-agent: GPTBot\nDisallow: /\n';
const path = (page, line) => formPane(page).getByLabel(`Path, line ${line}`, { exact: true });

async function pick(page, trigger, typed) {
  await button(formPane(page), trigger).first().click();
  await page.getByLabel('Search, or type any name').fill(typed);
  await page
    .getByRole('option', { name: new RegExp(`^${typed}`) })
    .first()
    .click();
}

test('typing keeps the focus and the caret, and cannot leave its rule', async ({ page }) => {
  await open(page, { text: TWO_GROUPS });
  await path(page, 2).press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('x#y z');
  await expectText(page, TWO_GROUPS.replace('/ab', '/ax%23y%20zb'));

  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await expect(path(page, 2)).toBeFocused();
  await page.keyboard.insertText('https://example.com/new?q=1');
  await expectText(page, TWO_GROUPS.replace('/ab', '/new?q=1'));

  await page.keyboard.insertText('\nAllow: /');
  await expect(path(page, 2)).toHaveValue(/^\/new\?q=1.*Allow/);
  await expect(editor(page).locator('.cm-line')).toHaveCount(6);
});

test('typing in the form opens no suggestions in the text', async ({ page }) => {
  await open(page, { text: 'User-agent: *\nDisallow: /ab', paths: ['/docs/a.html'] });
  const suggestions = page.locator('.cm-tooltip-autocomplete');
  await path(page, 2).fill('/');
  await expect(async () => {
    await editor(page).press('Control+Space');
    await expect(suggestions).toBeVisible({ timeout: 500 });
  }).toPass();
  await page.keyboard.press('Escape');
  await path(page, 2).fill('/d');
  await page.waitForTimeout(700);
  await expect(suggestions).toBeHidden();
});

test('form and text share one undo history', async ({ page }) => {
  await open(page, { text: TWO_GROUPS });
  await formPane(page).getByLabel('Block or allow, line 2').selectOption('allow');
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type('# end');
  await path(page, 2).press('ControlOrMeta+z');
  await expectText(page, TWO_GROUPS.replace('Disallow: /ab', 'Allow: /ab'));
  await editor(page).press('ControlOrMeta+z');
  await expectText(page, TWO_GROUPS);
  await button(page, 'Redo').click();
  await expect(formPane(page).getByLabel('Block or allow, line 2')).toHaveValue('allow');
});

test('a file can be built from nothing in the form', async ({ page }) => {
  await open(page, { text: '' });
  await button(page, 'Add a rule for all crawlers').click();
  await page.keyboard.type('/a/\n/b/');
  await page.keyboard.press('Alt+ArrowUp');
  await expect(path(page, 2)).toBeFocused();

  await button(page, 'Build a rule').click();
  await page.getByRole('radio', { name: /A query parameter/ }).check();
  await page.getByLabel('Parameter name').fill('sort');
  await page.keyboard.press('Enter');
  await expect(path(page, 4)).toBeFocused();
  await expect(formPane(page)).toContainText('When sort follows another parameter');

  await pick(page, 'Add crawler', 'MyOwnBot');
  await button(page, 'Add Crawl-delay').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('2');
  await pick(page, 'Add group', 'GPTBot');
  await page.keyboard.type('/');
  await button(page, 'Add sitemap').click();
  await page.keyboard.type('https://example.com/map.xml');
  await expectText(
    page,
    `User-agent: *
User-agent: MyOwnBot
Disallow: /b/
Disallow: /a/
Disallow: /*?sort=
Disallow: /*&sort=
Crawl-delay: 2

User-agent: GPTBot
Disallow: /

Sitemap: https://example.com/map.xml
`,
  );
});

test('rules and groups can be duplicated, moved and deleted without merging groups', async ({ page }) => {
  await open(page, {
    text: 'User-agent: *\nDisallow: /a\nDisallow: /b\n\nUser-agent: GPTBot\nDisallow: /\n',
  });
  const choose = async (menu, item) => {
    await button(page, menu).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  await button(page, 'Move or duplicate the rule on line 2').dragTo(
    button(page, 'Move or duplicate the rule on line 3'),
  );
  await expect(path(page, 2)).toHaveValue('/b');
  await button(page, 'Delete the rule on line 3').click();
  await button(page, 'Delete the rule on line 2').click();
  await expectText(page, 'User-agent: *\nDisallow:\n\nUser-agent: GPTBot\nDisallow: /\n');

  await choose('Actions for the group on line 1', 'Move down');
  await expect(button(page, 'Actions for the group on line 4')).toBeFocused();
  await choose('Actions for the group on line 1', 'Duplicate');
  await choose('Move or duplicate the rule on line 2', 'Duplicate');
  await choose('Actions for the group on line 5', 'Delete group');
  await expectText(page, 'User-agent: GPTBot\nDisallow: /\nDisallow: /\n\nUser-agent: *\nDisallow:\n');
});

test('a file of 30,000 rules shows a screenful of rows, and follows the caret to its end', async ({
  page,
}) => {
  const rules = Array.from({ length: 30_000 }, (_, index) => `Disallow: /${index}/`);
  await open(page, { text: ['User-agent: *', ...rules].join('\n') });
  await editor(page).press('ControlOrMeta+End');
  await expect(path(page, 30_001)).toBeInViewport();
  await path(page, 30_001).fill('/last/');
  await expect(editor(page)).toContainText('Disallow: /last/');
  expect(await formPane(page).getByRole('textbox').count()).toBeLessThan(50);
});
