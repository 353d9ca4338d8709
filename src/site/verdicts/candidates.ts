import { comparablePath, type Pattern } from '../../robots/pattern.ts';
import { READINGS, type Reading } from '../../robots/readings.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced, slicedOncePer } from '../slices.ts';

export const longestOf = (pieces: readonly string[]): string =>
  pieces.reduce((a, b) => (b.length > a.length ? b : a), '');

type Visit = (entry: number) => void;

/** Searching all the paths as one text costs about as much as trying this share of them one by one. */
const WORTH_A_SEARCH = 0.1;

/** The entries that a reading which decodes escapes spells otherwise, such as `/%61` for `/a`. */
function* findRespelt(index: SiteIndex): Sliced<readonly number[]> {
  const entries: number[] = [];
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++) {
      const path = index.path(entry);
      if (comparablePath(path, READINGS.standard) !== path) entries.push(entry);
    }
  });
  return entries;
}

const respeltEntries = slicedOncePer(findRespelt);

/** Visits every entry that a pattern may match, and few others. */
export function* visitCandidates(
  index: SiteIndex,
  { pieces: [prefix = '', ...later] }: Pattern,
  reading: Reading,
  visit: Visit,
): Sliced<void> {
  const first = index.lowerBound(prefix);
  const count = index.prefixEnd(prefix, first) - first;
  const longest = longestOf(later);
  const mayMatch = longest !== '' && count > index.size * WORTH_A_SEARCH ? index.mayHold(longest) : null;
  yield* inSlices(count, (from, to) => {
    for (let entry = first + from; entry < first + to; entry++)
      if (!mayMatch || mayMatch(entry)) visit(entry);
  });
  const others = reading.decodesEscapes ? yield* respeltEntries(index) : [];
  yield* inSlices(others.length, (from, to) => {
    for (let at = from; at < to; at++) visit(others[at]!);
  });
}
