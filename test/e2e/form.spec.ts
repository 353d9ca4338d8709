import {
  button,
  editor,
  expect,
  expectAccessible,
  expectText,
  formPane,
  groupAction,
  open,
  test,
} from './page.ts';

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
  await page.keyboard.type('xy z');
  await expectText(page, TWO_GROUPS.replace('/ab', '/axy%20zb'));

  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await expect(path(page, 2)).toBeFocused();
  await page.keyboard.insertText('https://example.com/new?q=1');
  await expect(formPane(page).getByRole('alert')).toContainText('Is this file for example.com?');
  await page.keyboard.press('Enter');
  await expectText(page, TWO_GROUPS.replace('/ab', '/new?q=1'));
});

test('the path field reads lists, addresses and pasted rules, or says why not', async ({ page }) => {
  await open(page, { text: 'User-agent: *\nDisallow: /a\n', origin: 'https://mysite.com' });
  await path(page, 2).press('Enter');
  await page.keyboard.type('www.mysite.com/private\n/admin/, /tmp/ # staff');
  await expect(formPane(page)).toContainText('Enter writes /admin/, /tmp/');
  await page.keyboard.type('\nAllow: /tmp/open\n');
  const written = `User-agent: *
Disallow: /a
Disallow: /private
Disallow: /admin/ # staff
Disallow: /tmp/
Allow: /tmp/open
`;
  await expect(path(page, 7)).toBeFocused();
  await expectText(page, written);

  await page.keyboard.type('pdf, doc\n');
  await expect(formPane(page).getByRole('alert')).toContainText('For a file type, write *.pdf');
  await path(page, 2).selectText();
  await page.keyboard.type('/#/cart\n');
  await expect(formPane(page).getByRole('alert').first()).toContainText('never see the part from #');
  await expectText(page, written);
  await path(page, 3).selectText();
  await page.keyboard.type('/#');
  await page.keyboard.press('Escape');
  await expectText(page, written);
  await expectAccessible(page);
});

test('typing under a line that only Google reads is refused, like the switch', async ({ page }) => {
  const text = 'User-agent: *\nDisallow: /a\nUseragent: GPTBot\nDisallow:';
  await open(page, { text });
  await path(page, 4).press('/');
  await expect(page.getByText(/Only Google can read line 3/)).toBeVisible();
  await expect(path(page, 4)).toHaveValue('');
  await expectText(page, text);
});

test('in the picker, Enter takes the best match after typing, a paste or Backspace', async ({ page }) => {
  await open(page, { text: 'User-agent: Slurp\nDisallow: /\n' });
  const search = page.getByLabel('Search, or type any name');
  await groupAction(page, 1, 'Change the crawlers');
  for (const enter of [
    () => search.pressSequentially('all'),
    async () => {
      await search.evaluate((input) => {
        Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, 'Google Images');
        input.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertFromPaste' }));
      });
    },
    async () => {
      await search.pressSequentially('GPTBotx');
      await search.press('Backspace');
    },
    () => search.pressSequentially('Googlebot-Mobile'),
    () => search.fill('CCBot, User-agent: FooBot'),
  ]) {
    await button(formPane(page), 'Add crawler').click();
    await enter();
    await search.press('Enter');
    await expect(search).toBeHidden();
  }
  const agents = ['Slurp', '*', 'Googlebot-Image', 'GPTBot', 'Googlebot-Mobile', 'CCBot', 'FooBot'].map(
    (agent) => `User-agent: ${agent}\n`,
  );
  await expectText(page, `${agents.join('')}Disallow: /\n`);
});

