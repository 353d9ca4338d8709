import type { ChangeDesc, Text } from '@codemirror/state';
import { createStore } from 'zustand/vanilla';
import { combinedFix } from '../../lint/fixes.ts';
import { mergeProblems } from '../../lint/grouping.ts';
import type { Example, Problem, ProblemId } from '../../lint/problem.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { slice } from '../app.ts';
import { Latest } from '../lifetime.ts';
import { goToPath } from '../page/view.ts';
import { siteOf } from '../site/verdicts.ts';
import type { Workbench } from '../workbench.ts';
import { updateWorkspace, type WorkspaceState } from '../workbench.ts';
import { openWorker } from '../workers.ts';
import { HUGE_FILE, settleDelay } from './settledFile.ts';
import { changeText, onTransaction } from './text.ts';

interface Problems {
  /** Those of the file and the site, in order, but for the muted. They stay on show while the next are found. */
  readonly problems: readonly Problem[];
  readonly muted: readonly Problem[];
  readonly byLine: ReadonlyMap<number, readonly Problem[]>;
  /** The text that they were found in; null until a workspace's first result. */
  readonly checked: Text | null;
  /** The edits since then. While there are any, no fix applies. */
  readonly changes: ChangeDesc | null;
  readonly failed: boolean;
}

/** Long enough that half a word is not called a mistake. */
const TYPING_PAUSE_MS = 450;
const LINTED: readonly (keyof WorkspaceState)[] = ['file', 'encoding', 'origin'];

const NONE: readonly Problem[] = [];
const NOTHING_KNOWN: Problems = {
  problems: NONE,
  muted: NONE,
  byLine: new Map(),
  checked: null,
  changes: null,
  failed: false,
};

/** The problems of the file and the site, kept up to date. */
export const problemsOf = slice((bench: Workbench) => {
  const { life, workspace } = bench;
  const store = createStore<Problems>(() => NOTHING_KNOWN);
  const worker = openWorker(bench, 'lint');
  const checks = new Latest(life);
  let found = { text: '', ofFile: NONE, ofSite: NONE };
  let isTyping = false;

  function merged(): Pick<Problems, 'problems' | 'muted' | 'byLine'> {
    const { siteProblems } = siteOf(bench).getState();
    if (siteProblems === null || siteProblems.text === found.text)
      found.ofSite = siteProblems?.problems ?? NONE;
    const { mutedProblems } = workspace.getState();
    const all = mergeProblems(found.ofFile, found.ofSite);
    const problems = all.filter(({ id }) => !mutedProblems.includes(id));
    const muted = all.filter(({ id }) => mutedProblems.includes(id));
    const onLines = problems.filter(({ hasNoLine }) => !hasNoLine);
    return { problems, muted, byLine: groupBy(onLines, ({ line }) => line) };
  }

  function mergeAgain(): void {
    if (store.getState().checked) store.setState(merged());
  }

  async function check(delay: number): Promise<void> {
    const turn = checks.next();
    await turn.pause(delay);
    const { text, lineEnding, encoding, origin, editor } = workspace.getState();
    const json = await worker
      .askWhenFree(turn, async (service) => {
        const answer = await service.lint({ text, lineEnding, encoding, origin });
        // After a huge file the worker would sit on tens of megabytes of garbage.
        if (text.length > HUGE_FILE) worker.release();
        return answer;
      })
      .catch(() => null);
    if (json === null) return store.setState({ ...NOTHING_KNOWN, failed: true });
    found = { text, ofFile: JSON.parse(json) as Problem[], ofSite: NONE };
    store.setState({ ...merged(), checked: editor.doc, changes: null, failed: false });
  }

  onTransaction(bench, (transaction) => {
    if (!transaction.docChanged) return;
    isTyping = transaction.isUserEvent('input.type') || transaction.isUserEvent('delete');
    const { checked, changes } = store.getState();
    const { desc } = transaction.changes;
    if (checked) store.setState({ changes: changes?.composeDesc(desc) ?? desc });
  });
  life.watch(workspace, (state, previous) => {
    if (state.mutedProblems !== previous.mutedProblems) mergeAgain();
    // On a huge file the check would compete with the page for the processor, just as that shows the edit.
    const waits = isTyping || state.text.length > HUGE_FILE;
    if (LINTED.some((part) => state[part] !== previous[part]))
      void check(waits ? TYPING_PAUSE_MS + settleDelay(state.text) : 0);
    isTyping = false;
  });
  life.watch(siteOf(bench), ({ siteProblems }, previous) => {
    if (siteProblems !== previous.siteProblems) mergeAgain();
  });
  void check(0);
  return { ...store, check };
});

export function checkProblems(bench: Workbench): void {
  void problemsOf(bench).check(0);
}

/** The problems of a line of the current text, wherever it stood when they were found. */
export function problemsOnLine(bench: Workbench, line: number): readonly Problem[] {
  const { byLine, checked, changes } = problemsOf(bench).getState();
  if (!changes || !checked || byLine.size === 0) return byLine.get(line) ?? NONE;
  const { doc } = bench.workspace.getState().editor;
  if (line > doc.lines || doc.length !== changes.newLength) return NONE;
  const { from, to } = doc.line(line);
  const before = checked.lineAt(changes.invertedDesc.mapPos(from, 1));
  const start = changes.mapPos(before.from, 1);
  return (start >= from && start <= to ? byLine.get(before.number) : undefined) ?? NONE;
}

/** Fixes problems of one id as one undo step. Returns false, and changes nothing, when they are out of date. */
export function fixProblems(bench: Workbench, chosen: readonly Problem[]): boolean {
  const { problems, checked } = problemsOf(bench).getState();
  const current = new Set(checked === bench.workspace.getState().editor.doc ? problems : NONE);
  if (!chosen.every((problem) => current.has(problem))) return false;
  changeText(bench, combinedFix(chosen));
  return true;
}

export function muteProblem(bench: Workbench, id: ProblemId): void {
  updateWorkspace(bench, { mutedProblems: [...new Set([...bench.workspace.getState().mutedProblems, id])] });
}

export function unmuteProblem(bench: Workbench, id: string): void {
  updateWorkspace(bench, {
    mutedProblems: bench.workspace.getState().mutedProblems.filter((other) => other !== id),
  });
}

/** Explains an example in the Why panel, as its crawler sees it. */
export function showExample(bench: Workbench, { agent, path }: Example): void {
  updateWorkspace(bench, { agent });
  goToPath(bench, path);
}
