import { DEFAULT_AGENT } from '../../crawlers/catalogue.ts';
import { ruleSetFor } from '../../crawlers/policy.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { buildSite, type Scope } from '../site.ts';
import { finish } from '../slices.ts';
import { pickRequests, rowsWhere } from '../sources/requests.ts';
import type { Source, UrlList } from '../sources/source.ts';
import { decideAll } from '../verdicts/decisions.ts';
import { crawlerTraffic, type Traffic } from './crawlerTraffic.ts';
import { type Parameter, parametersOf } from './parameters.ts';
import { type Safeguard, type Suggestion, safeguardsOf, suggestionsFor } from './suggestions.ts';

/** All that a site's logs say of one file, as plain data. */
export interface TrafficReport extends Traffic {
  readonly since: number | null;
  /** Their blocked URLs are those blocked for Googlebot. */
  readonly parameters: readonly Parameter[];
  readonly suggestions: readonly Suggestion[];
  readonly checkedAgainst: readonly Safeguard[];
}

function listSince(list: UrlList, since: number): UrlList {
  const { requests } = list;
  if (!requests) return list;
  const rows = rowsWhere(requests, (row) => requests.day[row]! >= since);
  return { ...list, requests: pickRequests(requests, rows) };
}

/** Given a day, requests before it and those with no date are left out. */
export function trafficReport(
  sources: readonly Source[],
  scope: Scope,
  file: RobotsFile,
  since: number | null,
): TrafficReport {
  const inPeriod = (source: Source): Source =>
    since === null ? source : { ...source, lists: source.lists.map((list) => listSince(list, since)) };
  const { index } = buildSite(sources.map(inPeriod), scope);
  return {
    since,
    ...finish(crawlerTraffic(index, { live: file, draft: file, liveSince: null })),
    parameters: finish(parametersOf(index, finish(decideAll(index, ruleSetFor(file, DEFAULT_AGENT))))),
    suggestions: finish(suggestionsFor(index, file)),
    checkedAgainst: safeguardsOf(index),
  };
}
