import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { BROWSER_ARGS, findWholeBrowser } from '../../scripts/browser.js';
import { corpusPath } from '../support/files.ts';
import { agentLines } from '../support/robotsTexts.ts';
import { hostFolder } from '../support/staticHost.js';
import { accessLogOf, crawlExportOf, distinctUrls, gazette, percentile, typical } from './inputs.ts';

const KEY_PRESSES = 100;
const KEY_GAP_MS = 120;
const EDITS = 9;
const IDLE_MS = 30_000;

/** Notes, for each key press, when the frame after it had been painted and when the tree, table or map, and the overview with its bars, had caught up. */
const PROBE = `
  window.probe = { paints: [], tree: [], overview: [] };
  let pressedAt = 0;
  addEventListener('keydown', ({ timeStamp }) => { pressedAt = timeStamp; }, true);
  addEventListener('input', () => {
    const start = pressedAt;
    requestAnimationFrame(() => scheduler.postTask(() => probe.paints.push(performance.now() - start), { priority: 'user-blocking' }));
  }, true);
  new MutationObserver((changes) => {
    const isDone = ({ target }) => target.id === 'site-body' && target.ariaBusy !== 'true';
    if (changes.some(isDone)) probe.tree.push(performance.now() - pressedAt);
    const isBusy = document.querySelector('#overview[aria-busy=true], #overview [aria-busy=true]');
    if (!isBusy && changes.some(({ target }) => target.closest('#overview'))) probe.overview.push(performance.now() - pressedAt);
  }).observe(document, { subtree: true, attributeFilter: ['aria-busy'] });
`;

async function settled(page, pauseMs = 0) {
  await page.waitForTimeout(pauseMs);
  await page.locator('#site-body:not([aria-busy=true])').waitFor();
}

async function keyToPaint(page): Promise<number> {
  await settled(page, 3000);
  await page.evaluate('probe.paints = []');
  for (let press = 0; press < KEY_PRESSES; press++) {
    await page.keyboard.press('abcdefg'[press % 7]);
    // Every tenth pause is long enough for the work that waits for one to start.
    await page.waitForTimeout(press % 10 === 9 ? 500 : KEY_GAP_MS);
  }
  const paints = await page.evaluate('probe.paints');
  if (paints.length !== KEY_PRESSES) throw new Error(`Saw ${paints.length} of ${KEY_PRESSES} key presses.`);
  return Math.round(percentile(paints, 0.95));
}

async function editToTree(page, view = 'tree'): Promise<number> {
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await settled(page, 2000);
    await page.evaluate(`probe.${view} = []`);
    await page.keyboard.press('x');
    await page.waitForFunction((name) => globalThis.probe[name].length > 0, view, { polling: 100 });
    times.push(await page.evaluate(`probe.${view}[0]`));
  }
  return Math.round(percentile(times, 0.5));
}

/** As `editToTree`, for the table and then the map. It leaves the tree shown and the caret in the text. */
async function editToOtherViews(page): Promise<number[]> {
  const times = [];
  for (const name of ['Table', 'Map', 'Tree']) {
    await page.getByRole('tab', { name, exact: true }).click();
    await page.locator('.cm-content').focus();
    if (name !== 'Tree') times.push(await editToTree(page));
  }
  return times;
}

/** Zero for a process that has ended. */
function megabytesOf(processId: number): number {
  const file = `/proc/${processId}/status`;
  const status = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return (Number(/RssAnon:\s+(\d+)/.exec(status)?.[1] ?? 0) * 1024) / 1e6;
}

/** Megabytes of private memory in the page's process, which its workers share, and in the browser's, which holds blobs. Linux only. */
async function watchMemory(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const largestOf = (type) =>
    Math.max(...processInfo.filter((process) => process.type === type).map(({ id }) => megabytesOf(id)));
  const browserAtStart = largestOf('browser');
  // Chromium has renderers of its own, which stay small.
  const now = () => Math.round(largestOf('renderer') + largestOf('browser') - browserAtStart);
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, now())), 100).unref();
  /** Since the last time it was asked. */
  const takePeak = () => {
    const highest = peak;
    peak = 0;
    return highest;
  };
  return { now, peak: takePeak, stop: () => clearInterval(timer) };
}

async function pick(page, folder: string, name: string, content) {
  writeFileSync(join(folder, name), content);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(join(folder, name));
}

