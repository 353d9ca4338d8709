import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { BROWSER_ARGS, findWholeBrowser } from '../../scripts/browser.js';
import { corpusPath } from '../support/files.ts';
import { shopLog } from '../support/shopLog.ts';
import { hostFolder } from '../support/staticHost.js';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** Oracle's file is past the size limit, where edits are refused; its start is as large as a file that takes them gets. */
const SIZES = { whole: Infinity, 'first 480 kB': 480_000 };
const PAUSE_MS = 1200;

/** Notes the longest gap between the ticks of a short timer, which is how long the page's thread was held. */
const PROBE = `
  window.longestHold = 0;
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    longestHold = Math.max(longestHold, now - last);
    last = now;
  }, 4);
`;

const button = (scope, name) => scope.getByRole('button', { name, exact: true }).first();

/** Playwright's own search for an element runs on the page's thread, so it is left out of the measure. */
async function press(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const page = locator.page();
  await page.evaluate(() =>
    new Promise((resolve) => setTimeout(resolve, 50)).then(() => (globalThis.longestHold = 0)),
  );
  await page.mouse.click(x + width / 2, y + height / 2);
}

const fromButton = (name) => (page) => press(button(page, name));
const fromPanel = (tab, open) => async (page) => {
  await page.getByRole('tab', { name: tab }).click();
  await settled(page);
  await open(page);
};
const fromMenu = (menu, name) => async (page) => {
  await button(page, menu).click();
  await press(page.getByRole('menuitem', { name }));
};
const fromTools = (name) => fromMenu('Tools', name);
const check = (role, name) => (dialog) => press(dialog.getByRole(role, { name }).first());
const type = (text) => async (dialog) => {
  await press(dialog.getByRole('textbox').first());
  await dialog.page().keyboard.type(text, { delay: 60 });
};

const buildRule = (page) => press(button(page, 'Block or allow…'));

async function addEditLogAndCheck(page) {
  await page.locator('.cm-content').press('Control+Home');
  await page.keyboard.insertText('User-agent: *\nDisallow: /shop/\n');
  await button(page, 'Open').click();
  const log = {
    name: 'access.log',
    mimeType: 'text/plain',
    buffer: Buffer.from([...shopLog(20_000, 2000)].join('')),
  };
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(log);
  await button(page, 'Remove access.log').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: /^Checks/ }).click();
  await page.getByRole('textbox', { name: 'URL or path' }).fill('/shop/boots/');
  await page.keyboard.press('Enter');
  await settled(page);
}

async function downloadReport(page) {
  await Promise.all([page.waitForEvent('download'), fromTools('Download a report')(page)]);
}

async function blockParameter(page) {
  await button(page.locator('#pane-review'), 'Parameters').click();
  await page.getByRole('checkbox', { name: 'color' }).check();
  await press(button(page, 'Block 1 parameter…'));
}

/** How to open each dialog, what to do in it, and the button that applies its edit. */
const DIALOGS = {
  'AI policy': {
    open: fromButton('AI policy'),
    steps: [
      check('switch', /^Training/),
      check('checkbox', /^Also state/),
      check('radio', 'Chosen folders'),
      type('/news/'),
      check('radio', 'The whole site'),
    ],
    apply: 'Apply',
  },
  'Block or allow': {
    open: buildRule,
    steps: [type('/news/'), check('radio', /^All crawlers/)],
    apply: 'Apply',
  },
  Templates: {
    open: fromButton('Templates'),
    steps: [
      (dialog) => press(dialog.getByText('WordPress', { exact: true }).locator('visible=true').first()),
    ],
    apply: 'Merge into the file',
  },
  Tidy: { open: fromTools('Tidy the file'), apply: /^Tidy/ },
  'Remove from search': {
    open: fromTools('Remove from search'),
    steps: [type('/cd/'), check('radio', /^Out of results/), check('radio', /^Private/)],
  },
  Share: { open: fromButton('Share') },
  Open: { open: fromButton('Open') },
  Workspaces: { open: fromButton(/^Workspaces/) },
  'Add URLs': { open: fromButton('Add URLs') },
  Guide: { open: fromButton('Guide') },
  'humans.txt': { open: fromTools('humans.txt') },
  Publish: { open: fromTools('How to publish') },
  'Compare with live': { open: fromTools('Compare with live') },
  Start: { open: fromTools('Start my robots.txt') },
  Shortcuts: { open: fromMenu('Language and theme', 'Keyboard shortcuts') },
  Crawl: { open: fromMenu('Site actions', 'Crawl the site') },
  'About a crawler': { open: fromMenu('Site actions', /^About/) },
  'Live site': { open: fromButton('Open'), steps: [check('button', /live/i)] },
  // The rest need an edit, a log and a check.
  Report: { prepare: addEditLogAndCheck, open: downloadReport, isDialog: false },
  Download: { open: fromButton('Download') },
  Versions: { open: fromPanel(/^Changes/, fromButton('Earlier versions')) },
  'Fix a check': { open: fromPanel(/^Checks/, fromButton('Fix robots.txt…')), apply: 'Apply' },
  'Block a visitor': {
    open: fromPanel('Traffic', fromMenu('Actions for AhrefsBot', /^Block /)),
    apply: 'Apply',
  },
  'Refuse a visitor': { open: fromPanel('Traffic', fromMenu('Actions for AhrefsBot', /^Refuse /)) },
  Parameters: { open: fromPanel('Traffic', blockParameter), apply: 'Apply' },
};

