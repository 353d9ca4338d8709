import { create } from 'zustand';
import { ruleSetFor } from '../crawlers/policy.ts';
import { useSettledFile } from './settledFile.ts';
import { useWorkspace } from './workspace.ts';

/** A node of the site tree. A folder's path ends in `/`. */
export interface Target {
  readonly kind: 'page' | 'folder';
  readonly path: string;
}

/** Where a selection was made. The other panes scroll to its counterpart; this one stays put. */
export type SelectedIn = 'text' | 'form' | 'tree' | 'elsewhere';

interface Selection {
  /** The line that is lit in the text and the form: the one chosen, or the one that decides `path`. */
  readonly line: number | null;
  /** The request path that the Why panel explains. */
  readonly path: string | null;
  /** What the actions apply to: the node of `path`, and any others selected with it. */
  readonly targets: readonly Target[];
  readonly selectedIn: SelectedIn;
  /** Rises with every choice, even of the same thing, so that the panes scroll to it again. */
  readonly choice: number;
}

const NOTHING = { line: null, path: null, targets: [], selectedIn: 'elsewhere' } as const;

export const useSelection = create<Selection>(() => ({ ...NOTHING, choice: 0 }));

function decidingLine(path: string): number | null {
  return ruleSetFor(useSettledFile.getState().file, useWorkspace.getState().agent).decide(path)?.line ?? null;
}

/** Lights a line. The selected path stays, so that its explanation follows the edits made there. */
export function selectLine(line: number, selectedIn: SelectedIn): void {
  useSelection.setState(({ choice }) => ({ line, selectedIn, choice: choice + 1 }));
}

export function selectPath(
  path: string,
  selectedIn: SelectedIn,
  targets: readonly Target[] = [{ kind: 'page', path }],
): void {
  useSelection.setState(({ choice }) => ({
    path,
    targets,
    line: decidingLine(path),
    selectedIn,
    choice: choice + 1,
  }));
}

export function clearSelection(): void {
  useSelection.setState(NOTHING);
}

function followPath(): void {
  const { path, selectedIn } = useSelection.getState();
  if (path !== null && selectedIn === 'tree') useSelection.setState({ line: decidingLine(path) });
}

useSettledFile.subscribe(followPath);
useWorkspace.subscribe((state, previous) => {
  if (state.opening !== previous.opening) clearSelection();
  else if (state.agent !== previous.agent) followPath();
});
