import type { ReactNode } from 'react';
import { dialogsMessages } from '../../i18n/dialogs/index.ts';
import { shellMessages } from '../../i18n/shell/index.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Facts } from '../kit/Facts.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './ShortcutsDialog.module.css';

export default function ShortcutsDialog(): ReactNode {
  const shell = useMessages(shellMessages);
  const m = useMessages(dialogsMessages).shortcuts;
  return (
    <Dialog title={shell.shortcuts} size="large">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
      <div role="group" aria-label={shell.shortcuts} tabIndex={0} className={styles.sections}>
        {m.sections.map(({ title, keys }) => (
          <section key={title}>
            <h3>{title}</h3>
            <Facts facts={keys} />
          </section>
        ))}
      </div>
      <p className="muted">{m.mac}</p>
    </Dialog>
  );
}