async function settled(page) {
  await page.waitForTimeout(PAUSE_MS);
  while (await page.evaluate('document.querySelector("[aria-busy=true]") !== null'))
    await page.waitForTimeout(200);
}

async function longestHoldIn(page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate('longestHold = 0');
  await work();
  await settled(page);
  return Math.round(await page.evaluate('longestHold'));
}

async function measure(page, { prepare = null, open, isDialog = true, steps = [], apply = null }) {
  const dialog = page.getByRole('dialog');
  await prepare?.(page);
  const openMs = await longestHoldIn(page, () => open(page));
  if (!isDialog) return { openMs, useMs: null, closeMs: null };
  await dialog.waitFor();
  let useMs = null;
  for (const step of steps) useMs = Math.max(useMs, await longestHoldIn(page, () => step(dialog)));
  const applies = apply !== null && (await button(dialog, apply).isEnabled());
  const closeMs = await longestHoldIn(page, () =>
    applies ? press(button(dialog, apply)) : page.keyboard.press('Escape'),
  );
  await dialog.waitFor({ state: 'hidden' });
  if (applies) await button(page.getByRole('banner'), 'Undo').click();
  await settled(page);
  return { openMs, useMs, closeMs };
}

async function measureAll(file: string, buffer: Buffer, only = process.env.WORK) {
  const { server, url } = await hostFolder(process.env.DIST ?? 'dist');
  const browser = await chromium.launch({ executablePath: findWholeBrowser(), args: BROWSER_ARGS });
  const names = Object.keys(DIALOGS).filter((name) => !only || only.split(';').includes(name));
  const rounds = new Map(names.map((name) => [name, []]));
  try {
    // A new page each time, so that every round loads each dialog's code afresh.
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage({
        viewport: { width: 1440, height: 900 },
        locale: 'en-GB',
        serviceWorkers: 'block',
      });
      page.setDefaultTimeout(60_000);
      await page.addInitScript(PROBE);
      await page.goto(url);
      await button(page, 'Open').click();
      await page
        .getByRole('dialog')
        .locator('input[type=file]')
        .setInputFiles({ name: 'robots.txt', mimeType: 'text/plain', buffer });
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
      await settled(page);
      for (const [name, results] of rounds) results.push(await measure(page, DIALOGS[name]));
      await page.close();
    }
  } finally {
    await browser.close();
    server.close();
  }
  const median = (results, key) =>
    results.map((each) => each[key]).sort((a, b) => a - b)[results.length >> 1];
  return Array.from(rounds, ([dialog, results]) => ({
    file,
    dialog,
    ...Object.fromEntries(['openMs', 'useMs', 'closeMs'].map((key) => [key, median(results, key)])),
  }));
}

/** The longest hold on the page's thread while each dialog opens, is used, and closes or applies its edit. */
export async function benchDialogs() {
  const oracle = readFileSync(corpusPath('robots/unusual/docs.oracle.com.txt'));
  const results = [];
  for (const [file, bytes] of Object.entries(SIZES)) {
    const end = bytes < oracle.length ? oracle.lastIndexOf('\n', bytes) : oracle.length;
    results.push(...(await measureAll(file, oracle.subarray(0, end))));
  }
  return results;
}
