import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { dialogsMessages } from '../../i18n/dialogs/index.ts';
import { openExample } from '../../store/start.ts';
import { closeDialog } from '../../store/view.ts';
import { listWorkspaces, openWorkspace, type WorkspaceEntry } from '../../store/workspaces.ts';
import { newWorkspace } from '../../workspace/workspace.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Files.module.css';
import { WorkspaceRow } from './WorkspaceRow.tsx';

export default function WorkspacesDialog(): ReactNode {
  const m = useMessages(dialogsMessages).workspaces;
  const [entries, setEntries] = useState<readonly WorkspaceEntry[]>([]);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    void listWorkspaces().then(setEntries);
  }, []);

  async function change(work: Promise<void>): Promise<void> {
    // The control that had the focus is about to go.
    list.current?.focus();
    await work;
    setEntries(await listWorkspaces());
  }

  const footer = (
    <>
      <Button onClick={() => void openExample().then(closeDialog)}>{m.example}</Button>
      <Button
        variant="primary"
        icon={Plus}
        onClick={() => void openWorkspace(newWorkspace({})).then(closeDialog)}
      >
        {m.empty}
      </Button>
    </>
  );
  return (
    <Dialog size="small" title={m.title} footer={footer}>
      <div className="stack">
        <ul ref={list} tabIndex={-1} aria-label={m.title} className={styles.workspaces}>
          {entries.map((entry) => (
            <WorkspaceRow key={entry.id} entry={entry} onChange={(work) => void change(work)} />
          ))}
        </ul>
        <p className="muted">{m.about}</p>
      </div>
    </Dialog>
  );
}
