import type { TextEdit } from '../robots/edits/textEdit.ts';
import { type Line, recordOf } from '../robots/line.ts';
import { offsetsOf } from '../robots/offsets.ts';
import type { RobotsFile } from '../robots/parse.ts';
import type { JudgedSite } from './judgedSite.ts';
import type { Finding, Harm } from './pageChecks.ts';
import type { Example, Problem, Severity } from './problem.ts';
import type { Run } from './run.ts';

interface Details {
  /** Where it is not the check's usual one. */
  readonly severity?: Severity;
  readonly hasNoLine?: true;
  readonly isExampleReal?: boolean;
  readonly from: number;
  readonly to: number;
  readonly example: Example | null;
  readonly fix: readonly TextEdit[] | null;
}

/** A problem as its check finds it. */
export interface Found<Data> extends Details {
  readonly line: number;
  readonly data: Data;
}

/** Text of another kind, in place of the rules or beside them. */
export interface ForeignText<Data> {
  readonly problem: Found<Data>;
  readonly isWholeFile: boolean;
  /** Whether a line is part of the foreign text, and so not worth a problem of its own. */
  covers(line: Line): boolean;
}

/** By line number, the errors and warnings that lines have by themselves. */
export type Slips = ReadonlyMap<number, Pick<Details, 'fix'>>;

interface Declaration<Id, Data> {
  readonly id: Id;
  readonly severity: Severity;
  /** Never set. It tells the messages what type of data they get. */
  readonly data?: Data;
}

/** For the harm that a rule does to pages. It finds before it reports, so that a preview can compare two files. */
export interface PageCheck<Id, Data, Kind extends string = string> extends Declaration<Id, Data> {
  readonly needs: 'pages';
  find(site: JudgedSite): Iterable<Finding<Kind>>;
  report(harm: Harm<Kind>, site: JudgedSite): Found<Data>;
}

export type Check<Id = string, Data = unknown> =
  | PageCheck<Id, Data>
  | (Declaration<Id, Data> &
      (
        | { readonly needs: 'text'; find(file: RobotsFile): ForeignText<Data> | null }
        | { readonly needs: 'line'; find(run: Run, line: Line): Found<Data> | null }
        | { readonly needs: 'file'; find(run: Run, slips: Slips): Iterable<Found<Data>> }
        /** A bare `yield` lets the worker pause. */
        | { readonly needs: 'site'; find(site: JudgedSite): Iterable<Found<Data> | void> }
      ));

export function defineCheck<const Id extends string, Data>(check: Check<Id, Data>): Check<Id, Data> {
  return check;
}

export function needing<Needs extends Check['needs']>(
  checks: readonly Check[],
  needs: Needs,
): Extract<Check, { needs: Needs }>[] {
  return checks.filter((check): check is Extract<Check, { needs: Needs }> => check.needs === needs);
}

/** A problem that underlines a line's record, unless told otherwise. */
export function problem<Data>(
  file: RobotsFile,
  line: Line,
  data: NoInfer<Data>,
  details: Partial<Details> = {},
): Found<Data> {
  const { nameFrom: from } = offsetsOf(file, line);
  return {
    line: line.number,
    from,
    to: from + recordOf(line).length,
    data,
    example: null,
    fix: null,
    ...details,
  };
}

export function reported({ id, severity, needs }: Check, found: Found<unknown>): Problem {
  const isExampleReal = needs === 'site' || needs === 'pages' || found.example?.path === '/';
  return { id, severity, isExampleReal, ...found } as Problem;
}
