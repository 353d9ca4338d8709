import type { Encoding } from '../robots/decode.ts';
import type { TextEdit } from '../robots/edits/textEdit.ts';
import { type Line, recordOf } from '../robots/line.ts';
import { offsetsOf } from '../robots/offsets.ts';
import type { RobotsFile } from '../robots/parse.ts';
import type { ProblemData } from './problemData.ts';

/** The gravest first. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;

export type Severity = (typeof SEVERITIES)[number];

export type ProblemId = keyof ProblemData;

/** Every problem, with its usual severity. Ids are stable: workspaces and scripts hold them. */
export const USUAL_SEVERITY: Readonly<Record<ProblemId, Severity>> = {
  'not-robots-txt': 'error',
  'template-source': 'error',
  'not-utf8': 'error',
  'too-large': 'error',
  'rule-outside-group': 'error',
  'misspelt-field': 'error',
  'missing-colon': 'error',
  'unreadable-line': 'error',
  'several-records': 'error',
  'several-agents': 'error',
  'path-not-rooted': 'error',
  'url-as-path': 'error',
  'comment-cuts-path': 'error',
  'invisible-character': 'error',
  'bad-sitemap': 'error',
  'placeholder-sitemap': 'error',
  'merged-groups': 'warning',
  'blocks-everything': 'warning',
  'lost-star-rules': 'warning',
  'conflicting-rules': 'warning',
  'space-in-path': 'warning',
  'several-paths': 'warning',
  'regex-in-path': 'warning',
  'blocks-assets': 'warning',
  'sitemap-blocked': 'warning',
  'suspect-agent': 'warning',
  'bad-value': 'warning',
  'prefix-overreach': 'warning',
  'near-miss': 'warning',
  'sitemap-url-blocked': 'warning',
  'noindex-blocked': 'warning',
  'listed-though-blocked': 'warning',
  'target-blocked': 'warning',
  'needed-file-blocked': 'warning',
  'sitemap-url-not-indexable': 'warning',
  'home-noindex': 'warning',
  'redundant-rule': 'note',
  'parameter-position': 'note',
  'reveals-path': 'note',
  'unsupported-field': 'note',
  'readings-differ': 'note',
  'retired-agent': 'note',
};

/** A URL that shows a problem, with the verdict that the file gives it as it stands. */
export interface Example {
  readonly path: string;
  readonly agent: string;
  readonly allowed: boolean;
}

export interface ProblemOf<Id extends ProblemId> {
  readonly id: Id;
  readonly severity: Severity;
  /** Counts from 1. */
  readonly line: number;
  /** Set on a problem of the site's pages that no line causes. Its `line` is 1, and is not marked. */
  readonly hasNoLine?: true;
  /** The text to underline. */
  readonly from: number;
  readonly to: number;
  readonly data: ProblemData[Id];
  readonly example: Example | null;
  /** Null where the author's intent is not clear. */
  readonly fix: readonly TextEdit[] | null;
  /** Set when there is no fix because the evident one would leave this other problem. */
  readonly fixWouldCause?: Problem;
}

/** Plain data, so that it can leave a worker or be printed as JSON. */
export type Problem = { [Id in ProblemId]: ProblemOf<Id> }[ProblemId];

export interface LintOptions {
  /** What the text was decoded from. */
  readonly encoding?: Encoding | undefined;
  /** The site that the file is for, such as `https://example.com`. Some fixes need it. */
  readonly origin?: string | undefined;
}

type Details = Partial<Pick<Problem, 'severity' | 'hasNoLine' | 'from' | 'to' | 'example' | 'fix'>>;

/** A problem that underlines a line's record, unless told otherwise. */
export function problem<Id extends ProblemId>(
  id: Id,
  file: RobotsFile,
  line: Line,
  data: ProblemData[Id],
  details: Details = {},
): ProblemOf<Id> {
  const { nameFrom } = offsetsOf(file, line);
  return {
    id,
    severity: USUAL_SEVERITY[id],
    line: line.number,
    from: nameFrom,
    to: nameFrom + recordOf(line).length,
    data,
    example: null,
    fix: null,
    ...details,
  };
}

export function withoutFix(found: Problem, caused: Problem): Problem {
  return { ...found, fix: null, fixWouldCause: caused.fixWouldCause ?? { ...caused, fix: null } };
}

export function bySeverity(a: Pick<Problem, 'severity'>, b: Pick<Problem, 'severity'>): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

export function byPosition(a: Problem, b: Problem): number {
  return a.line - b.line || bySeverity(a, b);
}
