import { hasRecord } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import type { Sliced } from '../site/slices.ts';
import { type ForeignText, needing, reported, type Slips } from './check.ts';
import { checkLine } from './checkLine.ts';
import { CHECKS } from './checks.ts';
import type { LintOptions, Problem } from './problem.ts';
import { type Run, startRun } from './run.ts';

/** A file with more broken lines than this is no robots.txt, and listing them all would help nobody. */
const MOST_LINE_PROBLEMS = 10_000;

/** A web page, a template or a program, in place of the rules or beside them. */
export function foreignTextIn(file: RobotsFile): (ForeignText<unknown> & { problem: Problem }) | null {
  for (const check of needing(CHECKS, 'text')) {
    const foreign = check.find(file);
    if (foreign) return { ...foreign, problem: reported(check, foreign.problem) };
  }
  return null;
}

function lineProblems(run: Run, foreign: ForeignText<unknown> | null): Problem[] {
  const problems: Problem[] = [];
  for (const line of run.file.lines) {
    const found = hasRecord(line) && !foreign?.covers(line) ? checkLine(run, line) : null;
    if (found && problems.push(found) === MOST_LINE_PROBLEMS) break;
  }
  return problems;
}

function slipsAmong(problems: readonly Problem[]): Slips {
  return new Map(problems.filter(({ severity }) => severity !== 'note').map((slip) => [slip.line, slip]));
}

export function slipsIn(file: RobotsFile): Slips {
  return slipsAmong(lineProblems(startRun(file, {}), null));
}

/** A file's problems, in no order and with their fixes untried. With `grave`, most notes are not looked for. */
export function* findProblems(
  file: RobotsFile,
  options: LintOptions,
  wanted: 'all' | 'grave',
): Sliced<Problem[]> {
  const foreign = foreignTextIn(file);
  if (foreign?.isWholeFile) return [foreign.problem];

  const run = startRun(file, options);
  const ofLines = lineProblems(run, foreign);
  const slips = slipsAmong(ofLines);
  const problems: Problem[] = foreign ? [foreign.problem, ...ofLines] : ofLines;
  for (const check of needing(CHECKS, 'file')) {
    if (wanted === 'grave' && check.severity === 'note') continue;
    yield;
    for (const found of check.find(run, slips)) problems.push(reported(check, found));
  }
  return problems;
}

/** Whether the rules that crawlers get cannot be told from a text. A web page added below real rules hides none. */
export function isNoRobotsTxt(file: RobotsFile): boolean {
  const foreign = foreignTextIn(file);
  return foreign !== null && (foreign.isWholeFile || foreign.problem.id === 'template-source');
}
