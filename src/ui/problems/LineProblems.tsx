import { lazy, type ReactNode, Suspense } from 'react';
import { problemsOnLine, useProblems } from '../../store/problems.ts';

const RowProblem = lazy(() => import('./RowProblem.tsx'));

export function LineProblems({ line }: { readonly line: number }): ReactNode {
  const problems = useProblems((state) => problemsOnLine(state, line));
  if (problems.length === 0) return null;
  return (
    <Suspense>
      {problems.map((problem) => (
        <RowProblem key={problem.id} problem={problem} />
      ))}
    </Suspense>
  );
}