test('a group of 5,000 crawlers shows a few, and the one that the caret is on', async ({ page }) => {
  const agents = Array.from({ length: 5000 }, (_, index) => `User-agent: Bot${index}`);
  await open(page, { text: [...agents, 'Disallow: /'].join('\n') });
  await button(formPane(page), 'Bot0 and 4,999 more Blocks everything').click();
  await button(formPane(page), 'and 4,993 more').click();
  await expect(button(formPane(page), 'Bot45')).toBeAttached();
  await editor(page).press('ControlOrMeta+End');
  for (let up = 0; up < 3; up++) await page.keyboard.press('ArrowUp');
  await expect(button(formPane(page), 'Bot4997')).toBeAttached();
  expect(await formPane(page).getByRole('button').count()).toBeLessThan(300);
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
  await path(page, 2).click();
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

  await groupAction(page, 1, 'Build a rule');
  await page.getByRole('radio', { name: /A query parameter/ }).check();
  await page.getByLabel('Parameter name').fill('sort');
  await button(page, 'Apply').click();
  await path(page, 5).focus();
  await expect(formPane(page)).toContainText('When sort follows another parameter');

  await groupAction(page, 1, 'Change the crawlers');
  await pick(page, 'Add crawler', 'MyOwnBot');
  await groupAction(page, 1, 'Add Crawl-delay');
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
  // The overview takes its height when it arrives, which would move the rows in the middle of the drag.
  await expect(formPane(page)).toContainText('Shut out');
  await path(page, 2).click();
  await button(page, 'Move or duplicate the rule on line 2').dragTo(path(page, 3));
  await expect(path(page, 2)).toHaveValue('/b');
  await button(page, 'Delete the rule on line 3').click();
  await path(page, 2).click();
  await button(page, 'Delete the rule on line 2').click();
  await expectText(page, 'User-agent: *\nDisallow:\n\nUser-agent: GPTBot\nDisallow: /\n');

  await choose('Actions for the group on line 1', 'Move down');
  await expect(button(page, 'Actions for the group on line 4')).toBeFocused();
  await choose('Actions for the group on line 1', 'Duplicate');
  await path(page, 2).click();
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
  expect(await formPane(page).getByRole('textbox').count()).toBeLessThan(60);
});

test('a refused path leaves no empty rule, and the next click lands', async ({ page }) => {
  await open(page, { text: TWO_GROUPS });
  await button(page, 'Add rule').first().click();
  await page.keyboard.type('/#/cart');
  await button(page, 'Actions for the group on line 5').click({ delay: 150 });
  await expect(page.getByRole('menuitem', { name: 'Delete group' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(formPane(page).getByRole('alert')).toContainText('never see the part from #');
  await expectText(page, TWO_GROUPS);
  await button(page, 'Download').click();
  await expect(page.getByRole('dialog')).toContainText('is not in the file/#/cart');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Review/ })
    .click();
  await expect(path(page, 3)).toBeFocused();
});

test('an address of a host that may be another site is not written unasked', async ({ page }) => {
  await open(page, { text: TWO_GROUPS });
  await path(page, 2).fill('https://staging.shop.test/');
  await editor(page).click();
  await expect(formPane(page).getByRole('alert')).toContainText('Is this file for staging.shop.test?');
  await expectText(page, TWO_GROUPS);
});

test('the sitemap field takes a whole record, and gives each address a line', async ({ page }) => {
  await open(page, { text: 'Sitemap:' });
  await page.getByLabel('Sitemap address, line 1').fill('Sitemap: https://a.test/1.xml');
  await page.keyboard.type(' https://a.test/2.xml');
  await expectText(page, 'Sitemap: https://a.test/1.xml\nSitemap: https://a.test/2.xml');
});

test('the caret stays on its rule when another tab adds a line above', async ({ page, context }) => {
  await open(page, { text: 'User-agent: *\nDisallow: /a\nDisallow: /b' });
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  const other = await context.newPage();
  await open(other);
  await path(page, 3).press('End');
  await page.keyboard.press('ArrowLeft');
  await path(other, 2).fill('/a, /bc');
  await expectText(page, 'User-agent: *\nDisallow: /a\nDisallow: /bc\nDisallow: /b');
  await page.keyboard.type('x');
  await expectText(page, 'User-agent: *\nDisallow: /a\nDisallow: /bc\nDisallow: /xb');
});

test('a long file opens on the chosen crawler’s group, and one button blocks a folder for all', async ({
  page,
}) => {
  const shutOut = Array.from({ length: 30 }, (_, at) => `User-agent: Bot${at}\nDisallow: /`);
  const rules = Array.from({ length: 200 }, (_, at) => `Disallow: /${at}/`);
  const text = ['User-agent: Twitterbot', 'Disallow: /x/', ...shutOut, 'User-agent: *', ...rules].join('\n');
  await open(page, { text, agent: 'Googlebot' });
  await expect(button(page, 'Bot0 and 29 more Blocks everything')).toBeInViewport();
  await expect(path(page, 2)).toBeHidden();
  await path(page, 64).hover();
  await page.mouse.wheel(0, 3000);
  await expect(path(page, 64)).toBeHidden();
  await expect(button(page, 'All other crawlers (*)')).toBeInViewport();
  await expect(button(page, 'Add rule')).toBeInViewport();
  await expectAccessible(page);

  await button(page, 'Block or allow…').click();
  await page.getByRole('dialog').getByRole('textbox').fill('/drafts');
  await button(page, 'Apply').click();
  await page.getByLabel('Find a rule or a crawler').fill('drafts');
  await expect(formPane(page).getByRole('textbox')).toHaveCount(2);
  await expect(button(page, 'Twitterbot')).toBeVisible();
});
