import { Check } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { problemsPanelMessages } from '../../i18n/problemsPanel/index.ts';
import { groupRepeats, kindOf } from '../../lint/grouping.ts';
import { problemsOf } from '../../store/file/problems.ts';
import { retryQuestions } from '../../store/questions.ts';
import { Button } from '../kit/Button.tsx';
import { Gaps } from '../kit/Gaps.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { MutedProblems } from './MutedProblems.tsx';
import { ProblemGroup } from './ProblemGroup.tsx';
import styles from './Problems.module.css';

function NoProblems(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(problemsPanelMessages);
  const common = useMessages(commonMessages);
  const status = useSlice(problemsOf, ({ failed, checked, muted }) => {
    if (checked) return muted.length > 0 ? 'noneButMuted' : 'none';
    return failed ? 'failed' : 'checking';
  });
  return (
    <p className={styles.empty}>
      {status === 'none' && <Check size={16} aria-hidden />}
      {m[status]}
      {status === 'failed' && (
        <Button small onClick={() => retryQuestions(bench)}>
          {common.retry}
        </Button>
      )}
    </p>
  );
}

export default function ProblemsPanel(): ReactNode {
  const m = useMessages(problemsPanelMessages);
  const problems = useSlice(problemsOf, (state) => state.problems);
  const gaps = useSlice(problemsOf, (state) => state.gaps);
  const bench = useWorkbench();
  const panel = useRef<HTMLDivElement>(null);
  const focused = useRef<HTMLElement>(null);

  // Fixing or muting takes away the button that was pressed, and the focus must not go with it.
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  });

  return (
    <div
      ref={panel}
      tabIndex={-1}
      className={styles.panel}
      onFocusCapture={({ target }) => (focused.current = target)}
    >
      <output className="visually-hidden">{problems.length > 0 && m.summary(problems.length)}</output>
      {problems.length === 0 ? (
        <NoProblems />
      ) : (
        <ul key={bench.key}>
          {groupRepeats(problems).map((repeats) => (
            <ProblemGroup key={kindOf(repeats[0])} repeats={repeats} />
          ))}
        </ul>
      )}
      <Gaps gaps={gaps} />
      <MutedProblems />
    </div>
  );
}
