import { finish, type Sliced } from '../site/slices.ts';
import type { Gap } from './gaps.ts';
import type { Subject } from './subject.ts';
import * as verdictsModule from './verdicts.ts';

const verdicts = async (): Promise<typeof verdictsModule> => verdictsModule;

/**
 * Every question, and the module that exports it under that name. A question is a function of a subject and at most
 * one argument. If it can take long, it is `Sliced`.
 */
const QUESTIONS = {
  verdicts,
  rows: verdicts,
  branches: verdicts,
  lineCounts: verdicts,
  pageEvidence: verdicts,
  completePath: verdicts,
  csv: verdicts,
  overview: () => import('./overview.ts'),
  blockedShares: () => import('./overview.ts'),
  answers: () => import('./answers.ts'),
  mainColumns: () => import('./table.ts'),
  table: () => import('./table.ts'),
  tableCsv: () => import('./table.ts'),
  map: () => import('./map.ts'),
  problems: () => import('./problems.ts'),
  changes: () => import('./changes.ts'),
  siteEffect: () => import('./changes.ts'),
  proof: () => import('./changes.ts'),
  records: () => import('./changes.ts'),
  againstLive: () => import('./changes.ts'),
  textDiff: () => import('./compareLines.ts'),
  checks: () => import('./checks.ts'),
  checkedPaths: () => import('./checks.ts'),
  checksFile: () => import('./checks.ts'),
  traffic: () => import('./traffic.ts'),
  trafficReport: () => import('./traffic.ts'),
  parameters: () => import('./traffic.ts'),
  unrequested: () => import('./traffic.ts'),
  suggestions: () => import('./suggestions.ts'),
  preview: () => import('./edits.ts'),
  aiPolicy: () => import('./edits.ts'),
  policyInStep: () => import('./edits.ts'),
  documents: () => import('./edits.ts'),
  revealed: () => import('./edits.ts'),
  register: () => import('./edits.ts'),
  standings: () => import('./edits.ts'),
  risks: () => import('./risks.ts'),
  judgedFix: () => import('./fixes.ts'),
  harmlessFixes: () => import('./fixes.ts'),
  otherLocales: () => import('./otherLocales.ts'),
  report: () => import('./report.ts'),
};

export type QuestionId = keyof typeof QUESTIONS;

type Question<Id extends QuestionId> =
  Awaited<ReturnType<(typeof QUESTIONS)[Id]>> extends Record<Id, infer Found> ? Found : never;

export type ArgsOf<Id extends QuestionId> =
  Question<Id> extends (subject: Subject, ...rest: infer Rest) => unknown ? Rest[0] : never;

export type ValueOf<Id extends QuestionId> =
  Question<Id> extends (...all: never[]) => infer Result
    ? Result extends Sliced<infer Value>
      ? Value
      : Result
    : never;

export interface Answer<Value> {
  readonly value: Value;
  readonly gaps: readonly Gap[];
}

const isSliced = (work: unknown): work is Sliced<unknown> =>
  Object.prototype.toString.call(work) === '[object Generator]';

/** Fetches a question's code. What comes back works out the answer in slices. */
export async function loadQuestion<Id extends QuestionId>(
  id: Id,
): Promise<(subject: Subject, args: ArgsOf<Id>) => Sliced<Answer<ValueOf<Id>>>> {
  const module: object = await QUESTIONS[id]();
  const question = (module as Record<Id, (subject: Subject, args: ArgsOf<Id>) => unknown>)[id];
  return function* (subject, args) {
    const gaps = [...subject.gaps];
    const work = question({ ...subject, gaps }, args);
    return { value: (isSliced(work) ? yield* work : work) as ValueOf<Id>, gaps };
  };
}

/** For a command, which has nothing else to do meanwhile. */
export async function answer<Id extends QuestionId>(
  subject: Subject,
  id: Id,
  args: ArgsOf<Id>,
): Promise<Answer<ValueOf<Id>>> {
  return finish((await loadQuestion(id))(subject, args));
}
