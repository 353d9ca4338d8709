import { groupBy } from '../../robots/groupBy.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced } from '../slices.ts';
import { search } from '../tree/filter.ts';

export interface TableOrder {
  readonly entries: Uint32Array;
  /** How many of the first stand as a list gave them. The others follow in the tree's order. */
  readonly given: number;
}

const lastOrders = new WeakMap<SiteIndex, TableOrder & { readonly text: string }>();

/** The entries that hold some text: those of the newest list first, each list in its own order. */
export function* tableOrder(index: SiteIndex, text: string): Sliced<TableOrder> {
  const last = lastOrders.get(index);
  if (last?.text === text) return last;
  const found = text === '' ? null : yield* search(index, text);
  const listed: number[] = [];
  const entries = new Uint32Array(index.size);
  let others = 0;
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++) {
      if (found?.[entry] === 0) continue;
      if (index.number('position', entry) > 0) listed.push(entry);
      else entries[others++] = entry;
    }
  });
  const lists = [...groupBy(listed, (entry) => index.sourceOf('position', entry)?.id).values()];
  const dateOf = (list: readonly number[]): number => index.sourceOf('position', list[0]!)?.date ?? 0;
  const given = lists
    .sort((a, b) => dateOf(b) - dateOf(a))
    .flatMap((list) => list.sort((a, b) => index.number('position', a) - index.number('position', b)));
  entries.copyWithin(given.length, 0, others).set(given);
  const order = { text, entries: entries.subarray(0, given.length + others), given: given.length };
  lastOrders.set(index, order);
  return order;
}
