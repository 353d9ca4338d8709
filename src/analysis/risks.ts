import { type Lockout, newLockouts } from '../crawlers/lockouts.ts';
import { problemsCaused } from '../lint/lintSite.ts';
import type { Problem } from '../lint/problem.ts';
import type { CheckResult } from '../site/checks/results.ts';
import type { Sliced } from '../site/slices.ts';
import { type LostClicks, lostClicks, newlyBlocked } from '../site/traffic/lostClicks.ts';
import { checks } from './checks.ts';
import type { Subject } from './subject.ts';

/** A preview offers to keep this many pages open, each with a rule of its own. */
const PAGES_WITH_CLICKS = 200;
const SITEMAP_EXAMPLES = 3;

/** The harm that going from the baseline to the file would do. It serves every preview, every fix and Download. */
export interface Risks {
  readonly lockouts: readonly Lockout[];
  /** Null when no source gives clicks. */
  readonly lost: LostClicks | null;
  /** The sitemaps' URLs that become blocked. */
  readonly sitemap: { readonly urls: number; readonly examples: readonly string[] };
  /** Whether or not they failed before. One that is only unverified may be waiting for the file to go live. */
  readonly failing: readonly CheckResult[];
  /** Those among them that held before, or failed for fewer URLs. */
  readonly broken: readonly CheckResult[];
  /** Those that the site's pages newly have. */
  readonly problems: readonly Problem[];
  /** Whether an edit with these risks must be seen before it is made. */
  readonly isCostly: boolean;
}

export function* risks(subject: Subject): Sliced<Risks> {
  const { baseline, file, index, muted } = subject;
  const failing = (yield* checks(subject)).filter(({ outcome }) => outcome === 'fails');
  const some = failing.map(({ check }) => check);
  const earlier = yield* checks({ ...subject, file: baseline, gaps: [] }, { some, mostFindings: 0 });
  const broken = failing.filter(
    ({ counts }, at) => earlier[at]?.outcome !== 'fails' || earlier[at].counts.fails < counts.fails,
  );
  const caused = index.size > 0 ? yield* problemsCaused(baseline, file, index) : [];
  const problems = caused.filter(({ id }) => !muted.includes(id));
  const lockouts = newLockouts(baseline, file);
  const lost = yield* lostClicks(index, baseline, file, PAGES_WITH_CLICKS);
  const isInSitemap = (entry: number): boolean => index.number('inSitemap', entry) > 0;
  const listed = index.has('inSitemap') ? yield* newlyBlocked(index, baseline, file, isInSitemap) : [];
  return {
    lockouts,
    lost,
    sitemap: {
      urls: listed.length,
      examples: listed.slice(0, SITEMAP_EXAMPLES).map((entry) => index.path(entry)),
    },
    failing,
    broken,
    problems,
    isCostly: lockouts.length + (lost?.pages ?? 0) + listed.length + broken.length + problems.length > 0,
  };
}
