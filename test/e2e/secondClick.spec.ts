import { silence, startSite, stopSites } from '../support/testSite.ts';
import { button, expect, expectText, formPane, open, test } from './page.ts';

const star = (...records: string[]) => ['User-agent: *', ...records, ''].join('\n');
const dialog = (page) => page.getByRole('dialog');

async function centreOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A double click as slow as a person's: the page has answered the first click when the second comes. */
async function doubleClick(control, answered = async () => {}) {
  const { mouse } = control.page();
  await mouse.click(...(await centreOf(control)));
  await answered();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test.afterEach(stopSites);

test('on a rule’s X it deletes one rule, and on Undo it undoes twice', async ({ page }) => {
  const text = star('Disallow: /a', 'Disallow: /b', 'Disallow: /c');
  await open(page, { text });
  await expect(formPane(page)).toContainText('Kept out of');
  await page.getByLabel('Path, line 2').focus();
  await doubleClick(button(page, 'Delete the rule on line 2'));
  await expectText(page, star('Disallow: /b', 'Disallow: /c'));
  await button(page, 'Delete the rule on line 2').click();
  await expectText(page, star('Disallow: /c'));
  await doubleClick(button(page.getByRole('banner'), 'Undo'));
  await expectText(page, text);
});

test('on a fix it applies that fix alone', async ({ page }) => {
  await open(page, { text: star('Disallow: a/', 'Disallow: b/', 'Disallow: c/') });
  const panel = page.locator('#review-panel');
  await doubleClick(button(panel, 'Start with a slash').first(), () =>
    expect(panel).not.toContainText('/a/'),
  );
  await expectText(page, star('Disallow: /a/', 'Disallow: b/', 'Disallow: c/'));
});

test('on New it makes one workspace, and on a bin it confirms nothing', async ({ page }) => {
  await open(page, { text: star('Disallow: /mine') });
  const list = dialog(page).locator('th strong');
  await page.getByRole('button', { name: /^Workspace/ }).click();
  await button(page, 'New empty file').dblclick();
  await expect(dialog(page)).toBeHidden();
  await page.getByRole('button', { name: /^Workspace/ }).click();
  await expect(list).toHaveCount(2);

  await doubleClick(button(page, 'Delete Test'));
  await button(dialog(page), 'Cancel').click();
  await expect(list).toHaveCount(2);
});

test('on Fetch it does not cancel', async ({ page }) => {
  const site = await startSite({ '/robots.txt': silence });
  await open(page, { text: '' });
  await button(page, 'Open').click();
  await button(page, 'From a live site').click();
  await page.getByLabel('The site’s address').fill(site.origin);
  await doubleClick(button(page, 'Fetch'), () => expect(button(page, 'Cancel')).toBeVisible());
  await expect(dialog(page)).toContainText('Fetching robots.txt');
});

test('on Apply it reaches nothing that lay beneath', async ({ page }) => {
  await open(page, { text: star('Disallow: /a') });
  await button(page, 'AI policy').click();
  await dialog(page).getByRole('switch').first().click({ force: true });
  await expect(button(dialog(page), 'Apply')).toBeEnabled();
  await doubleClick(button(dialog(page), 'Apply'), async () => {
    await expect(dialog(page)).toBeHidden();
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ['mousedown', 'click'])
        document.addEventListener(type, () => window.heard.push(type));
    });
  });
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test('in a field it still selects a word', async ({ page }) => {
  await open(page, { text: star('Disallow: /abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz/x') });
  await doubleClick(formPane(page).getByLabel('Path, line 2'));
  await page.keyboard.type('y');
  await expectText(page, star('Disallow: /y/x'));
});
