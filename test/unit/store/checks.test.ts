import { expect, test } from 'vitest';
import { addChecks, importChecks } from '../../../src/store/file/checkActions.ts';
import { needsDownloadWarning } from '../../../src/store/file/downloadWarning.ts';
import { undoText } from '../../../src/store/file/text.ts';
import { ask } from '../../../src/store/questions.ts';
import { removeNodes } from '../../../src/store/site/removal.ts';
import { fakeBrowser, finished } from '../../support/fakeBrowser.ts';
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
