import { PatternList } from '../../robots/matcher/patternList.ts';
import type { Pattern } from '../../robots/pattern.ts';
import type { Reading } from '../../robots/readings.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced } from '../slices.ts';
import { visitCandidates } from './candidates.ts';
import { type PatternChanges, patternChanges } from './patternChanges.ts';
import { Ranks } from './ranks.ts';

// An edit can only change the URLs that an old pattern decided or that a new one matches. So a pass is made from
// the nearest earlier one in two steps, and the one in between is kept too. Typing `/a` into `/ab` and `/abc`:
//
//   [/a, rest]  ─ remove ─▶  [rest]  ─ add ─▶  [/ab, rest]
//                            [rest]  ─ add ─▶  [/abc, rest]
//
// Only the first key matches any URL against `rest`.

interface Pass {
  readonly reading: Reading;
  readonly patterns: readonly Pattern[];
  readonly ranks: Ranks;
  /** Stands for the pass that this one adds to, without keeping it alive. */
  readonly base?: WeakRef<Pass>;
}

/** Passes are kept up to this many entries in all, and this many in number. */
const KEPT_ENTRIES = 12_000_000;
const KEPT_PASSES = 24;
/** Past this many changed patterns, a whole pass is as quick. */
const MOST_CHANGES = 12;

/** The most recently used first. */
const recentPasses = new WeakMap<SiteIndex, readonly Pass[]>();

function* wholePass(index: SiteIndex, list: PatternList): Sliced<Pass> {
  const { patterns, reading } = list;
  const ranks = new Uint16Array(index.size);
  yield* inSlices(patterns.length > 0 ? index.size : 0, (from, to) => {
    for (let entry = from; entry < to; entry++) ranks[entry] = list.rank(index.path(entry));
  });
  return { reading, patterns, ranks: new Ranks(ranks, patterns.length) };
}

/** The places from 0 to `last` but for some. */
function placesExcept(last: number, skipped: readonly number[]): Uint16Array {
  const places = new Uint16Array(last + 1 - skipped.length);
  for (let place = 0, passed = 0; place <= last; place++) {
    if (place === skipped[passed]) passed++;
    else places[place - passed] = place;
  }
  return places;
}

/** `kept` are the patterns of `pass` that stay. Only the URLs that a removed one decided are matched again. */
function* without(index: SiteIndex, pass: Pass, removed: readonly number[], kept: PatternList): Sliced<Pass> {
  const { patterns, reading } = kept;
  const newRanks = new Uint16Array(pass.patterns.length + 1).fill(patterns.length);
  placesExcept(pass.patterns.length, removed).forEach((oldRank, newRank) => {
    newRanks[oldRank] = newRank;
  });
  const moved = pass.ranks.moved(newRanks, patterns.length);
  const counts = pass.ranks.counts();
  if (removed.every((rank) => counts[rank] === 0)) return { reading, patterns, ranks: moved };

  const { codes, rankOfCode } = pass.ranks;
  const isRemoved = rankOfCode.map((rank) => Number(removed.includes(rank)));
  const ranks = moved.spelt();
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++)
      if (isRemoved[codes[entry]!]) ranks[entry] = kept.rank(index.path(entry));
  });
  return { reading, patterns, ranks: new Ranks(ranks, patterns.length) };
}

/** `list` is that of `base` with more patterns at the places `added`. Only those are tried. */
function* withAdded(index: SiteIndex, base: Pass, added: readonly number[], list: PatternList): Sliced<Pass> {
  const { patterns, reading } = list;
  const moved = base.ranks.moved(placesExcept(patterns.length, added), patterns.length);
  let changed = null as Uint16Array | null;
  for (const rank of added) {
    const alone = new PatternList([patterns[rank]!], reading);
    yield* visitCandidates(index, patterns[rank]!, reading, (entry) => {
      if (rank < (changed?.[entry] ?? moved.at(entry)) && alone.rank(index.path(entry)) === 0)
        (changed ??= moved.spelt())[entry] = rank;
    });
  }
  const ranks = changed ? new Ranks(changed, patterns.length) : moved;
  return { reading, patterns, ranks, base: new WeakRef(base) };
}

function nearestPass(passes: readonly Pass[], list: PatternList): (PatternChanges & { pass: Pass }) | null {
  let nearest = null;
  // With no pattern in common, a pass has nothing to give.
  let fewest = Math.min(MOST_CHANGES + 1, Math.max(1, list.patterns.length));
  for (const pass of passes) {
    const changes = pass.reading === list.reading && patternChanges(pass.patterns, list.patterns, fewest - 1);
    if (!changes) continue;
    nearest = { ...changes, pass };
    fewest = changes.removed.length + changes.added.length;
    if (fewest === 0) break;
  }
  return nearest;
}

/** The pass for a list, and then any that is worth keeping for the next edit. */
function* passesFor(index: SiteIndex, list: PatternList): Sliced<[Pass, ...Pass[]]> {
  const nearest = nearestPass(recentPasses.get(index) ?? [], list);
  if (!nearest) return [yield* wholePass(index, list)];
  const { pass, removed, added } = nearest;
  const kept = (): PatternList =>
    new PatternList(
      list.patterns.filter((_, rank) => !added.includes(rank)),
      list.reading,
    );
  const base = removed.length > 0 ? yield* without(index, pass, removed, kept()) : pass;
  return added.length > 0 ? [yield* withAdded(index, base, added, list), base] : [base];
}

export function* rankEntries(index: SiteIndex, list: PatternList): Sliced<Ranks> {
  const used = yield* passesFor(index, list);
  const [pass, base] = used;
  // Each key would otherwise leave a pass behind, and push out those of the baseline and the other groups.
  const isOutdated = (other: Pass): boolean => base !== undefined && other.base?.deref() === base;
  const others = (recentPasses.get(index) ?? []).filter(
    (other) => !used.includes(other) && !isOutdated(other),
  );
  const room = Math.max(used.length, Math.min(KEPT_PASSES, KEPT_ENTRIES / index.size));
  recentPasses.set(index, [...used, ...others].slice(0, room));
  return pass.ranks;
}
