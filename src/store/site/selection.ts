import { createStore } from 'zustand/vanilla';
import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import { nodeId, type PageOrFolder, type TreeNode } from '../../site/tree/node.ts';
import { slice } from '../app.ts';
import { settledFileOf } from '../file/settledFile.ts';
import { updateWorkspace, type Workbench } from '../workbench.ts';

/** Where a selection was made. The other panes scroll to its counterpart; this one stays put. */
export type SelectedIn = 'text' | 'form' | 'tree' | 'elsewhere';

interface Selection {
  /** The line that is lit in the text and the form: the one chosen, or the one that decides the selected path. */
  readonly line: number | null;
  /** The selected URLs and folders, which the tree need not have. */
  readonly picked: readonly TreeNode[];
  /** The crawlers of a row of the overview, all of whose lines are lit. */
  readonly audience: readonly string[] | null;
  readonly selectedIn: SelectedIn;
  /** Rises with every choice, even of the same thing, so that the panes scroll to it again. */
  readonly choice: number;
}

const NOTHING = { line: null, picked: [], audience: null, selectedIn: 'elsewhere' } as const;

/** The request path that the Why panel explains. */
export function selectedPath({ picked }: Pick<Selection, 'picked'>): string | null {
  return picked.at(-1)?.path ?? null;
}

export function targetsOf(nodes: readonly TreeNode[]): PageOrFolder[] {
  const targets = nodes.map(
    ({ kind, path }): PageOrFolder => ({ kind: kind === 'folder' ? 'folder' : 'page', path }),
  );
  return [...new Map(targets.map((target) => [nodeId(target), target])).values()];
}

function decidingLine(bench: Workbench, path: string): number | null {
  const { file } = settledFileOf(bench).getState();
  return ruleSetFor(file, bench.workspace.getState().agent).decide(path)?.line ?? null;
}

export const selectionOf = slice((bench: Workbench) => {
  const store = createStore<Selection>(() => ({ ...NOTHING, choice: 0 }));
  function followPath(): void {
    const selection = store.getState();
    const path = selectedPath(selection);
    if (path !== null && selection.selectedIn === 'tree') store.setState({ line: decidingLine(bench, path) });
  }
  bench.life.watch(settledFileOf(bench), followPath);
  bench.life.watch(bench.workspace, ({ agent }, previous) => {
    if (agent === previous.agent) return;
    store.setState({ audience: null });
    followPath();
  });
  return store;
});

/** Lights a line. The selected path stays, so that its explanation follows the edits made there. */
export function selectLine(bench: Workbench, line: number, selectedIn: SelectedIn): void {
  selectionOf(bench).setState(({ choice }) => ({ line, audience: null, selectedIn, choice: choice + 1 }));
}

export function selectNodes(bench: Workbench, picked: readonly TreeNode[], selectedIn: SelectedIn): void {
  const path = selectedPath({ picked });
  if (path === null) return clearSelection(bench);
  const line = decidingLine(bench, path);
  selectionOf(bench).setState(({ choice }) => ({
    picked,
    line,
    audience: null,
    selectedIn,
    choice: choice + 1,
  }));
}

/** Shows the site as one of an audience sees it, and goes to the first line that it follows. */
export function selectAudience(bench: Workbench, agent: string, audience: readonly string[]): void {
  updateWorkspace(bench, { agent });
  const line = policyFor(bench.workspace.getState().file, agent).groups[0]?.agents[0]?.number ?? null;
  selectionOf(bench).setState(({ choice }) => ({
    line,
    audience,
    selectedIn: 'elsewhere',
    choice: choice + 1,
  }));
}

export function selectPath(bench: Workbench, path: string, selectedIn: SelectedIn): void {
  selectNodes(bench, [{ kind: 'url', path }], selectedIn);
}

export function clearSelection(bench: Workbench): void {
  selectionOf(bench).setState(NOTHING);
}
