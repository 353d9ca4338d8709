import type { Gap } from '../analysis/gaps.ts';
import type { ReportFacts } from '../analysis/report.ts';
import type { Indexability } from '../site/pages/indexability.ts';

export interface ReportedFile {
  readonly name: string;
  /** With its own line ends. Null when a site served no file. */
  readonly text: string | null;
}

export interface UrlAnswer {
  readonly url: string;
  readonly agent: string;
  readonly indexability: Indexability;
  readonly line: number | null;
  /** Set when this file does not govern the URL. */
  readonly otherOrigin?: boolean | undefined;
}

/** All that a report says, as plain data. A part that is absent or empty has no section. */
export interface Report extends ReportFacts {
  readonly date: number;
  /** The site's origin, or failing that any name for it. */
  readonly site: string;
  readonly file: ReportedFile;
  /** Sentences on the inputs that a reader must know, such as how the site answered. */
  readonly caveats?: readonly string[];
  /** The version that the changes are from. */
  readonly baseline: ReportedFile;
  readonly gaps: readonly Gap[];
  /** `listed` has the first of the `total`, with those that are not open first. */
  readonly answers?: {
    readonly total: number;
    readonly blocked: number;
    readonly listed: readonly UrlAnswer[];
  };
}

/** How long each kind of list may be. A register's documents must all fit. */
export const MOST = {
  checkedUrls: 10_000,
  audiences: 20,
  checks: 200,
  answers: 500,
  gaps: 20,
  repeats: 3,
  kindsOfProblem: 60,
  shiftedUrls: 20,
  crawlerSets: 10,
  crawlers: 30,
  records: 20,
  editLines: 100,
  diffLines: 1000,
  characters: 600,
} as const;
