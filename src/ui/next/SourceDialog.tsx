import { Copy, Download } from 'lucide-react';
import { type ReactNode, Suspense, useMemo } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { describeChange, nextMessages, notesOn } from '../../i18n/next/index.ts';
import { withLineEnding } from '../../robots/lineEnding.ts';
import { writtenSource } from '../../store/file/generator.ts';
import { recordVersion } from '../../store/file/history.ts';
import { copyText, robotsText } from '../../store/file/transfer.ts';
import { notify } from '../../store/page/notices.ts';
import { closeDialog } from '../../store/page/view.ts';
import diffStyles from '../changes/Differences.module.css';
import TextDiff from '../changes/TextDiff.tsx';
import { Cost } from '../editDialog/Cost.tsx';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Prose } from '../kit/Prose.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Next.module.css';

/** The draft as Next.js's `robots.ts`: the workspace's own with its changes, or a new one. */
export default function SourceDialog(): ReactNode {
  const bench = useWorkbench();
  const { app } = bench;
  const common = useMessages(commonMessages);
  const m = useMessages(nextMessages);
  const generator = useWorkspace((workspace) => workspace.generator);
  const text = useWorkspace((workspace) => workspace.text);
  const written = useMemo(() => writtenSource({ generator, text }), [generator, text]);
  const [before, after] = useMemo(
    () =>
      [generator?.text, written?.source].map((code = '') => ({
        text: withLineEnding(code, 'LF'),
        lineEnding: 'LF' as const,
      })),
    [generator, written],
  );
  const risks = useAnswer('risks', undefined);
  const name = generator?.name ?? 'robots.ts';
  const title = generator ? m.title(name) : m.newTitle;
  if (!written) {
    return (
      <Dialog size="small" title={title}>
        <Prose text={`${m.noBranch(name)} ${m.choose}.`} />
      </Dialog>
    );
  }

  const { source, isProved, manual } = written;
  const isChanged = source !== generator?.text;
  function download(): void {
    app.env.download(name, source);
    // The changes that are left to make stay on screen.
    if (!isProved) return;
    recordVersion(bench, bench.workspace.getState(), 'downloaded');
    closeDialog(app);
    notify(bench, { text: m.downloaded(name) });
  }
  const footer = (
    <>
      {generator && (
        <Button variant="quiet" onClick={() => app.env.download('robots.txt', robotsText(bench))}>
          {m.asText}
        </Button>
      )}
      {isProved && (
        <Button icon={Copy} onClick={() => void copyText(app, source)}>
          {common.copy}
        </Button>
      )}
      {(isProved || (manual.length > 0 && isChanged)) && (
        <Button variant={isProved ? 'primary' : 'default'} icon={Download} onClick={download}>
          {isProved ? m.download(name) : m.downloadRest}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} footer={footer}>
      <div className="stack">
        {isProved ? (
          <p>
            <Prose
              text={isChanged ? `${m.proved} ${generator ? m.replace(name) : m.place}` : m.unchanged(name)}
            />
          </p>
        ) : (
          <Callout tone="warning">
            {manual.length > 0 ? m.manual(manual.length) : m.notProved}
            <ul className={styles.changes}>
              {manual.map((change, index) => (
                <li key={index}>
                  <Prose text={describeChange(change, m)} />
                </li>
              ))}
            </ul>
          </Callout>
        )}
        {isChanged && (isProved || manual.length > 0) && (
          <div className={diffStyles.lines}>
            <TextDiff before={before!} after={after!} />
          </div>
        )}
        <Suspense>{risks.value?.isCostly && <Cost risks={risks} offer={null} />}</Suspense>
        {notesOn(written, m).map((note) => (
          <Callout key={note}>
            <Prose text={note} />
          </Callout>
        ))}
      </div>
    </Dialog>
  );
}
