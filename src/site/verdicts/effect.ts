import { allAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT, crawlerFor, findCrawler } from '../../crawlers/catalogue.ts';
import { ruleSetFor } from '../../crawlers/policy.ts';
import { policyChanges } from '../../crawlers/policyChanges.ts';
import type { RuleSet } from '../../robots/matcher/ruleSet.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced } from '../slices.ts';
import type { Weight, Weights } from '../sources/columns.ts';
import { type LostClicks, lostClicks } from '../traffic/lostClicks.ts';
import { type Savings, savingsOf } from '../traffic/savings.ts';
import { requestsByEntry, type Visitor, visitorsOf } from '../traffic/visitors.ts';
import { BLOCKED, CHANGED, type Judgement, judge, tallyOf } from './judgement.ts';

export interface ShiftedUrl {
  readonly path: string;
  readonly weights: Weights;
  readonly asset: boolean;
  /** The line that decides it after the edit, for the entry's first crawler. */
  readonly line: number | null;
}

/** The URLs whose verdict moved one way. */
export interface Shift {
  readonly pages: number;
  readonly assets: number;
  /** Their clicks and hits in all or, where the logs say who asked, the requests of the entry's crawlers. */
  readonly weights: Weights;
  /** Heaviest first, then in the order of the tree. */
  readonly top: readonly ShiftedUrl[];
}

export interface EffectEntry {
  /** The crawlers for which exactly these URLs change. */
  readonly agents: readonly string[];
  readonly blocked: Shift;
  readonly opened: Shift;
}

export interface Effect {
  readonly siteSize: number;
  /** The URLs that change for at least one crawler. */
  readonly changed: number;
  readonly entries: readonly EffectEntry[];
  /** How many crawlers were not judged, for want of allowance. Those of the catalogue come first. */
  readonly agentsLeftOut: number;
  /** The two sides, for all crawlers. Each is null when no source tells of it. */
  readonly savings: Savings | null;
  readonly lost: LostClicks | null;
}

export interface EffectOptions {
  /** By default, every crawler that the catalogue or either file names, and `*`. */
  readonly agents?: readonly string[] | undefined;
  /** How many URLs to list in each shift. With 0, only URLs are counted, and no request is looked at. */
  readonly top?: number | undefined;
}

interface Outcome {
  readonly agents: string[];
  readonly visitors: Visitor[];
  readonly judgement: Judgement;
}

const DEFAULT_TOP = 100;
/** Thousands of crawlers can each merge one huge group with a small one of their own. */
const MOST_RULES_COMPILED = 600_000;

/** `ownHits` are by entry, and take the place of everybody's. */
function* shiftOf(
  { index, decisions, states }: Judgement,
  direction: number,
  top: number,
  ownHits: Uint32Array | null,
): Sliced<Shift> {
  const shift = { pages: 0, assets: 0 };
  const sums = { clicks: 0, hits: 0 };
  const weighed = (figureOf: (name: Weight) => number): Weights =>
    Object.fromEntries(
      index.knownWeights.map((name) => [name === 'hits' && ownHits ? 'requests' : name, figureOf(name)]),
    );
  const weightOf = (name: Weight, entry: number): number =>
    name === 'hits' && ownHits ? ownHits[entry]! : index.number(name, entry);
  const byWeight = (a: number, b: number): number =>
    weightOf('clicks', b) - weightOf('clicks', a) || weightOf('hits', b) - weightOf('hits', a);
  const heaviest: number[] = [];
  let entryToBeat = -1;
  const trim = (): void => {
    heaviest.sort(byWeight);
    if (heaviest.length <= top) return;
    entryToBeat = heaviest[top]!;
    heaviest.length = top;
  };
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++) {
      if ((states[entry]! & (CHANGED | BLOCKED)) !== (CHANGED | direction)) continue;
      if (index.isAsset(entry)) shift.assets++;
      else shift.pages++;
      for (const name of index.knownWeights) sums[name] += weightOf(name, entry);
      if (entryToBeat < 0 || byWeight(entry, entryToBeat) < 0) heaviest.push(entry);
    }
    if (heaviest.length > 2 * top) trim();
  });
  trim();
  const describe = (entry: number): ShiftedUrl => ({
    path: index.path(entry),
    weights: weighed((name) => weightOf(name, entry)),
    asset: index.isAsset(entry),
    line: decisions.line(entry) || null,
  });
  return { ...shift, weights: weighed((name) => sums[name]), top: heaviest.map(describe) };
}

