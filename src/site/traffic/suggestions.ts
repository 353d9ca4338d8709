import { crawlerFor } from '../../crawlers/catalogue.ts';
import { ruleSetFor } from '../../crawlers/policy.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { comparablePath, compilePattern, matches } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import { sharedPath } from '../privacy.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { type Sliced, slicedOncePer } from '../slices.ts';
import { withoutQuery } from '../tree/node.ts';
import { visitCandidates } from '../verdicts/candidates.ts';
import { blockedRows, requestsByEntry, visitorsOf } from './visitors.ts';
import { type Candidate, findCandidates, type WasteKind } from './waste.ts';

/** What a suggestion was checked against. With neither, nothing is known of its risk. */
export type Safeguard = 'clicks' | 'sitemap';

/** Its figures leave out what the file, or a suggestion above it, already blocks. */
export interface Suggestion {
  readonly kind: WasteKind;
  readonly subject: string;
  /** To disallow for every crawler. */
  readonly patterns: readonly string[];
  readonly requests: number;
  readonly bytes: number;
  readonly urls: number;
  /** The most requested, masked. */
  readonly examples: readonly string[];
  readonly checkedAgainst: readonly Safeguard[];
}

const MOST_SUGGESTIONS = 6;
/** Each candidate costs a pass over the site. */
const MOST_CANDIDATES = 40;
const EXAMPLES = 3;
/** A rule is not worth its line below this share of the crawlers' requests. */
const LEAST_SHARE = 0.005;

/** A log does not say which URLs are assets, so their endings must. */
const ASSET_ENDING =
  /\.(?:css|m?js|json|wasm|map|png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf|otf|eot|mp4|webm)(?:;|$)/i;

function fileNameOf(path: string): string {
  const page = withoutQuery(path);
  return page.slice(page.lastIndexOf('/') + 1);
}

/** Whether blocking a URL could cost visits, or spoil a page. */
export function matters(index: SiteIndex, entry: number): boolean {
  return (
    index.number('clicks', entry) > 0 ||
    index.number('inSitemap', entry) > 0 ||
    index.isAsset(entry) ||
    ASSET_ENDING.test(fileNameOf(index.path(entry)))
  );
}

/** The entries that some patterns cover, however a crawler reads escapes. Null if one of them matters. */
function* coveredBy(index: SiteIndex, patterns: readonly string[]): Sliced<number[] | null> {
  const found = new Set<number>();
  for (const reading of [READINGS.google, READINGS.standard]) {
    for (const pattern of patterns.map((text) => compilePattern(text, reading))) {
      yield* visitCandidates(index, pattern, reading, (entry) => {
        if (matches(pattern, comparablePath(index.path(entry), reading))) found.add(entry);
      });
    }
  }
  const covered = [...found].sort((a, b) => a - b);
  return covered.some((entry) => matters(index, entry)) ? null : covered;
}

function* findSafeCandidates(index: SiteIndex): Sliced<Candidate[]> {
  const requests = requestsByEntry(index, visitorsOf(index));
  const least = LEAST_SHARE * requests.reduce((sum, count) => sum + count, 0);
  const weighed = (candidate: Candidate): { candidate: Candidate; weight: number } => ({
    candidate,
    weight: candidate.entries.reduce((sum, entry) => sum + requests[entry]!, 0),
  });
  const isClear = ({ entries }: Candidate): boolean => !entries.some((entry) => matters(index, entry));
  const heaviest = (candidates: readonly Candidate[]): Candidate[] =>
    candidates
      .map(weighed)
      .filter(({ weight }) => weight > 0 && weight >= least)
      .sort((a, b) => b.weight - a.weight)
      .map(({ candidate }) => candidate);

  const promising = heaviest(yield* findCandidates(index, requests)).flatMap((candidate) =>
    isClear(candidate) ? [candidate] : (candidate.narrower?.().filter(isClear) ?? []),
  );
  const safe: Candidate[] = [];
  for (const candidate of heaviest(promising).slice(0, MOST_CANDIDATES)) {
    const entries = yield* coveredBy(index, candidate.patterns);
    if (entries) safe.push({ ...candidate, entries });
  }
  return safe;
}

const safeCandidatesOf = slicedOncePer(findSafeCandidates);

/** For each entry, what the crawlers that the file still lets in spent on it. */
function* openTraffic(
  index: SiteIndex,
  file: RobotsFile,
): Sliced<{ requests: Uint32Array; bytes: Float64Array }> {
  const open = { requests: new Uint32Array(index.size), bytes: new Float64Array(index.size) };
  const { url, count, bytes } = index.requests!;
  // A rule for every crawler does not reach those that obey only their own name.
  for (const visitor of visitorsOf(index).filter(({ agent }) => crawlerFor(agent).followsStar)) {
    const blocked = yield* blockedRows(index, visitor, ruleSetFor(file, visitor.agent));
    visitor.rows.forEach((row, at) => {
      if (blocked[at]) return;
      open.requests[url[row]!]! += count[row]!;
      open.bytes[url[row]!]! += bytes[row]!;
    });
  }
  return open;
}

export function safeguardsOf(index: SiteIndex): Safeguard[] {
  return [
    ...(index.has('clicks') ? ['clicks' as const] : []),
    ...(index.has('inSitemap') ? ['sitemap' as const] : []),
  ];
}

/** The few rules that would save most crawler requests, and cover no URL with clicks, in a sitemap, or of an asset. */
export function* suggestionsFor(index: SiteIndex, file: RobotsFile): Sliced<Suggestion[]> {
  if (!index.requests) return [];
  const candidates = yield* safeCandidatesOf(index);
  if (candidates.length === 0) return [];
  const { requests, bytes } = yield* openTraffic(index, file);
  const least = Math.max(1, LEAST_SHARE * requests.reduce((sum, count) => sum + count, 0));
  const sumOver = (entries: readonly number[], values: ArrayLike<number>): number =>
    entries.reduce((sum, entry) => sum + values[entry]!, 0);

  const suggestions: Suggestion[] = [];
  while (suggestions.length < MOST_SUGGESTIONS) {
    const savings = candidates.map(({ entries }) => sumOver(entries, requests));
    const most = Math.max(...savings);
    if (most < least) break;
    const { kind, subject, patterns, entries } = candidates[savings.indexOf(most)]!;
    const requested = entries.filter((entry) => requests[entry]).sort((a, b) => requests[b]! - requests[a]!);
    suggestions.push({
      kind,
      subject,
      patterns,
      requests: most,
      bytes: sumOver(requested, bytes),
      urls: requested.length,
      examples: requested.slice(0, EXAMPLES).flatMap((entry) => sharedPath(index, entry) ?? []),
      checkedAgainst: safeguardsOf(index),
    });
    for (const entry of requested) requests[entry] = 0;
    yield;
  }
  return suggestions;
}

export interface Suggested {
  readonly suggestions: readonly Suggestion[];
  readonly checkedAgainst: readonly Safeguard[];
  /** Of all crawlers. */
  readonly requests: number;
}

/** The suggestions, with what they are to be read against. */
export function* suggestedFor(index: SiteIndex, file: RobotsFile): Sliced<Suggested> {
  const counts = index.requests?.count ?? [];
  const requests = visitorsOf(index).reduce(
    (sum, { rows }) => rows.reduce((own, row) => own + counts[row]!, sum),
    0,
  );
  return { suggestions: yield* suggestionsFor(index, file), checkedAgainst: safeguardsOf(index), requests };
}
