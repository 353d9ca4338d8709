import { comparablePath, compilePattern, matches } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import { masked } from '../privacy.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { type Sliced, slicedOncePer } from '../slices.ts';
import { STATUS_CLASSES } from '../sources/requests.ts';
import { visitCandidates } from '../verdicts/candidates.ts';
import { earns, isAsset, matters } from './assets.ts';
import { requestsByEntry, visitorsOf } from './visitors.ts';
import { type Candidate, findCandidates, variesKnownPages } from './waste.ts';

/** What a suggestion was checked against. With neither, nothing is known of its risk. */
export type Safeguard = 'clicks' | 'sitemap';

export function safeguardsOf(index: SiteIndex): Safeguard[] {
  return [
    ...(index.has('clicks') ? ['clicks' as const] : []),
    ...(index.has('inSitemap') ? ['sitemap' as const] : []),
  ];
}

/** What blocking some URLs would cost. */
export interface Cost {
  readonly clicks: number;
  readonly pagesWithClicks: number;
  readonly inSitemap: number;
  /**
   * `shape`: the URLs may be real pages that the sitemap and the export lack. `moved`: most are redirects or errors,
   * which crawlers must see if the URLs are old ones.
   */
  readonly doubt: 'shape' | 'moved' | null;
}

/** A candidate with all the entries that it covers. */
export interface Weighed extends Candidate {
  /** Null when it is safe. */
  readonly cost: Cost | null;
}

/** A rule is not worth its line below this share of the crawlers' requests. */
export const LEAST_SHARE = 0.005;
/** Each candidate costs a pass over the site. */
const MOST_CANDIDATES = 40;
/** The most that a nearly safe rule may cost: some clicks or a share of the site's, and a share of its own URLs. */
const [FEW_CLICKS, SHARE_OF_CLICKS, SHARE_OF_URLS] = [10, 0.01, 0.1];

/** The entries that some patterns cover, however a crawler reads escapes. */
function* coveredBy(index: SiteIndex, patterns: readonly string[]): Sliced<number[]> {
  const found = new Set<number>();
  for (const reading of [READINGS.google, READINGS.standard]) {
    for (const pattern of patterns.map((text) => compilePattern(text, reading))) {
      yield* visitCandidates(index, pattern, reading, (entry) => {
        if (matches(pattern, comparablePath(index.path(entry), reading))) found.add(entry);
      });
    }
  }
  return [...found].sort((a, b) => a - b);
}

function doubtOf(index: SiteIndex, { kind, entries }: Candidate): Cost['doubt'] {
  if (kind !== 'endless') return null;
  const { url, status, count } = index.requests!;
  const covered = new Set(entries);
  let movedOverOthers = 0;
  url.forEach((entry, row) => {
    if (covered.has(entry))
      movedOverOthers += count[row]! * (/^[34]/.test(STATUS_CLASSES[status[row]!]!) ? 1 : -1);
  });
  if (movedOverOthers > 0) return 'moved';
  // Blocking a parameter of known pages leaves those pages open. Blocking anything else may lose content.
  return variesKnownPages(index, entries) && safeguardsOf(index).length === 2 ? null : 'shape';
}

function* findWeighed(index: SiteIndex): Sliced<Weighed[]> {
  const requests = requestsByEntry(index, visitorsOf(index));
  const least = LEAST_SHARE * requests.reduce((sum, count) => sum + count, 0);
  const affordableClicks = Math.max(FEW_CLICKS, SHARE_OF_CLICKS * (index.weights(0, index.size).clicks ?? 0));
  const heaviest = (candidates: readonly Candidate[]): Candidate[] =>
    candidates
      .map((candidate) => ({
        candidate,
        weight: candidate.entries.reduce((sum, entry) => sum + requests[entry]!, 0),
      }))
      .filter(({ weight }) => weight > 0 && weight >= least)
      .sort((a, b) => b.weight - a.weight)
      .map(({ candidate }) => candidate);

  /** Null where the cost is too high. */
  function lossOf(entries: readonly number[]): Omit<Cost, 'doubt'> | null {
    const earning = entries.filter((entry) => earns(index, entry));
    const clicks = earning.map((entry) => index.number('clicks', entry));
    const loss = {
      clicks: clicks.reduce((sum, count) => sum + count, 0),
      pagesWithClicks: clicks.filter(Boolean).length,
      inSitemap: earning.filter((entry) => index.number('inSitemap', entry)).length,
    };
    const isSmall = loss.clicks <= affordableClicks && earning.length <= SHARE_OF_URLS * entries.length;
    return isSmall && !entries.some((entry) => isAsset(index, entry)) ? loss : null;
  }

  const promising = heaviest(yield* findCandidates(index, requests))
    .flatMap((whole) => [
      whole,
      ...(whole.entries.some((entry) => matters(index, entry)) ? (whole.narrower?.() ?? []) : []),
    ])
    // A rule is published, so it must not spell out a secret.
    .filter(({ patterns }) =>
      patterns.map((text) => text.replaceAll('*', '')).every((text) => masked(text) === text),
    );
  const weighed: Weighed[] = [];
  let tried = 0;
  for (const candidate of heaviest(promising)) {
    if (!lossOf(candidate.entries)) continue;
    if (++tried > MOST_CANDIDATES) break;
    const whole = { ...candidate, entries: yield* coveredBy(index, candidate.patterns) };
    const loss = lossOf(whole.entries);
    const doubt = loss && doubtOf(index, whole);
    if (loss)
      weighed.push({ ...whole, cost: loss.clicks + loss.inSitemap > 0 || doubt ? { ...loss, doubt } : null });
  }
  return weighed;
}

/** The rules that might save most crawler requests, at no cost or a small one. None covers an asset. */
export const weighedCandidates: typeof findWeighed = slicedOncePer(findWeighed);
