import type { ReactNode } from 'react';
import type { Preview } from '../../analysis/edits.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { editDialogMessages } from '../../i18n/editDialog/index.ts';
import { applyAndClose, closingOf } from '../../store/file/applyWithUndo.ts';
import { closeDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './EditDialog.module.css';
import { CostContext, type EditAnswer, editToApply, useCost } from './useCost.ts';

interface EditDialogProps {
  readonly title: string;
  readonly size?: 'medium' | 'large';
  readonly answer: EditAnswer;
  /** The button's words, and the notice's once it is done. */
  readonly action?: string;
  readonly done?: string | undefined;
  /** The choices, and an `EditResult` among them. */
  readonly children: ReactNode;
}

/** The one dialog that previews an edit and applies it, as one step that its notice can undo. */
export function EditDialog({
  title,
  size = 'large',
  answer,
  action,
  done,
  children,
}: EditDialogProps): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(editDialogMessages);
  const isApplied = useSlice(closingOf, ({ before }) => before !== null);
  const costed = useCost(answer);
  const edit = isApplied ? null : editToApply(costed);
  const apply = ({ edits }: Preview): void => applyAndClose(bench, edits, done ?? m.applied);

  const footer = (
    <>
      <Button onClick={() => closeDialog(bench.app)}>{common.cancel}</Button>
      <Button variant="primary" disabled={!edit} onClick={() => edit && apply(edit)}>
        {action ?? common.apply}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size={size} footer={footer}>
      <CostContext value={costed}>{children}</CostContext>
    </Dialog>
  );
}

/** Choices beside their result, or above it on a narrow screen. */
export function SideBySide({
  result,
  children,
}: {
  readonly result: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  const m = useMessages(editDialogMessages);
  return (
    <div className={styles.columns}>
      <div className={styles.choices}>{children}</div>
      <section aria-label={m.result} className={styles.result}>
        <h3>{m.result}</h3>
        {result}
      </section>
    </div>
  );
}
