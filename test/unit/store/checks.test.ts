import { expect, test, vi } from 'vitest';
import { addChecks, exportChecks, importChecks } from '../../../src/store/file/checkActions.ts';
import { needsDownloadWarning } from '../../../src/store/file/downloadWarning.ts';
import { problemsOf } from '../../../src/store/file/problems.ts';
import { undoText } from '../../../src/store/file/text.ts';
import { ask, retryQuestions } from '../../../src/store/questions.ts';
import { removeNodes } from '../../../src/store/site/removal.ts';
import { SiteService } from '../../../src/worker/siteService.ts';
import { fakeBrowser, finished, pass } from '../../support/fakeBrowser.ts';
import { listOf, openShop } from './support.ts';

const browser = fakeBrowser();
const countsIn = async (tab) =>
  (await finished(ask(tab.bench, tab.bench.life, 'checks', {}))).value[0].counts;

async function withListThatMustBe(kind) {
  const list = listOf('may', ['/open', '/shut']);
  const tab = await openShop(browser, { text: 'User-agent: *\nDisallow: /shut\n', sources: [list] });
  addChecks(tab.bench, [{ kind, agent: 'Googlebot', about: 'source', target: list.summary.id, name: 'may' }]);
  return tab;
}

test('a list keeps its check when a URL is taken out of it, and when that is undone', async () => {
  const tab = await withListThatMustBe('allowed');
  await finished(removeNodes(tab.bench, [{ kind: 'url', path: '/shut' }]));
  expect(await countsIn(tab)).toEqual({ holds: 1, fails: 0, unverified: 0 });
  undoText(tab.bench);
  expect(await countsIn(tab)).toEqual({ holds: 1, fails: 1, unverified: 0 });
});

test('a download is warned of a list that fails, and not of one that waits to be verified', async () => {
  const tab = await withListThatMustBe('noindex');
  expect(await finished(needsDownloadWarning(tab.bench))).toBe(true);
  await finished(removeNodes(tab.bench, [{ kind: 'url', path: '/shut' }]));
  expect(await finished(needsDownloadWarning(tab.bench))).toBe(false);
});

test('a file with a line about another site is not imported', async () => {
  const tab = await openShop(browser, { origin: 'https://a.example' });
  const file = new File(['allowed * https://a.example/\nallowed * https://b.example/'], 'ci.txt');
  expect((await finished(importChecks(tab.bench, file))).at(-1)).toContain(
    'Line 2 is about https://b.example',
  );
  expect(tab.workspace.checks).toEqual([]);
});

test('two asks for the download warning at once both get it', async () => {
  const { bench } = await withListThatMustBe('allowed');
  expect(await finished(Promise.all([needsDownloadWarning(bench), needsDownloadWarning(bench)]))).toEqual([
    true,
    true,
  ]);
});

test('a worker that fails is no pass: the download is warned, and the rest offers to try again', async () => {
  const tab = await openShop(browser);
  addChecks(tab.bench, [{ kind: 'allowed', agent: '*', about: 'url', target: '/' }]);
  expect(await finished(needsDownloadWarning(tab.bench))).toBe(false);
  const broken = vi.spyOn(SiteService.prototype, 'ask').mockRejectedValue(new Error('Out of memory'));
  expect(await finished(needsDownloadWarning(tab.bench))).toBe(true);
  retryQuestions(tab.bench);
  await pass();
  expect(problemsOf(tab.bench).getState()).toMatchObject({ failed: true, checked: null });
  await finished(exportChecks(tab.bench));
  expect(browser.downloads).toEqual([]);

  broken.mockRestore();
  await tab.press('Try again');
  expect(browser.downloads).toMatchObject([{ content: expect.stringContaining('allowed * /\n') }]);
  expect(problemsOf(tab.bench).getState().failed).toBe(false);
});

test('the end of the asker’s lifetime cancels the work, and nothing arrives', async () => {
  const { bench } = await openShop(browser);
  const inWorker = vi.spyOn(SiteService.prototype, 'ask');
  const [wanted, heard] = [bench.life.child(), vi.fn()];
  ask(bench, wanted, 'problems').then(heard, heard);
  wanted.end();
  await pass();
  expect(inWorker.mock.settledResults).toMatchObject([{ type: 'rejected' }]);
  expect(heard).not.toHaveBeenCalled();
});

test.each([
  ['a list is missing', { about: 'source', target: 'gone', name: 'june' }, 'the list june is missing'],
  [
    'a URL of a list has the opposite check',
    { about: 'url', target: '/shut' },
    '“allowed Googlebot /shut” contradicts',
  ],
])('no file of checks is written when %s', async (_, subject, reason) => {
  const tab = await withListThatMustBe('allowed');
  addChecks(tab.bench, [{ kind: 'blocked', agent: 'Googlebot', ...subject }]);
  await finished(exportChecks(tab.bench));
  expect(browser.downloads).toEqual([]);
  expect(tab.notices.at(-1)).toContain(reason);
});

test('a file of checks with a mistyped crawler is not imported', async () => {
  const tab = await openShop(browser);
  const reasons = await finished(importChecks(tab.bench, new File(['allowed Googelbot /'], 'ci.txt')));
  expect(reasons.at(-1)).toContain('Did you mean Googlebot?');
});

test('no check holds on a template', async () => {
  const { bench } = await openShop(browser, { text: '{% for group in groups %}\n{% endfor %}\n' });
  addChecks(bench, [{ kind: 'allowed', agent: '*', about: 'url', target: '/' }]);
  expect(await finished(ask(bench, bench.life, 'checks'))).toMatchObject({
    value: [{ outcome: 'unverified' }],
    gaps: [{ kind: 'not-robots-txt' }],
  });
});
