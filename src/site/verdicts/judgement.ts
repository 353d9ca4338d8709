import { cached, oncePer } from '../../robots/cached.ts';
import type { RuleSet } from '../../robots/matcher/ruleSet.ts';
import { INDEXABILITIES, type Indexability, UNKNOWN } from '../pages/indexability.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced } from '../slices.ts';
import { type Decisions, decideAll } from './decisions.ts';
import type { Ranks } from './ranks.ts';

export const BLOCKED = 1;
export const CHANGED = 2;
export const ASSET = 4;
/** The next three bits hold the answer if robots.txt allows the URL, as its place in `INDEXABILITIES`. */
const ANSWER_SHIFT = 3;
export const STATES = 64;

export function answerOf(state: number): Indexability {
  return state & BLOCKED ? 'blocked' : INDEXABILITIES[state >> ANSWER_SHIFT]!;
}

export type AnswerCounts = Readonly<Partial<Record<Indexability, number>>>;

/** A site as one crawler sees it, now and against the baseline. */
export interface Judgement {
  readonly index: SiteIndex;
  readonly decisions: Decisions;
  /** For each entry, a sum of BLOCKED, CHANGED, ASSET and its answer's bits. Judgements may share it. */
  readonly states: Uint8Array;
}

export interface Tally {
  readonly pages: number;
  /** Of the pages. */
  readonly blocked: number;
  readonly assets: number;
  readonly blockedAssets: number;
  /** Pages and assets alike: neither kind of change should go unseen. */
  readonly newlyBlocked: number;
  readonly newlyOpened: number;
  /** Only the answers that occur. */
  readonly answers: { readonly pages: AnswerCounts; readonly assets: AnswerCounts };
}

const fixedStates = new WeakMap<SiteIndex | Uint8Array, Uint8Array>();

/** The bits that no edit changes, worked out once for each site and its answers. */
function* fixedStatesOf(index: SiteIndex, answers: Uint8Array | undefined): Sliced<Uint8Array> {
  const known = fixedStates.get(answers ?? index);
  if (known) return known;
  const states = new Uint8Array(index.size);
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++)
      states[entry] = ((answers?.[entry] ?? UNKNOWN) << ANSWER_SHIFT) | (index.isAsset(entry) ? ASSET : 0);
  });
  fixedStates.set(answers ?? index, states);
  return states;
}

/** What one version of the file adds to the states: some bits for each code that stands for a block. */
interface Marks {
  readonly codes: Uint16Array;
  readonly bitsOfCode: Uint16Array;
}

function marksOf({ codes, rankOfCode }: Ranks, { signedLines }: RuleSet, bits: number): Marks {
  return { codes, bitsOfCode: rankOfCode.map((rank) => (signedLines[rank]! < 0 ? bits : 0)) };
}

const marksAlike = (a: Marks, b: Marks): boolean =>
  a.codes === b.codes && a.bitsOfCode.every((bits, code) => bits === b.bitsOfCode[code]);

interface Marked {
  readonly now: Marks;
  readonly before: Marks;
  readonly states: Uint8Array;
}

/** The tree's crawler, or one of each reading, so that an edit which changes no verdict makes no new states. */
const KEPT_STATES = 3;
const recentStates = new WeakMap<Uint8Array, readonly Marked[]>();

function* markedStates(fixed: Uint8Array, now: Marks, before: Marks): Sliced<Uint8Array> {
  const known = recentStates
    .get(fixed)
    ?.find((other) => marksAlike(other.now, now) && marksAlike(other.before, before));
  const states = known?.states ?? fixed.slice();
  const [codes, bits, oldCodes, oldBits] = [now.codes, now.bitsOfCode, before.codes, before.bitsOfCode];
  yield* inSlices(known ? 0 : states.length, (from, to) => {
    for (let entry = from; entry < to; entry++)
      states[entry]! |= bits[codes[entry]!]! ^ oldBits[oldCodes[entry]!]!;
  });
  const others = (recentStates.get(fixed) ?? []).filter((other) => other !== known);
  recentStates.set(fixed, [{ now, before, states }, ...others].slice(0, KEPT_STATES));
  return states;
}

/** `answers` is from `answersIfAllowed`, for those who need more than the file's verdict. */
export function* judge(
  index: SiteIndex,
  rules: RuleSet,
  baselineRules: RuleSet,
  answers?: Uint8Array,
): Sliced<Judgement> {
  const { ranks: oldRanks } = yield* decideAll(index, baselineRules);
  const decisions = yield* decideAll(index, rules);
  const states = yield* markedStates(
    yield* fixedStatesOf(index, answers),
    // A block sets CHANGED in either version, so the two cancel out where both block.
    marksOf(decisions.ranks, rules, BLOCKED | CHANGED),
    marksOf(oldRanks, baselineRules, CHANGED),
  );
  return { index, decisions, states };
}

/** A range of more entries than this is slow enough to count that its tally is kept. */
const LARGE_RANGE = 1000;
const largeTallies = oncePer((_states: Uint8Array) => new Map<string, Tally>());

export function tallyOfRange(states: Uint8Array, from: number, to: number): Tally {
  const count = (): Tally => countStates(states.subarray(from, to), null);
  return to - from > LARGE_RANGE ? cached(largeTallies(states), `${from} ${to}`, count) : count();
}

/** Counts some states or, given `chosen`, those marked 1 in it. */
export function tallyOf(states: Uint8Array, chosen: Uint8Array | null = null): Tally {
  return chosen ? countStates(states, chosen) : tallyOfRange(states, 0, states.length);
}

function countStates(states: Uint8Array, chosen: Uint8Array | null): Tally {
  const counts = new Uint32Array(STATES);
  for (let entry = 0; entry < states.length; entry++) counts[states[entry]!]! += chosen ? chosen[entry]! : 1;
  const count = (mask: number, wanted: number): number =>
    counts.reduce((total, own, state) => total + ((state & mask) === wanted ? own : 0), 0);
  const answers: Record<'pages' | 'assets', Partial<Record<Indexability, number>>> = {
    pages: {},
    assets: {},
  };
  counts.forEach((own, state) => {
    if (own === 0) return;
    const ofKind = state & ASSET ? answers.assets : answers.pages;
    ofKind[answerOf(state)] = (ofKind[answerOf(state)] ?? 0) + own;
  });
  return {
    answers,
    pages: count(ASSET, 0),
    blocked: count(ASSET | BLOCKED, BLOCKED),
    assets: count(ASSET, ASSET),
    blockedAssets: count(ASSET | BLOCKED, ASSET | BLOCKED),
    newlyBlocked: count(CHANGED | BLOCKED, CHANGED | BLOCKED),
    newlyOpened: count(CHANGED | BLOCKED, CHANGED),
  };
}
