import type { ChangeDesc, Text } from '@codemirror/state';
import { create } from 'zustand';
import { combinedFix } from '../lint/fixes.ts';
import { groupBy } from '../lint/grouping.ts';
import { byPosition, type Example, type Problem, type ProblemId } from '../lint/problem.ts';
import { connect } from '../worker/connect.ts';
import type { lintService } from '../worker/lintService.ts';
import { settleDelay } from './settledFile.ts';
import { useSite } from './site.ts';
import { changeText, onTransaction } from './text.ts';
import { goToPath } from './view.ts';
import { updateWorkspace, useWorkspace, type WorkspaceState } from './workspace.ts';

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
const HUGE_FILE = 200_000;

const NONE: readonly Problem[] = [];
const NOTHING_KNOWN = {
  problems: NONE,
  muted: NONE,
  byLine: new Map(),
  checked: null,
  changes: null,
  failed: false,
};

export const useProblems = create<Problems>(() => NOTHING_KNOWN);

// A crash rejects the call, and the panel reports it in place.
const connection = connect<typeof lintService>(
  () => new Worker(new URL('../worker/lint.worker.ts', import.meta.url), { type: 'module' }),
  () => undefined,
);

let found = { text: '', ofFile: NONE, ofSite: NONE };
let timer: ReturnType<typeof setTimeout> | undefined;
let revision = 0;
/** Requests wait here, not in the worker's mailbox, so that one that goes stale is never sent. */
let queue = Promise.resolve();
let isTyping = false;

function merged(): Pick<Problems, 'problems' | 'muted' | 'byLine'> {
  const { siteProblems } = useSite.getState();
  if (siteProblems === null || siteProblems.text === found.text)
    found.ofSite = siteProblems?.problems ?? NONE;
  const { mutedProblems } = useWorkspace.getState();
  const all = [...found.ofFile, ...found.ofSite].sort(byPosition);
  const problems = all.filter(({ id }) => !mutedProblems.includes(id));
  const muted = all.filter(({ id }) => mutedProblems.includes(id));
  return { problems, muted, byLine: groupBy(problems, ({ line }) => line) };
}

async function findProblems(wanted: number): Promise<void> {
  if (wanted !== revision) return;
  const { text, lineEnding, encoding, origin, editor } = useWorkspace.getState();
  const json = await connection
    .call((worker) => worker.lint({ text, lineEnding, encoding, origin }))
    .catch(() => null);
  // After a huge file the worker would sit on tens of megabytes of garbage.
  if (text.length > HUGE_FILE) connection.release();
  if (wanted !== revision) return;
  if (json === null) return useProblems.setState({ ...NOTHING_KNOWN, failed: true });
  found = { text, ofFile: JSON.parse(json) as Problem[], ofSite: NONE };
  useProblems.setState({ ...merged(), checked: editor.doc, changes: null, failed: false });
}

export function checkProblems(delay = 0): void {
  const wanted = ++revision;
  clearTimeout(timer);
  timer = setTimeout(() => (queue = queue.then(() => findProblems(wanted))), delay);
}

function mergeAgain(): void {
  if (useProblems.getState().checked) useProblems.setState(merged());
}

onTransaction((transaction) => {
  if (!transaction.docChanged) return;
  isTyping = transaction.isUserEvent('input.type') || transaction.isUserEvent('delete');
  const { checked, changes } = useProblems.getState();
  const { desc } = transaction.changes;
  if (checked) useProblems.setState({ changes: changes?.composeDesc(desc) ?? desc });
});

const LINTED: readonly (keyof WorkspaceState)[] = ['opening', 'file', 'encoding', 'origin'];

useWorkspace.subscribe((state, previous) => {
  if (state.opening !== previous.opening) useProblems.setState(NOTHING_KNOWN);
  if (state.mutedProblems !== previous.mutedProblems) mergeAgain();
  if (LINTED.some((part) => state[part] !== previous[part]))
    checkProblems(isTyping ? TYPING_PAUSE_MS + settleDelay(state.text) : 0);
  isTyping = false;
});

useSite.subscribe(({ siteProblems }, previous) => {
  if (siteProblems !== previous.siteProblems) mergeAgain();
});

if (useWorkspace.getState().opening > 0) checkProblems();

/** The problems of a line of the current text, wherever it stood when they were found. */
export function problemsOnLine({ byLine, checked, changes }: Problems, line: number): readonly Problem[] {
  if (!changes || !checked || byLine.size === 0) return byLine.get(line) ?? NONE;
  const { doc } = useWorkspace.getState().editor;
  if (line > doc.lines || doc.length !== changes.newLength) return NONE;
  const { from, to } = doc.line(line);
  const before = checked.lineAt(changes.invertedDesc.mapPos(from, 1));
  const start = changes.mapPos(before.from, 1);
  return (start >= from && start <= to ? byLine.get(before.number) : undefined) ?? NONE;
}

/** Fixes problems of one id as one undo step. Returns false, and changes nothing, when they are out of date. */
export function fixProblems(chosen: readonly Problem[]): boolean {
  const { problems, checked } = useProblems.getState();
  const current = new Set(checked === useWorkspace.getState().editor.doc ? problems : NONE);
  if (!chosen.every((problem) => current.has(problem))) return false;
  changeText(combinedFix(chosen));
  return true;
}

export function muteProblem(id: ProblemId): void {
  updateWorkspace({ mutedProblems: [...new Set([...useWorkspace.getState().mutedProblems, id])] });
}

export function unmuteProblem(id: string): void {
  updateWorkspace({ mutedProblems: useWorkspace.getState().mutedProblems.filter((other) => other !== id) });
}

/** Explains an example in the Why panel, as its crawler sees it. */
export function showExample({ agent, path }: Example): void {
  updateWorkspace({ agent });
  goToPath(path);
}
