import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Description, describeProblem, problemMessages } from '../../i18n/problems/index.ts';
import { shown } from '../../i18n/problems/wording.ts';
import { problemsPanelMessages } from '../../i18n/problemsPanel/index.ts';
import type { Example, Problem, Severity } from '../../lint/problem.ts';
import { readablePath } from '../../robots/escapes.ts';
import { fixProblems, problemsOf, showExample } from '../../store/file/problems.ts';
import { Button, type ButtonProps } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Problems.module.css';

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };

export function useDescription(problem: Problem): Description {
  return describeProblem(problem, useMessages(problemMessages));
}

export function SeverityIcon({ severity }: { readonly severity: Severity }): ReactNode {
  const Icon = ICONS[severity];
  const label = useMessages(problemMessages).severity[severity];
  return <Icon size={15} role="img" aria-label={label} className={classes(styles.icon, styles[severity])} />;
}

function ExampleLink({
  example,
  children,
}: {
  readonly example: Example;
  readonly children: ReactNode;
}): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(problemsPanelMessages);
  return (
    <button
      type="button"
      className={styles.link}
      title={m.explain}
      onClick={() => showExample(bench, example)}
    >
      {children}
    </button>
  );
}

/** The example's URL is a link where the explanation names it, and otherwise a link follows. */
export function Explanation({ problem }: { readonly problem: Problem }): ReactNode {
  const m = useMessages(problemsPanelMessages);
  const parts = useDescription(problem).explanation.split('`');
  const { example } = problem;
  const linked = example ? parts.lastIndexOf(shown(readablePath(example.path))) : -1;
  return (
    <>
      {parts.map((part, index) => {
        if (index % 2 === 0) return linked > 0 && index === linked + 1 ? part.slice(1) : part;
        if (!example || index !== linked) return <code key={index}>{part}</code>;
        // A line may break after a button, which would strand the punctuation.
        return (
          <span key={index} className={styles.unbroken}>
            <ExampleLink example={example}>
              <code>{part}</code>
            </ExampleLink>
            {parts[index + 1]?.charAt(0)}
          </span>
        );
      })}{' '}
      {example && linked < 0 && <ExampleLink example={example}>{m.explain}</ExampleLink>}
    </>
  );
}

interface FixButtonProps extends ButtonProps {
  readonly problems: readonly Problem[];
  readonly onFixed?: (button: HTMLElement) => void;
}

/** It rests while the problems lag behind the text. */
export function FixButton({ problems, onFixed, ...rest }: FixButtonProps): ReactNode {
  const bench = useWorkbench();
  const isStale = useSlice(problemsOf, ({ changes }) => changes !== null);
  return (
    <Button
      small
      className={styles.fix}
      aria-disabled={isStale}
      onClick={({ currentTarget }) => fixProblems(bench, problems, () => onFixed?.(currentTarget))}
      {...rest}
    />
  );
}
