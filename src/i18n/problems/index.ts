import type { ProblemId, ProblemOf } from '../../lint/problem.ts';
import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';
import { sentences } from './wording.ts';

export const problemMessages = new Catalogue('problems', en);

export interface Description {
  readonly title: string;
  /** One line. Text from the file stands between backticks. */
  readonly explanation: string;
  readonly fixLabel: string | null;
}

export function describeProblem<Id extends ProblemId>(
  problem: ProblemOf<Id>,
  messages: typeof en,
): Description {
  const { title, explanation, fix } = messages.problems[problem.id];
  const { data, line, example, isExampleReal, fixWouldCause: caused = null } = problem;
  const fixLabel = typeof fix === 'function' ? fix(data) : fix;
  return {
    title: typeof title === 'string' ? title : title(data),
    explanation: sentences(
      explanation(data, { line, example: example && { ...example, isMadeUp: !isExampleReal } }),
      caused && messages.fixWouldCause(describeProblem(caused, messages).title),
    ),
    fixLabel: problem.fix && fixLabel !== undefined ? fixLabel : null,
  };
}
