import { applyFilter, type Filter, isFiltering } from './filter.ts';
import { type Judgement, type Tally, tallyOf } from './judgement.ts';
import { type Layout, layOut } from './layout.ts';
import type { Sliced } from './slices.ts';

/** How the user has set up the tree. */
export interface TreeView {
  readonly filter: Filter;
  /** Whether branches are open unless toggled; null leaves that to the number of URLs. */
  readonly open: boolean | null;
  /** By node id. */
  readonly toggled: ReadonlyMap<string, boolean>;
}

export interface Arrangement {
  readonly layout: Layout;
  /** Of the URLs that pass the filter's text and line: what each choice of verdict would show. */
  readonly matching: Tally;
}

/** Up to these many URLs, every branch starts open. */
const SMALL_SITE = 60;
const FEW_RESULTS = 500;

export function* arrange(judgement: Judgement, { filter, open, toggled }: TreeView): Sliced<Arrangement> {
  const { index, states } = judgement;
  const ofAnyVerdict = yield* applyFilter(judgement, { ...filter, show: 'all' });
  const shown = filter.show === 'all' ? ofAnyVerdict : yield* applyFilter(judgement, filter);
  const { pages, assets } = tallyOf(states, shown);
  const startsOpen = filter.text !== '' || pages + assets <= (isFiltering(filter) ? FEW_RESULTS : SMALL_SITE);
  const layout = yield* layOut(index, shown, { open: open ?? startsOpen, toggled });
  return { layout, matching: tallyOf(states, ofAnyVerdict) };
}
