import { type Lockout, newLockouts } from '../crawlers/lockouts.ts';
import { problemsCaused } from '../lint/lintSite.ts';
import type { Problem } from '../lint/problem.ts';
import type { CheckResult } from '../site/checks/results.ts';
import type { Sliced } from '../site/slices.ts';
import { type LostClicks, lostClicks } from '../site/traffic/lostClicks.ts';
import { checks } from './checks.ts';
import type { Subject } from './subject.ts';

/** The harm that going from the baseline to the file would do. It serves an edit's preview and Download alike. */
export interface Risks {
  readonly lockouts: readonly Lockout[];
  /** Null when no source gives clicks. */
  readonly lost: LostClicks | null;
  /** Whether or not they failed before. One that is only unverified may be waiting for the file to go live. */
  readonly failing: readonly CheckResult[];
  /** Those that the site's pages newly have. */
  readonly problems: readonly Problem[];
}

export function* risks(subject: Subject): Sliced<Risks> {
  const { baseline, file, index, muted } = subject;
  const results = yield* checks(subject);
  const caused = index.size > 0 ? yield* problemsCaused(baseline, file, index) : [];
  return {
    lockouts: newLockouts(baseline, file),
    lost: yield* lostClicks(index, baseline, file),
    failing: results.filter(({ outcome }) => outcome === 'fails'),
    problems: caused.filter(({ id }) => !muted.includes(id)),
  };
}
