import { ruleSetFor } from '../../crawlers/policy.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced } from '../slices.ts';
import { decideAll } from '../verdicts/decisions.ts';

/** Exports of clicks come from these two search engines. Blocking another crawler costs none of those clicks. */
const BRINGERS_OF_CLICKS = ['Googlebot', 'bingbot'];
const PAGES_LISTED = 50;

export interface LostClicks {
  readonly pages: number;
  readonly clicks: number;
  /** Most clicks first. */
  readonly top: readonly { readonly path: string; readonly clicks: number }[];
}

/** The entries, of those that pass a test, which an edit newly closes to Google or Bing. */
export function* newlyBlocked(
  index: SiteIndex,
  before: RobotsFile,
  after: RobotsFile,
  counts: (entry: number) => boolean,
): Sliced<number[]> {
  const lost = new Set<number>();
  for (const agent of BRINGERS_OF_CLICKS) {
    const [oldRules, newRules] = [ruleSetFor(before, agent), ruleSetFor(after, agent)];
    if (oldRules.decidesLike(newRules)) continue;
    const was = yield* decideAll(index, oldRules);
    const is = yield* decideAll(index, newRules);
    yield* inSlices(index.size, (from, to) => {
      for (let entry = from; entry < to; entry++) {
        if (is.isBlocked(entry) && !was.isBlocked(entry) && counts(entry)) lost.add(entry);
      }
    });
  }
  return [...lost];
}

/** The pages with clicks that an edit newly blocks. Null when no source gives clicks. */
export function* lostClicks(
  index: SiteIndex,
  before: RobotsFile,
  after: RobotsFile,
  listed = PAGES_LISTED,
): Sliced<LostClicks | null> {
  if (!index.has('clicks')) return null;
  const clicksOf = (entry: number): number => index.number('clicks', entry);
  const entries = yield* newlyBlocked(index, before, after, (entry) => clicksOf(entry) > 0);
  entries.sort((a, b) => clicksOf(b) - clicksOf(a));
  return {
    pages: entries.length,
    clicks: entries.reduce((sum, entry) => sum + clicksOf(entry), 0),
    top: entries.slice(0, listed).map((entry) => ({ path: index.path(entry), clicks: clicksOf(entry) })),
  };
}
