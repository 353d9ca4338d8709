import type { Encoding } from '../robots/decode.ts';
import type { RobotsFile } from '../robots/parse.ts';
import type { Check } from '../site/checks/check.ts';
import type { Evidence } from '../site/checks/judgeUrl.ts';
import { buildSite, type Scope, type Site } from '../site/site.ts';
import { type Source, type SourceSummary, summaryOf } from '../site/sources/source.ts';
import { type Gap, gapsOfSources } from './gaps.ts';

/** A file on a site: all that any answer follows from. To ask about an edit, its two sides are `baseline` and `file`. */
export interface Subject extends Site, Evidence {
  /** The version that changes are measured from. */
  readonly baseline: RobotsFile;
  /** The first day on which the baseline applied; null when that is not known. */
  readonly liveSince: number | null;
  readonly encoding: Encoding;
  /** Of all the site's sources. */
  readonly summaries: readonly SourceSummary[];
  readonly checks: readonly Check[];
  /** The ids of problems that the user does not want to hear of. */
  readonly muted: readonly string[];
  /** What was missed in reading all this. A question gets its own copy, and adds what it leaves undecided. */
  readonly gaps: Gap[];
}

/** A subject whose baseline is its file, unless another is given. */
export function subjectOf(
  file: RobotsFile,
  sources: readonly Source[] = [],
  scope: Scope = { origin: '', includedOrigins: [] },
  fields: Partial<Subject> = {},
): Subject {
  const summaries = sources.map(summaryOf);
  return {
    ...buildSite(sources, scope),
    file,
    baseline: file,
    liveSince: null,
    encoding: 'utf-8',
    scope,
    summaries,
    sources,
    checks: [],
    muted: [],
    gaps: gapsOfSources(summaries),
    ...fields,
  };
}
