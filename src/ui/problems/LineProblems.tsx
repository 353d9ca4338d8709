import { type ReactNode, Suspense } from 'react';
import { problemsOf, problemsOnLine } from '../../store/file/problems.ts';
import { lazy } from '../kit/lazy.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';

const RowProblem = lazy(() => import('./RowProblem.tsx'));

interface LineProblemsProps {
  readonly line: number;
  /** Shows only the icon of the first. */
  readonly isBrief?: boolean;
}

export function LineProblems({ line, isBrief = false }: LineProblemsProps): ReactNode {
  const bench = useWorkbench();
  const problems = useSlice(problemsOf, () => problemsOnLine(bench, line));
  if (problems.length === 0) return null;
  return (
    <Suspense>
      {problems.slice(0, isBrief ? 1 : undefined).map((problem, at) => (
        <RowProblem key={`${problem.id} ${at}`} problem={problem} isBrief={isBrief} />
      ))}
    </Suspense>
  );
}