/** Returns the time from the picker until the tree has the source. */
async function addSource(page, folder: string, name: string, content: string): Promise<number> {
  await pick(page, folder, name, content);
  const start = performance.now();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: `Remove ${name}` })
    .waitFor();
  await settled(page);
  const took = Math.round(performance.now() - start);
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).first().click();
  return took;
}

/** Puts the caret at the end of the first rule that starts in some way and that the crawler follows. */
async function enterRule(page, start: RegExp) {
  const rule = page.locator('.cm-line:not(.cm-robots-inactive)', { hasText: start }).first();
  while (!(await rule.isVisible())) await page.locator('.cm-content').press('PageDown');
  await rule.click();
  await page.keyboard.press('End');
}

async function measure(address: string, { work, text, urls }) {
  const folder = mkdtempSync(join(tmpdir(), 'portero-bench-'));
  const options = {
    executablePath: findWholeBrowser(),
    args: BROWSER_ARGS,
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
  };
  // A profile on disk, as a user has: a private one would keep its storage in memory.
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
    ...options,
    serviceWorkers: 'block',
  });
  try {
    const [page] = context.pages();
    page.setDefaultTimeout(120_000);
    await page.addInitScript(PROBE);
    await page.goto(address);
    await settled(page);
    const memory = process.platform === 'linux' ? await watchMemory(context.browser()) : null;
    if (text) {
      await pick(page, folder, 'robots.txt', text);
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
    }
    let importMs = null;
    if (urls) {
      importMs = await addSource(page, folder, 'crawl.csv', crawlExportOf(urls));
      await addSource(page, folder, 'access.log', accessLogOf(urls));
      // A log opens Traffic over the text.
      await page.getByRole('tab', { name: /^Problems/ }).click();
      const expand = page.getByRole('button', { name: 'Expand robots.txt' });
      if (await expand.isVisible()) await expand.click();
    }
    await settled(page, 5000);
    const loadedMb = memory?.now();
    const loadPeakMb = memory?.peak();

    let wildcardTreeMs = null;
    if (urls || !text) {
      await enterRule(page, /^Disallow: \/\*/);
      wildcardTreeMs = await editToTree(page);
    }
    await enterRule(page, /^Disallow: \/[^*]+$/);
    const treeMs = await editToTree(page);
    const overviewMs = await editToTree(page, 'overview');
    const [tableMs, mapMs] = urls ? await editToOtherViews(page) : [null, null];
    const textMs = await keyToPaint(page);
    await page.locator('#pane-form [aria-current] input').press('End');
    const formMs = await keyToPaint(page);
    memory?.stop();
    // Chromium hands back its garbage once a page has been idle for a while. That matters for the largest site.
    if (urls?.length === 1_000_000) await page.waitForTimeout(IDLE_MS);
    return {
      work,
      textMs,
      formMs,
      treeMs,
      overviewMs,
      tableMs,
      mapMs,
      wildcardTreeMs,
      importMs,
      loadedMb,
      loadPeakMb,
      typingPeakMb: memory?.peak(),
      endMb: memory?.now(),
    };
  } finally {
    await context.close();
    rmSync(folder, { recursive: true });
  }
}

export async function benchPage(only = process.env.WORK) {
  const site = (workload, count) => () => ({ text: workload.text, urls: distinctUrls(workload, count) });
  const real = (name) => () => ({ text: readFileSync(corpusPath(name)) });
  const works = {
    example: () => ({}),
    'typical, 50,000': site(typical(), 50_000),
    'gazette, 50,000': site(gazette(), 50_000),
    'gazette, 1,000,000': site(gazette(), 1_000_000),
    '5,000 agents': () => ({ text: `User-agent: *\n${agentLines(5000)}Disallow: /a\nDissallow: /b\n` }),
    ...(process.env.CORPUS && {
      wikipedia: real('robots/typical/en.wikipedia.org.txt'),
      oracle: real('robots/unusual/docs.oracle.com.txt'),
    }),
  };
  const { server, url } = await hostFolder(process.env.DIST ?? 'dist');
  const results = [];
  try {
    for (const [work, make] of Object.entries(works)) {
      if (!only || only.split(';').includes(work)) results.push(await measure(url, { work, ...make() }));
    }
  } finally {
    server.close();
  }
  return results;
}
