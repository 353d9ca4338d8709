import { expect, test, vi } from 'vitest';
import { problemsOf } from '../../../src/store/file/problems.ts';
import { Latest } from '../../../src/store/lifetime.ts';
import { notify } from '../../../src/store/page/notices.ts';
import { openWorkspace } from '../../../src/store/saving/workspaces.ts';
import { selectionOf, selectPath } from '../../../src/store/site/selection.ts';
import { treeOf } from '../../../src/store/site/tree.ts';
import { siteOf } from '../../../src/store/site/verdicts.ts';
import { openWorker } from '../../../src/store/workers.ts';
import { newWorkspace } from '../../../src/workspace/workspace.ts';
import { fakeBrowser, finished, pass } from '../../support/fakeBrowser.ts';
import { listOf, openShop } from './support.ts';

const browser = fakeBrowser();

test('verdicts and problems follow the text, and a path chosen elsewhere is revealed in the tree', async () => {
  const tab = await openShop(browser, { sources: [listOf('urls', ['/a', '/x/y/z', '/x/y/w'])] });
  expect(siteOf(tab.bench).getState().overview.tally.blocked).toBe(1);
  tab.edit('Disallow: /b', 'Disalow: /x');
  selectPath(tab.bench, '/x/y/z', 'elsewhere');
  await pass();
  expect(
    problemsOf(tab.bench)
      .getState()
      .problems.map(({ id }) => id),
  ).toContain('misspelt-field');
  expect(treeOf(tab.bench).getState().window.sought.path).toBe('/x/y/z');
});

test('leaving a workspace ends its timers, answers and notices, and the next starts clean', async () => {
  const tab = await openShop(browser, { sources: [listOf('urls', ['/a'])] });
  const left = tab.bench;
  selectPath(left, '/a', 'tree');
  notify(left, { text: 'About Shop', stays: true });
  notify(tab.app, { text: 'About the page', stays: true });
  tab.edit('/a', '/z');
  await finished(openWorkspace(tab.app, newWorkspace({ name: 'Next' })));
  notify(left, { text: 'Late news of Shop' });
  await pass();

  expect(tab.notices).toEqual(['About the page']);
  expect(siteOf(left).getState().stale).toBe(true);
  expect(selectionOf(tab.bench).getState().picked).toEqual([]);
  expect(siteOf(tab.bench).getState()).toMatchObject({ stale: false, overview: { isExample: true } });
  tab.edit('', '# typed');
  tab.crash();
  expect(vi.getTimerCount()).toBe(0);
});

test('an answer that is no longer wanted never arrives, and a question that waited is never sent', async () => {
  const tab = await openShop(browser);
  const worker = openWorker(tab.bench, 'site');
  const turns = new Latest(tab.bench.life);
  let finish;
  const slow = new Promise((resolve) => (finish = resolve));
  const [sent, arrived] = [[], []];
  const ask = (name, answer = Promise.resolve()) =>
    void worker
      .askWhenFree(turns.next(), () => {
        sent.push(name);
        return answer;
      })
      .then(() => arrived.push(name));
  ask('first', slow);
  await vi.waitFor(() => expect(sent).toEqual(['first']));
  ask('second');
  ask('third');
  finish();
  await pass(100);
  expect({ sent, arrived }).toEqual({ sent: ['first', 'third'], arrived: ['third'] });
});
