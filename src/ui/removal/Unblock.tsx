import { Check } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Preview } from '../../analysis/edits.ts';
import type { BlockOrAllowEdit } from '../../generate/blockOrAllow/blockOrAllow.ts';
import { editDialogMessages } from '../../i18n/editDialog/index.ts';
import { removalMessages } from '../../i18n/removal/index.ts';
import { applyWithUndo } from '../../store/file/applyWithUndo.ts';
import { SideEffects } from '../blockOrAllow/Notes.tsx';
import { EditResult } from '../editDialog/EditResult.tsx';
import { CostContext, type EditAnswer, editToApply, useCost } from '../editDialog/useCost.ts';
import { Button } from '../kit/Button.tsx';
import { Choice } from '../kit/Field.tsx';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Removal.module.css';

interface UnblockProps {
  readonly answer: EditAnswer<BlockOrAllowEdit & Preview>;
  /** The rules are all that keeps these documents out today, so they go only once the mark is confirmed. */
  readonly isMove: boolean;
  readonly hasIdentifiers: boolean;
  /** What to know before making the edit. */
  readonly children: ReactNode;
}

/** Offers the edit that lets search engines in. The dialog stays open, since the server's part may still be to do. */
export function Unblock({ answer, isMove, hasIdentifiers, children }: UnblockProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(removalMessages);
  const { applied } = useMessages(editDialogMessages);
  const step = useRef<HTMLDivElement>(null);
  const [isPublished, setIsPublished] = useState(!isMove);
  const shown = answer.value?.ok ? answer.value : null;
  const costed = useCost(answer);
  const edit = editToApply(costed);
  const isDone = shown?.edits.length === 0;

  function apply({ edits }: Preview): void {
    // The button is about to go.
    step.current?.focus();
    applyWithUndo(bench, edits, applied);
  }

  return (
    <div ref={step} tabIndex={-1} className={styles.step}>
      <p role="status" className={isDone ? styles.done : 'visually-hidden'}>
        {isDone && <Check size={16} aria-hidden />}
        {isDone && (hasIdentifiers ? m.namesNone : m.isOpen)}
      </p>
      {!isDone && answer.value && children}
      {!isDone && (
        <CostContext value={costed}>
          <EditResult expected={shown?.sideEffects.length ? 'surprise' : 'allowed'}>
            {shown && <SideEffects sideEffects={shown.sideEffects} />}
          </EditResult>
        </CostContext>
      )}
      {shown && !isDone && isMove && (
        <Choice
          type="checkbox"
          label={m.move.published}
          checked={isPublished}
          onChange={(event) => setIsPublished(event.target.checked)}
        />
      )}
      {shown && !isDone && (
        <Button variant="primary" disabled={!edit || !isPublished} onClick={() => edit && apply(edit)}>
          {m.unblock}
        </Button>
      )}
    </div>
  );
}
