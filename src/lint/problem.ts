import type { Encoding } from '../robots/decode.ts';
import type { TextEdit } from '../robots/edits/textEdit.ts';
import type { CHECKS } from './checks.ts';

/** The gravest first. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;

export type Severity = (typeof SEVERITIES)[number];

type Declared = (typeof CHECKS)[number];

/** Ids are stable: workspaces and scripts hold them. */
export type ProblemId = Declared['id'];

/** What each problem's messages need to know. Fields called `…Line` hold line numbers. */
export type ProblemData = { [Each in Declared as Each['id']]: NonNullable<Each['data']> };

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
  /** False when the example's URL was made up from a rule. */
  readonly isExampleReal: boolean;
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

export function withoutFix(found: Problem, caused: Problem): Problem {
  return { ...found, fix: null, fixWouldCause: caused.fixWouldCause ?? { ...caused, fix: null } };
}

export function bySeverity(a: Pick<Problem, 'severity'>, b: Pick<Problem, 'severity'>): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

export function byPosition(a: Problem, b: Problem): number {
  return a.line - b.line || bySeverity(a, b);
}
