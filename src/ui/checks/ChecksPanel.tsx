import { X } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { checksMessages } from '../../i18n/checks/index.ts';
import { describeSubject } from '../../i18n/expectations/index.ts';
import { type Check, subjectKey } from '../../site/checks/check.ts';
import { OUTCOMES } from '../../site/checks/results.ts';
import { removeCheck } from '../../store/file/checkActions.ts';
import changesStyles from '../changes/Changes.module.css';
import { IconButton } from '../kit/Button.tsx';
import { Gaps } from '../kit/Gaps.tsx';
import { Pending } from '../kit/Pending.tsx';
import { ShortList } from '../kit/ShortList.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { CheckActions } from './CheckActions.tsx';
import { CheckForm } from './CheckForm.tsx';
import { CheckRow } from './CheckRow.tsx';
import styles from './Checks.module.css';

export default function ChecksPanel(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(checksMessages);
  const input = useRef<HTMLInputElement>(null);
  const hasChecks = useWorkspace(({ checks }) => checks.length > 0);
  const answer = useAnswer(hasChecks ? 'checks' : null, {});
  const latest = answer.value;
  // Failures come first, and then the newest, so that one just added shows under the form.
  const results = useMemo(
    () =>
      (latest ?? []).toReversed().sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome)),
    [latest],
  );

  function remove(check: Check, button: HTMLElement): void {
    const row = button.closest('li');
    const neighbour = (row?.nextElementSibling ?? row?.previousElementSibling)?.lastElementChild;
    (neighbour instanceof HTMLElement ? neighbour : input.current)?.focus();
    removeCheck(bench, check);
  }

  return (
    <>
      <CheckForm inputRef={input} />
      {!hasChecks || results.length === 0 ? (
        <div className={changesStyles.empty}>
          {hasChecks ? <Pending answer={answer} /> : <strong>{m.empty}</strong>}
          {!hasChecks && <p className="muted">{m.emptyHint}</p>}
        </div>
      ) : (
        <div className={styles.list}>
          <ShortList items={results} first={50}>
            {(result) => (
              <CheckRow
                key={subjectKey(result.check)}
                result={result}
                isLinked
                actions={<CheckActions result={result} />}
              >
                <IconButton
                  small
                  icon={X}
                  label={m.remove(describeSubject(result.check), result.check.agent)}
                  onClick={(event) => remove(result.check, event.currentTarget)}
                />
              </CheckRow>
            )}
          </ShortList>
          <Gaps gaps={answer.gaps} />
        </div>
      )}
    </>
  );
}
