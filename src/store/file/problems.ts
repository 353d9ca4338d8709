import type { ChangeDesc, Text } from '@codemirror/state';
import { createStore } from 'zustand/vanilla';
import type { Gap } from '../../analysis/gaps.ts';
import { combinedFix } from '../../lint/fixes.ts';
import type { Example, Problem, ProblemId } from '../../lint/problem.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { slice } from '../app.ts';
import { goToPath, openDialog } from '../page/view.ts';
import { ask, follow, orOfferRetry } from '../questions.ts';
import type { Workbench } from '../workbench.ts';
import { updateWorkspace } from '../workbench.ts';
import { changeText, onTransaction } from './text.ts';

interface Problems {
  /** Those of the file and the site, in order, but for the muted. They stay on show while the next are found. */
  readonly problems: readonly Problem[];
  readonly muted: readonly Problem[];
  readonly gaps: readonly Gap[];
  readonly byLine: ReadonlyMap<number, readonly Problem[]>;
  /** The text that they were found in; null until a workspace's first result. */
  readonly checked: Text | null;
  /** The edits since then. While there are any, no fix applies. */
  readonly changes: ChangeDesc | null;
  readonly failed: boolean;
}

const NONE: readonly Problem[] = [];
const NOTHING_KNOWN: Problems = {
  problems: NONE,
  muted: NONE,
  gaps: [],
  byLine: new Map(),
  checked: null,
  changes: null,
  failed: false,
};

/** The problems of the file and the site, kept up to date. */
export const problemsOf = slice((bench: Workbench) => {
  const store = createStore<Problems>(() => NOTHING_KNOWN);
  onTransaction(bench, (transaction) => {
    const { checked, changes } = store.getState();
    const { desc } = transaction.changes;
    if (transaction.docChanged && checked) store.setState({ changes: changes?.composeDesc(desc) ?? desc });
  });
  follow(bench, bench.life, 'problems', {
    args: () => undefined,
    onAnswer({ value, gaps }) {
      const onLines = value.problems.filter(({ hasNoLine }) => !hasNoLine);
      const checked = bench.workspace.getState().editor.doc;
      store.setState({
        ...NOTHING_KNOWN,
        ...value,
        gaps,
        byLine: groupBy(onLines, ({ line }) => line),
        checked,
      });
    },
    onFailure: () => store.setState({ ...NOTHING_KNOWN, failed: true }),
  });
  return store;
});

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

/**
 * Fixes problems of one id as one undo step, and calls `onFixed`. A fix that has a cost is previewed instead.
 * Returns false, and does nothing, when they are out of date.
 */
export function fixProblems(bench: Workbench, chosen: readonly Problem[], onFixed?: () => void): boolean {
  const { problems, checked } = problemsOf(bench).getState();
  const { editor, text } = bench.workspace.getState();
  const current = new Set(checked === editor.doc ? problems : NONE);
  const [problem] = chosen;
  if (!problem || !chosen.every((each) => current.has(each))) return false;
  const isCurrent = (): boolean => bench.workspace.getState().text === text;
  void orOfferRetry(bench, async () => {
    const answer = isCurrent() && (await ask(bench, bench.life, 'judgedFix', combinedFix(chosen)));
    if (!answer || !isCurrent()) return;
    const { edits, risks } = answer.value;
    if (risks.isCostly) return openDialog(bench.app, { kind: 'fix', problem, edits, text });
    onFixed?.();
    changeText(bench, edits);
  });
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
