import type { CheckResult } from '../site/checks/results.ts';
import type { Sliced } from '../site/slices.ts';
import { type Changes, changes } from './changes.ts';
import { checks } from './checks.ts';
import { forOthers } from './forOthers.ts';
import { type StillMap, stillMap } from './map.ts';
import { type BlockedShare, blockedShares, type FileOverview, overview } from './overview.ts';
import { type Problems, problems } from './problems.ts';
import type { Subject } from './subject.ts';
import { type TrafficReport, trafficReport } from './traffic.ts';

export interface ReportFacts extends Problems {
  readonly overview: FileOverview;
  /** By the crawler that leads each main audience. */
  readonly shares: ReadonlyMap<string, BlockedShare>;
  readonly changes: Changes | null;
  readonly checks: readonly CheckResult[];
  readonly map: StillMap | null;
  readonly traffic: TrafficReport | null;
}

/** All that a report says of a subject. */
export function* report(
  subject: Subject,
  { mostFindings, agents }: { mostFindings: number; agents?: readonly string[] | undefined },
): Sliced<ReportFacts> {
  const described = yield* overview(subject);
  return {
    overview: described,
    shares: yield* blockedShares(
      subject,
      described.rows.flatMap(({ isMain, lead }) => (isMain ? lead : [])),
    ),
    ...forOthers(subject, yield* problems(subject)),
    changes:
      subject.baseline === subject.file ? null : forOthers(subject, yield* changes(subject, { agents })),
    checks: forOthers(subject, yield* checks(subject, { mostFindings }), true),
    map: yield* stillMap(subject),
    traffic: subject.index.requests && (yield* trafficReport(subject)),
  };
}
