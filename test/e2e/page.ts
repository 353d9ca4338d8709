import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { sourceOfPaths } from '../../src/site/sources/source.ts';
import { writeLink } from '../../src/workspace/link.ts';
import { packSource } from '../../src/workspace/packSource.ts';
import { newWorkspace } from '../../src/workspace/workspace.ts';

export { expect };

/** Fails any test in which the page throws or breaks its Content-Security-Policy. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ page }, use) => {
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const editor = (page: Page) => page.locator('#pane-text .cm-content');
export const formPane = (page: Page) => page.locator('#pane-form');
export const sitePane = (page: Page) => page.locator('#pane-site');
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Chooses an item of the menu of the group that starts on a line. */
export async function groupAction(page: Page, line: number, item: string) {
  await button(page, `Actions for the group on line ${line}`).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Opens the page on the example or, given any field, on that workspace. `paths` become its URLs. */
export async function open(page: Page, { paths = [], ...fields } = {}) {
  const sources = paths.length > 0 ? [packSource(sourceOfPaths('paths.txt', 'list', paths))] : [];
  const isExample = sources.length === 0 && Object.keys(fields).length === 0;
  const link = isExample ? null : await writeLink(newWorkspace({ name: 'Test', sources, ...fields }));
  await page.goto(link ? `./#${link.fragment}` : './');
  await expect(editor(page)).toBeAttached();
}

/** The editor's lines. Only what is on or near the screen is there, so it suits short files. */
export const textOf = (page: Page) =>
  editor(page).evaluate((content) =>
    [...content.querySelectorAll('.cm-line')]
      .map((line) => (line.querySelector('.cm-placeholder') ? '' : line.textContent))
      .join('\n'),
  );

export const expectText = (page: Page, text: string) => expect.poll(() => textOf(page)).toBe(text);

export async function replaceText(page: Page, text: string) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** The name and bytes of the file that an action downloads. It closes the steps that follow a first robots.txt. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  if (download.suggestedFilename() === 'robots.txt') {
    const later = page.getByRole('button', { name: /^(Later|Más tarde)$/ });
    await expect(later.or(page.getByText(/^(Downloaded|Descargado)\. /))).toBeVisible();
    if (await later.isVisible()) await later.click();
  }
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Runs axe on the page as it is, in both themes. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
    expect(
      violations.map(({ id, nodes }) => ({ id, colorScheme, nodes: nodes.map(({ html }) => html) })),
    ).toEqual([]);
  }
}

/** The row of the site tree with that name. */
export const row = (page: Page, name: string) =>
  page.getByRole('treeitem').filter({ has: page.getByText(name, { exact: true }) });

export async function openFile(page: Page, name: string, buffer: Buffer) {
  if (!(await page.getByRole('dialog').isVisible())) await button(page, 'Open').click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name, buffer, mimeType: 'text/plain' });
}

/** An address in a profile that has never seen Portero. */
export async function freshPage(browser, address: string): Promise<Page> {
  const page = await (await browser.newContext()).newPage();
  await page.goto(address);
  return page;
}

/** Drops files or folders from the disk, as a file manager does. */
export async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const step of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type: step, x: 700, y: 300, data });
  }
}
