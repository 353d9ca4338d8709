import { compareLines, type DiffRow } from '../analysis/compareLines.ts';
import type { Fixed } from '../analysis/fixes.ts';
import type { Risks } from '../analysis/risks.ts';
import { checksMessages } from '../i18n/checks/index.ts';
import { editDialogMessages } from '../i18n/editDialog/index.ts';
import { fixCommandMessages } from '../i18n/fixCommand/index.ts';
import { describeProblem, problemMessages } from '../i18n/problems/index.ts';
import type { Problem } from '../lint/problem.ts';
import { groupBy } from '../robots/groupBy.ts';
import { withLineEnding } from '../robots/lineEnding.ts';
import { describedProblems } from './checkReport.ts';
import type { Context } from './context.ts';
import { atGivenLines } from './nextInput.ts';
import type { RobotsInput } from './robotsInput.ts';

const SIGNS = { same: ' ', added: '+', removed: '-', gap: '' };

/** In the unified format. */
export function* diffLines(name: string, before: string, after: string): Generator<string> {
  yield* [`--- ${name}`, `+++ ${name}`];
  const hunks = [{ skipped: 0, rows: [] as DiffRow[] }];
  for (const row of compareLines(withLineEnding(before, 'LF'), withLineEnding(after, 'LF')).rows) {
    if (row.kind === 'gap') hunks.push({ skipped: row.number, rows: [] });
    else hunks.at(-1)?.rows.push(row);
  }
  let [inOld, inNew] = [1, 1];
  for (const { skipped, rows } of hunks.filter((hunk) => hunk.rows.length > 0)) {
    const countBut = (other: DiffRow['kind']): number => rows.filter(({ kind }) => kind !== other).length;
    yield `@@ -${inOld + skipped},${countBut('added')} +${inNew + skipped},${countBut('removed')} @@`;
    for (const { kind, text } of rows) yield SIGNS[kind] + text;
    inOld += skipped + countBut('added');
    inNew += skipped + countBut('removed');
  }
}

export function appliedLines(applied: readonly Problem[], { messagesOf }: Context): string[] {
  return Array.from(
    groupBy(applied, ({ id }) => id),
    ([id, repeats]) => {
      const { title } = describeProblem(repeats[0] as Problem, messagesOf(problemMessages));
      return `${messagesOf(fixCommandMessages).applied(title, repeats.length)} [${id}]`;
    },
  );
}

function* costLines(
  { lockouts, lost, sitemap, problems }: Risks,
  { messagesOf }: Context,
): Generator<string> {
  const { cost } = messagesOf(editDialogMessages);
  const some = (first: string | undefined, all: number): string =>
    all > 1 ? `${first} ${cost.andMore(all - 1)}` : `${first}`;
  if (lockouts.length > 0) {
    const isPartial = lockouts.every(({ hasExceptions }) => hasExceptions);
    yield `${messagesOf(checksMessages).warning.lockout(
      lockouts.map(({ agent }) => agent),
      isPartial,
    )}.`;
  }
  if (lost?.pages) yield `${cost.clicks(lost.pages, lost.clicks)} ${some(lost.top[0]?.path, lost.pages)}`;
  if (sitemap.urls > 0) yield `${cost.sitemap(sitemap.urls)} ${some(sitemap.examples[0], sitemap.urls)}`;
  yield* new Set(
    problems.map((problem) => `${describeProblem(problem, messagesOf(problemMessages)).title}.`),
  );
}

/** The errors that are left, and the problems whose fix was held back, with its cost. */
export function* remainingLines(
  robots: RobotsInput,
  remaining: Fixed['remaining'],
  context: Context,
): Generator<string> {
  const { heldBack, moreProblems } = context.messagesOf(fixCommandMessages);
  const wording = { ...context, messages: { ...context.messages, moreProblems } };
  const described = (some: readonly Problem[]): Iterable<string> =>
    describedProblems(
      robots.name,
      some.map((problem) => atGivenLines(robots, problem)),
      wording,
    );
  yield* described(remaining.filter(({ severity, risks }) => severity === 'error' && !risks));
  for (const problem of remaining) {
    if (!problem.risks) continue;
    yield* described([problem]);
    yield `  ${heldBack}`;
    for (const line of costLines(problem.risks, context)) yield `    ${line}`;
  }
}
