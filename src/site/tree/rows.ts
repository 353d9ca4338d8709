import { type Judgement, type Tally, tallyOfRange } from '../verdicts/judgement.ts';
import type { Layout } from './layout.ts';
import type { TreeNode } from './node.ts';

export interface Row extends TreeNode {
  /** Its place among the visible rows, from 0. */
  readonly row: number;
  /** What its path adds to its parent's. Empty for a folder's own page, and for a page with no query. */
  readonly name: string;
  /** The root is at level 1. */
  readonly level: number;
  /** The parent's row; -1 for the root. */
  readonly parent: number;
  readonly position: number;
  readonly siblings: number;
  readonly isOpen: boolean;
  /** Of all that it holds, whatever the filter. */
  readonly tally: Tally;
  /** The line that decides all that it holds, if one does. */
  readonly line: number | null;
  /** By each of the arrangement's measures, of what it holds that passes the filter. */
  readonly weights: readonly number[];
}

export function rowAt(
  { decisions, states }: Judgement,
  layout: Layout,
  row: number,
  weigh?: (from: number, to: number) => number[],
): Row {
  const { from, to } = layout.span(row);
  const node = layout.node(row);
  const parent = layout.parent(row);
  let level = 1;
  for (let above = parent; above >= 0; above = layout.parent(above)) level++;
  let line = decisions.line(from);
  for (let entry = from + 1; entry < to && line !== 0; entry++) if (decisions.line(entry) !== line) line = 0;
  return {
    ...node,
    row,
    name: node.path.slice(parent < 0 || layout.order === 'top' ? 0 : layout.span(parent).pathLength),
    level,
    parent,
    position: layout.position(row),
    siblings: parent < 0 ? 1 : layout.children(parent),
    isOpen: layout.children(row) > 0,
    tally: tallyOfRange(states, from, to),
    line: line || null,
    weights: weigh?.(from, to) ?? [],
  };
}

/** The numbers of the rows that exist from `from` up to `to`. */
export function rowNumbers(layout: Layout, from: number, to: number): number[] {
  const first = Math.max(0, from);
  return Array.from({ length: Math.min(to, layout.size) - first }, (_, offset) => first + offset);
}