function changeAlike(a: Uint8Array, b: Uint8Array): boolean {
  for (let entry = 0; entry < a.length; entry++) {
    if (a[entry] !== b[entry] && ((a[entry]! | b[entry]!) & CHANGED) !== 0) return false;
  }
  return true;
}

/** The URLs that change in at least one of some judgements. */
function* countChanged(all: readonly Uint8Array[]): Sliced<number> {
  let changed = 0;
  yield* inSlices(all[0]?.length ?? 0, (from, to) => {
    for (let entry = from; entry < to; entry++) {
      let bits = 0;
      for (let at = 0; at < all.length; at++) bits |= all[at]![entry]!;
      if (bits & CHANGED) changed++;
    }
  });
  return changed;
}

/** What an edit does to a site's URLs, for every crawler that it affects. */
export function* effect(
  index: SiteIndex,
  before: RobotsFile,
  after: RobotsFile,
  { agents = allAgents(before, after), top = DEFAULT_TOP }: EffectOptions = {},
): Sliced<Effect> {
  const outcomes: Outcome[] = [];

  function* outcomeOf(oldRules: RuleSet, newRules: RuleSet): Sliced<Outcome | null> {
    if (oldRules.decidesLike(newRules)) return null;
    const judgement = yield* judge(index, newRules, oldRules);
    const { states } = judgement;
    const { newlyBlocked, newlyOpened } = tallyOf(states);
    if (newlyBlocked + newlyOpened === 0) return null;
    const alike = outcomes.find((outcome) => changeAlike(outcome.judgement.states, states));
    if (alike) return alike;
    outcomes.push({ agents: [], visitors: [], judgement });
    return outcomes.at(-1)!;
  }

  const changeOf = policyChanges(before, after);
  const byChange = new Map<string, Outcome | null>();
  let allowance = MOST_RULES_COMPILED;
  let agentsLeftOut = 0;
  for (const agent of index.size > 0 ? agents : []) {
    const { key, isUnchanged, rules } = changeOf(agent);
    if (isUnchanged) continue;
    if (!byChange.has(key) && (allowance -= rules) >= 0)
      byChange.set(key, yield* outcomeOf(ruleSetFor(before, agent), ruleSetFor(after, agent)));
    if (!byChange.has(key)) agentsLeftOut++;
    byChange.get(key)?.agents.push(agent);
    yield;
  }

  const weighsRequests = top > 0 && index.requests !== null;
  const asked = new Set(weighsRequests ? agents.map((agent) => crawlerFor(agent).token.toLowerCase()) : []);
  for (const visitor of weighsRequests ? visitorsOf(index) : []) {
    // `*` stands for the bots that neither the catalogue nor the files name.
    const isAsked =
      asked.has(visitor.agent.toLowerCase()) || (asked.has(ANY_AGENT) && !findCrawler(visitor.agent));
    if (isAsked) byChange.get(changeOf(visitor.agent).key)?.visitors.push(visitor);
  }
  const entries: EffectEntry[] = [];
  for (const { agents: alike, visitors, judgement } of outcomes) {
    const ownHits = weighsRequests ? requestsByEntry(index, visitors) : null;
    const blocked = yield* shiftOf(judgement, BLOCKED, top, ownHits);
    entries.push({ agents: alike, blocked, opened: yield* shiftOf(judgement, 0, top, ownHits) });
  }
  const changed = yield* countChanged(outcomes.map(({ judgement }) => judgement.states));
  const savings = top > 0 ? yield* savingsOf(index, before, after) : null;
  const lost = top > 0 ? yield* lostClicks(index, before, after) : null;
  return { siteSize: index.size, changed, entries, agentsLeftOut, savings, lost };
}
