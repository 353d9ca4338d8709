import { type ReactNode, useEffect } from 'react';
import { editDialogMessages } from '../../i18n/editDialog/index.ts';
import { closeDialog, type FixRequest } from '../../store/page/view.ts';
import { EditDialog } from '../editDialog/EditDialog.tsx';
import { EditResult } from '../editDialog/EditResult.tsx';
import { useCurrentVersion, useEdit } from '../editDialog/useEdit.ts';
import { useApp } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { useDescription } from './parts.tsx';

/** Shows a fix that has a cost, where a harmless one is simply applied. */
export default function FixDialog({
  request: { problem, edits, text },
}: {
  readonly request: FixRequest;
}): ReactNode {
  const app = useApp();
  const m = useMessages(editDialogMessages).fix;
  const { title } = useDescription(problem);
  // Another tab can change the text that the edits were made for.
  const isCurrent = useCurrentVersion().text === text;
  useEffect(() => {
    if (!isCurrent) closeDialog(app);
  }, [app, isCurrent]);
  const answer = useEdit('given', isCurrent ? [edits] : null);
  return (
    <EditDialog title={m.title} size="medium" answer={answer}>
      <div className="stack">
        <p>{m.intro(title)}</p>
        <EditResult expected="either" />
      </div>
    </EditDialog>
  );
}
