import { DEFAULT_AGENT } from '../crawlers/catalogue.ts';
import { ruleSetFor } from '../crawlers/policy.ts';
import type { Sliced } from '../site/slices.ts';
import { crawlerTraffic, type Traffic } from '../site/traffic/crawlerTraffic.ts';
import { type Parameter, parametersOf } from '../site/traffic/parameters.ts';
import { type Unrequested, unrequestedBy } from '../site/traffic/unrequested.ts';
import { decideAll } from '../site/verdicts/decisions.ts';
import type { Subject } from './subject.ts';
import { type Suggested, suggestions } from './suggestions.ts';

/** What each crawler in the logs did. The baseline is taken for the live file. */
export function traffic({ index, file, baseline, liveSince, summaries, gaps }: Subject): Sliced<Traffic> {
  for (const { name: source, logGaps = [] } of summaries)
    for (const field of logGaps) gaps.push({ kind: 'log-lacks', source, field });
  return crawlerTraffic(index, { live: baseline, draft: file, liveSince });
}

/** The site's query parameters, with how many of their URLs are blocked for a crawler. */
export function* parameters({ index, file }: Subject, agent: string): Sliced<Parameter[]> {
  return yield* parametersOf(index, yield* decideAll(index, ruleSetFor(file, agent)));
}

export function unrequested({ index }: Subject, agent: string): Unrequested | null {
  return unrequestedBy(index, agent);
}

export interface TrafficReport extends Traffic, Omit<Suggested, 'requests'>, Pick<Subject, 'liveSince'> {
  /** Their blocked URLs are those blocked for Googlebot. */
  readonly parameters: readonly Parameter[];
  readonly unrequested: Unrequested | null;
}

/** All that a site's logs say of the file. */
export function* trafficReport(subject: Subject): Sliced<TrafficReport> {
  return {
    ...(yield* suggestions(subject)),
    ...(yield* traffic(subject)),
    parameters: yield* parameters(subject, DEFAULT_AGENT),
    unrequested: unrequested(subject, DEFAULT_AGENT),
    liveSince: subject.liveSince,
  };
}
