import { compare, compareAll, overallResult, type SharedComparison } from '../crawlers/compare.ts';
import { type RecordChange, recordChanges } from '../crawlers/recordChanges.ts';
import type { Sliced } from '../site/slices.ts';
import { type Effect, type EffectOptions, effect } from '../site/verdicts/effect.ts';
import {
  compareWithLive,
  type History,
  type LiveComparison,
  type LiveFile,
} from '../workspace/liveComparison.ts';
import type { Subject } from './subject.ts';

export interface Changes {
  readonly result: SharedComparison['result'];
  readonly comparisons: readonly SharedComparison[];
  readonly effect: Effect;
  readonly records: readonly RecordChange[];
  /** Set when only some crawlers were compared. */
  readonly agents: readonly string[] | undefined;
}

/** What changes over every URL that could exist. */
export function proof({ baseline, file, gaps }: Subject, { agents }: EffectOptions = {}): SharedComparison[] {
  const comparisons =
    agents?.map((agent) => ({ agents: [agent], ...compare(baseline, file, agent) })) ??
    compareAll(baseline, file);
  const undecided = comparisons.flatMap((each) => (each.result === 'undecided' ? each.agents : []));
  if (undecided.length > 0) gaps.push({ kind: 'undecided', agents: undecided });
  return comparisons;
}

/** The sitemaps, delays and signals that change, which no verdict shows. */
export function records({ baseline, file }: Subject, { agents }: EffectOptions = {}): RecordChange[] {
  return recordChanges(baseline, file, agents);
}

/** The site's URLs that change. */
export function* siteEffect(
  { index, baseline, file, gaps }: Subject,
  options?: EffectOptions,
): Sliced<Effect> {
  const found = yield* effect(index, baseline, file, options);
  if (found.agentsLeftOut > 0) gaps.push({ kind: 'crawlers-left-out', count: found.agentsLeftOut });
  return found;
}

/** All three at once. The page asks for them apart, so that a slow proof holds up nothing else. */
export function* changes(subject: Subject, options: EffectOptions = {}): Sliced<Changes> {
  const onSite = yield* siteEffect(subject, options);
  const comparisons = proof(subject, options);
  // A listed URL that changes settles what the search could not.
  const result = onSite.changed > 0 ? 'different' : overallResult(comparisons);
  return { result, comparisons, effect: onSite, records: records(subject, options), agents: options.agents };
}

export function againstLive(
  { file }: Subject,
  { live, ...history }: History & { live: LiveFile },
): LiveComparison {
  return compareWithLive(file, live, history);
}
