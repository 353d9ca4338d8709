import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { nextStepOf } from '../../store/file/nextStep.ts';
import { requestDownload } from '../../store/file/transfer.ts';
import { openDialog } from '../../store/page/view.ts';
import { updateWorkspace } from '../../store/workbench.ts';
import { isExample } from '../../workspace/example.ts';
import { awaitsFile } from '../../workspace/fromRobots.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Banner.module.css';

/** Under the header: that this is the example and how to leave it, and then what to do with one's own file. */
export function Banner(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(commonMessages);
  const showsExample = useWorkspace(isExample);
  const lacksFile = useWorkspace(awaitsFile);
  const isUnpublished = useWorkspace(
    ({ offersPublishing, versions }) => offersPublishing && !versions.some(({ dates }) => dates.downloaded),
  );
  const publishing = {
    text: m.unpublished,
    action: { label: m.downloadAndPublish, run: () => requestDownload(bench) },
  };
  const nextStep = useSlice(nextStepOf, (step) => step) ?? (isUnpublished && publishing);
  function dismiss(): void {
    nextStepOf(bench).setState(null);
    updateWorkspace(bench, { offersPublishing: false });
  }
  if (showsExample || lacksFile) {
    return (
      <aside aria-label={m.nextStep} className={styles.banner}>
        {lacksFile ? (
          <p>{m.noFile}</p>
        ) : (
          <p>
            <strong>{m.example.title}</strong> <span className={styles.more}>{m.example.hint}</span>{' '}
            {m.example.invitation}
          </p>
        )}
        <Button variant="primary" onClick={() => openDialog(bench.app, { kind: 'start' })}>
          {lacksFile ? m.getFile : m.start}
        </Button>
      </aside>
    );
  }
  return (
    nextStep && (
      <aside aria-label={m.nextStep} className={styles.banner}>
        <div className={styles.message}>
          <p role="status">{nextStep.text}</p>
          {nextStep.action && (
            <Button small onClick={nextStep.action.run}>
              {nextStep.action.label}
            </Button>
          )}
        </div>
        <IconButton small icon={X} label={m.dismiss} onClick={dismiss} />
      </aside>
    )
  );
}
