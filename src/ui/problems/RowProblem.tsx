import type { ReactNode } from 'react';
import type { Problem } from '../../lint/problem.ts';
import styles from './Problems.module.css';
import { Explanation, FixButton, SeverityIcon, useDescription } from './parts.tsx';

/** The button is about to go, so the focus moves to the row. A text field would raise a phone's keyboard. */
function focusRow(button: HTMLElement): void {
  button.closest('[data-index]')?.querySelector<HTMLElement>('button, select')?.focus();
}

interface RowProblemProps {
  readonly problem: Problem;
  readonly isBrief: boolean;
}

/** A problem under a row of the form: its title, which unfolds the explanation, and its fix. */
export default function RowProblem({ problem, isBrief }: RowProblemProps): ReactNode {
  const { title, fixLabel } = useDescription(problem);
  if (isBrief) return <SeverityIcon severity={problem.severity} />;
  return (
    <div className={styles.onRow}>
      <details>
        <summary className={styles[problem.severity]}>
          <SeverityIcon severity={problem.severity} />
          <span>{title}</span>
        </summary>
        <p>
          <Explanation problem={problem} />
        </p>
      </details>
      {fixLabel && (
        <FixButton variant="link" problems={[problem]} onFixed={focusRow}>
          {fixLabel}
        </FixButton>
      )}
    </div>
  );
}
