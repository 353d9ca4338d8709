import { treeMessages } from '../../i18n/tree/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { countUrls } from '../../site/import/origins.ts';
import { MAX_URLS, type PackedSource } from '../../site/sources/source.ts';
import type { TreeNode } from '../../site/tree/node.ts';
import { slice } from '../app.ts';
import { offerUndo, runStep } from '../file/text.ts';
import type { Step } from '../file/undoHistory.ts';
import { notify } from '../page/notices.ts';
import { messagesOf } from '../page/preferences.ts';
import { siteWorkerOf } from '../questions.ts';
import type { Workbench } from '../workbench.ts';
import { updateWorkspace } from '../workbench.ts';
import { pickNothing } from './picking.ts';

/** A source, and what takes its place. Null stands for none: a source that is left empty goes. */
interface Swap {
  readonly from: PackedSource | null;
  readonly to: PackedSource | null;
  readonly at: number;
}

/** Each may hold on to a whole list of URLs. */
const MOST_UNDONE = 10;
const LONGEST_NAME = 60;

/** The latest removals, each as its swaps. An older one is emptied, which frees its lists. */
const removalsOf = slice((_bench: Workbench): Swap[][] => []);

/** A source that has been removed or replaced since is left as it is, and the user is told. */
function swapSources(bench: Workbench, swaps: readonly Swap[]): void {
  const sources = [...bench.workspace.getState().sources];
  const placeOf = (source: PackedSource | null): number =>
    sources.findIndex(({ summary }) => summary.id === source?.summary.id);
  const possible = swaps.filter(({ from, to }) => (from ? placeOf(from) >= 0 : placeOf(to) < 0));
  for (const { from, to, at } of possible)
    sources.splice(from ? placeOf(from) : at, from ? 1 : 0, ...(to ? [to] : []));

  const { cannotUndo } = messagesOf(treeMessages);
  if (countUrls(sources.map(({ summary }) => summary)) > MAX_URLS)
    return notify(bench, { text: cannotUndo.noRoom });
  if (possible.length > 0) updateWorkspace(bench, { sources });
  if (swaps.length === 0) notify(bench, { text: cannotUndo.tooOld(MOST_UNDONE) });
  else if (possible.length < swaps.length) notify(bench, { text: cannotUndo.sourceChanged });
}

function swapStep(bench: Workbench, swaps: readonly Swap[]): Step {
  return {
    run: () => swapSources(bench, swaps),
    revert: () =>
      swapSources(
        bench,
        swaps.map(({ from, to, at }) => ({ from: to, to: from, at })),
      ),
  };
}

/** Takes URLs out of the site, as one undo step. The file is not touched. */
export async function removeNodes(bench: Workbench, nodes: readonly TreeNode[]): Promise<void> {
  const { sources, origin, includedOrigins } = bench.workspace.getState();
  const results = await siteWorkerOf(bench).ask(bench.life, (site) =>
    site.without(sources, nodes, { origin, includedOrigins }),
  );
  if (bench.workspace.getState().sources !== sources) return removeNodes(bench, nodes);
  const swaps = results.flatMap((to, at): Swap[] => (to === 'same' ? [] : [{ from: sources[at]!, to, at }]));
  if (swaps.length === 0) return;

  const removals = removalsOf(bench);
  if (removals.push(swaps) > MOST_UNDONE) removals.shift()?.splice(0);
  pickNothing(bench);
  runStep(bench, swapStep(bench, swaps));
  const name = readablePath(nodes[0]!.path);
  offerUndo(
    bench,
    messagesOf(treeMessages).removed(
      nodes.length,
      name.length > LONGEST_NAME ? `…${name.slice(-LONGEST_NAME)}` : name,
    ),
  );
}
