import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import type { TreeWindow } from '../../analysis/verdicts.ts';
import { type Filter, isFiltering, NO_FILTER } from '../../site/tree/filter.ts';
import { nodeId, type TreeNode } from '../../site/tree/node.ts';
import type { TreeView } from '../../site/tree/treeView.ts';
import { followerOfLine } from '../../site/verdicts/lineCounts.ts';
import { movedLine } from '../../site/verdicts/movedLine.ts';
import { slice } from '../app.ts';
import { Latest, type Lifetime } from '../lifetime.ts';
import { showPane } from '../page/view.ts';
import { ask } from '../questions.ts';
import type { Workbench } from '../workbench.ts';
import { updateWorkspace } from '../workbench.ts';
import { clearSelection } from './selection.ts';
import { siteOf, viewpointOf } from './verdicts.ts';

type Branches = Pick<TreeView, 'open' | 'toggled'>;

type Ordering = Required<Pick<TreeView, 'order' | 'measure'>>;

export const SITE_VIEWS = ['tree', 'table', 'map'] as const;

export type SiteView = (typeof SITE_VIEWS)[number];

interface TreeState extends Ordering {
  /** The table and the map share the tree's search. */
  readonly shownAs: SiteView;
  /** What is typed in the box: a URL to test, or text to look for. */
  readonly query: string;
  readonly filter: Filter;
  readonly branches: Branches;
  /** Kept apart, so that clearing a filter brings the tree back as it was. */
  readonly filteredBranches: Branches;
  /** The rows on screen and a margin. */
  readonly range: { readonly from: number; readonly to: number };
  /** Those rows, as last answered. */
  readonly window: TreeWindow | null;
  /** The site's revision that they are of. */
  readonly revision: number;
  /** The node that the keyboard is on. */
  readonly active: TreeNode | null;
  /** The node from which Shift extends the selection. */
  readonly anchor: TreeNode | null;
  /** Whether a tap adds to the selection, as Ctrl does with a click. */
  readonly isPickingSeveral: boolean;
  /** A new object asks the pane to bring a row into view. */
  readonly scrollTo: { readonly row: number } | null;
}

const UNTOUCHED: Branches = { open: null, toggled: new Map() };
const START: TreeState = {
  shownAs: 'tree',
  query: '',
  filter: NO_FILTER,
  order: 'name',
  measure: null,
  branches: UNTOUCHED,
  filteredBranches: UNTOUCHED,
  window: null,
  revision: 0,
  active: null,
  anchor: null,
  range: { from: 0, to: 100 },
  isPickingSeveral: false,
  scrollTo: null,
};

/** The tree as the user has opened and filtered it, with the rows on screen kept up to date. */
export const treeOf = slice((bench: Workbench): StoreApi<TreeState> => {
  const store = createStore<TreeState>(() => START);
  bench.life.watch(bench.workspace, ({ agent, file }, previous) => {
    const { filter } = store.getState();
    if (filter.line === null || (agent === previous.agent && file === previous.file)) return;
    // The rows follow with the next verdicts: those in hand still have the old line numbers.
    const line = agent === previous.agent ? movedLine(previous.file, file, filter.line) : null;
    if (line !== filter.line) store.setState({ filter: { ...filter, line } });
  });
  bench.life.watch(siteOf(bench), ({ overview }, previous) => {
    if (overview && overview !== previous.overview) refreshRows(bench);
  });
  return store;
});

const rowRequestsOf = slice(({ life }: Workbench) => new Latest(life));

function branchesKey(bench: Workbench): 'branches' | 'filteredBranches' {
  return isFiltering(treeOf(bench).getState().filter) ? 'filteredBranches' : 'branches';
}

function currentView(bench: Workbench): TreeView {
  const state = treeOf(bench).getState();
  return { filter: state.filter, order: state.order, measure: state.measure, ...state[branchesKey(bench)] };
}

/** Rows that may be off screen, and that of a node. */
export async function fetchRows(
  bench: Workbench,
  from: number,
  to: number,
  seek: TreeNode | null = null,
  wanted: Lifetime = bench.life,
): Promise<TreeWindow> {
  return (
    await ask(bench, wanted, 'rows', { ...viewpointOf(bench), view: currentView(bench), from, to, seek })
  ).value;
}

/** Fetches the rows on screen again, and the active one. After a failure those in hand stay, marked as behind. */
export function refreshRows(bench: Workbench): void {
  const tree = treeOf(bench);
  const { range, active } = tree.getState();
  const { revision } = siteOf(bench).getState();
  fetchRows(bench, range.from, range.to, active, rowRequestsOf(bench).next()).then(
    (window) => tree.setState({ window, revision }),
    () => tree.setState({ revision: 0 }),
  );
}

export function watchRows(bench: Workbench, from: number, to: number): void {
  treeOf(bench).setState({ range: { from, to } });
  refreshRows(bench);
}

export function setOpen(bench: Workbench, nodes: readonly TreeNode[], isOpen: boolean): void {
  const { open, toggled } = currentView(bench);
  const changes = nodes.map((node) => [nodeId(node), isOpen] as const);
  treeOf(bench).setState({ [branchesKey(bench)]: { open, toggled: new Map([...toggled, ...changes]) } });
  refreshRows(bench);
}

export function setAllOpen(bench: Workbench, open: boolean): void {
  treeOf(bench).setState({ [branchesKey(bench)]: { ...UNTOUCHED, open } });
  refreshRows(bench);
}

export function setFilter(bench: Workbench, fields: Partial<Filter>): void {
  treeOf(bench).setState(({ filter }) => ({
    filter: { ...filter, ...fields },
    filteredBranches: UNTOUCHED,
    scrollTo: { row: 0 },
  }));
  refreshRows(bench);
}

export function setOrder(bench: Workbench, ordering: Partial<Ordering>): void {
  treeOf(bench).setState({ ...ordering, scrollTo: { row: 0 } });
  refreshRows(bench);
}

export function clearFilter(bench: Workbench): void {
  treeOf(bench).setState({ query: '' });
  setFilter(bench, NO_FILTER);
}

export function showSiteAs(bench: Workbench, shownAs: SiteView): void {
  treeOf(bench).setState({ shownAs });
  // Why would take a third of the map's room, for a URL that it does not show.
  if (shownAs === 'map') clearSelection(bench);
  showPane(bench.app, 'site');
}

function showOnly(bench: Workbench, agent: string, fields: Partial<Filter>, ordering?: Ordering): void {
  updateWorkspace(bench, { agent });
  // The top URLs leave out those with no figure, and so would hide some of what was asked for.
  treeOf(bench).setState(({ order }) => ({
    query: '',
    order: order === 'top' ? 'weight' : order,
    ...ordering,
  }));
  setFilter(bench, { ...NO_FILTER, ...fields });
  showSiteAs(bench, 'tree');
}

/** Shows the URLs that a line decides, as a crawler that follows it sees them. */
export function filterByLine(bench: Workbench, line: number): void {
  const { file, agent } = bench.workspace.getState();
  showOnly(bench, followerOfLine(file, agent, line) ?? agent, { line });
}

export function showChanged(bench: Workbench, agent = bench.workspace.getState().agent): void {
  showOnly(bench, agent, { show: 'changed' });
}

export function showBlocked(bench: Workbench, agent: string): void {
  showOnly(bench, agent, { show: 'blocked' });
}

/** Lists the URLs that a crawler requested, the most requested first. */
export function showRequested(bench: Workbench, agent: string, show: 'all' | 'blocked'): void {
  showOnly(bench, agent, { show }, { order: 'top', measure: 'requests' });
}
