import { readTypedUrl } from '../../robots/typed/address.ts';
import { nodeId, type TreeNode } from '../../site/tree/node.ts';
import { nodesInRange } from '../../site/tree/range.ts';
import type { Row } from '../../site/tree/rows.ts';
import type { Lifetime } from '../lifetime.ts';
import { Latest } from '../lifetime.ts';
import { ask } from '../questions.ts';
import type { Workbench } from '../workbench.ts';
import { selectedPath, selectionOf, selectNodes } from './selection.ts';
import { clearFilter, fetchRows, refreshRows, setFilter, setOpen, treeOf } from './tree.ts';
import { siteOf, viewpointOf } from './verdicts.ts';

/** Beyond this a folder, or a rule typed by hand, is the better tool. */
export const MOST_PICKED = 1000;

const nodeOfRow = ({ kind, path }: TreeNode): TreeNode => ({ kind, path });

/** The last node is the one that the Why panel explains. */
function pick(bench: Workbench, nodes: readonly TreeNode[]): void {
  selectNodes(bench, nodes.map(nodeOfRow), 'tree');
}

/** Moves the keyboard to a row without selecting it. */
export function activate(bench: Workbench, row: Row): void {
  treeOf(bench).setState(({ window }) => ({
    active: nodeOfRow(row),
    window: window && { ...window, sought: row },
    scrollTo: { row: row.row },
  }));
  // An answer that is on its way still names the row that was active.
  refreshRows(bench);
}

export function pickOnly(bench: Workbench, row: Row): void {
  treeOf(bench).setState({ anchor: nodeOfRow(row) });
  activate(bench, row);
  pick(bench, [row]);
}

export function togglePicked(bench: Workbench, row: Row): void {
  const { picked } = selectionOf(bench).getState();
  const others = picked.filter((node) => nodeId(node) !== nodeId(row));
  treeOf(bench).setState({ anchor: nodeOfRow(row) });
  activate(bench, row);
  pick(bench, others.length < picked.length ? others : [...picked, row].slice(-MOST_PICKED));
}

/** Selects from the anchor to a row, or from as near the anchor as the limit allows. */
export async function pickRange(bench: Workbench, row: Row): Promise<void> {
  const start = (await fetchRows(bench, 0, 0, treeOf(bench).getState().anchor)).sought?.row ?? row.row;
  const from = Math.max(Math.min(start, row.row), row.row - MOST_PICKED + 1);
  const to = Math.min(Math.max(start, row.row), row.row + MOST_PICKED - 1);
  const { rows } = await fetchRows(bench, from, to + 1);
  activate(bench, row);
  pick(bench, nodesInRange(start > row.row ? rows.toReversed() : rows));
}

export function startPickingSeveral(bench: Workbench): void {
  treeOf(bench).setState({ isPickingSeveral: true });
}

export function pickNothing(bench: Workbench): void {
  treeOf(bench).setState({ isPickingSeveral: false });
  pick(bench, []);
}

/** Filters by what was typed and, if that is a URL, selects it whether or not the tree has it. */
export function testQuery(bench: Workbench, query: string): void {
  const { origin } = bench.workspace.getState();
  const tested = readTypedUrl(query, origin);
  const wasTested = readTypedUrl(treeOf(bench).getState().query, origin);
  if (tested) {
    const anchor: TreeNode = { kind: 'url', path: tested.path };
    treeOf(bench).setState({ anchor, active: anchor });
    pick(bench, [anchor]);
  } else if (wasTested?.path === selectedPath(selectionOf(bench).getState())) pick(bench, []);
  treeOf(bench).setState({ query });
  setFilter(bench, { text: tested?.path ?? query.trim() });
}

/** Opens the tree down to a path and scrolls to it, dropping a filter that would hide it. */
async function reveal(bench: Workbench, path: string, wanted: Lifetime): Promise<void> {
  const active: TreeNode = { kind: 'url', path };
  const { isListed, above: branches } = (
    await ask(bench, wanted, 'branches', { ...viewpointOf(bench), path })
  ).value;
  if (!isListed) return;
  treeOf(bench).setState({ active });
  const seek = async (): Promise<Row | null> => (await fetchRows(bench, 0, 0, active)).sought;
  setOpen(bench, branches, true);
  let row = await seek();
  if (!row) {
    clearFilter(bench);
    setOpen(bench, branches, true);
    row = await seek();
  }
  if (row) treeOf(bench).setState({ scrollTo: { row: row.row } });
}

/** Shows in the tree a path that was chosen elsewhere, once the verdicts in the works are in. */
export function revealSelections(bench: Workbench): void {
  const tree = treeOf(bench);
  const site = siteOf(bench);
  const choices = new Latest(bench.life);
  bench.life.watch(selectionOf(bench), ({ picked, selectedIn }, previous) => {
    if (picked === previous.picked) return;
    const turn = choices.next();
    if (selectedIn === 'tree') return;
    const node = picked.at(-1) ?? null;
    tree.setState({ anchor: node });
    if (!node) return;
    const waiting = turn.child();
    const revealIfJudged = (): void => {
      if (site.getState().stale) return;
      waiting.end();
      void reveal(bench, node.path, turn);
    };
    waiting.watch(site, revealIfJudged);
    revealIfJudged();
  });
}
