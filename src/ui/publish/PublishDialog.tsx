import { Check, Copy, Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { PlatformId } from '../../generate/start/platformIds.ts';
import { guessPlatform, PLATFORMS, textToPaste } from '../../generate/start/platforms.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { publishMessages } from '../../i18n/publish/index.ts';
import { startMessages } from '../../i18n/start/index.ts';
import { needsDownloadWarning } from '../../store/file/downloadWarning.ts';
import { recordVersion } from '../../store/file/history.ts';
import { problemsOf } from '../../store/file/problems.ts';
import { errorsIn, requestDownload, robotsText } from '../../store/file/transfer.ts';
import { notify } from '../../store/page/notices.ts';
import { closeDialog, openDialog, showPanel } from '../../store/page/view.ts';
import { updateWorkspace, type WorkspaceState } from '../../store/workbench.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Prose } from '../kit/Prose.tsx';
import { useApp, useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { PlatformField, Steps } from '../start/parts.tsx';

const isDownloaded = ({ text, versions }: WorkspaceState): boolean =>
  versions.some((version) => version.text === text && version.dates.downloaded);

function CopyButton({ platform }: { readonly platform: PlatformId }): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(publishMessages);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    const workspace = bench.workspace.getState();
    // A text that was downloaded has had its warning.
    if (!isDownloaded(workspace) && (await needsDownloadWarning(bench))) return requestDownload(bench);
    const worked = await bench.app.env.copy(textToPaste(robotsText(bench), platform));
    setCopied(worked);
    if (worked) recordVersion(bench, workspace, 'downloaded');
    else notify(bench, { text: common.copyFailed, tone: 'error' });
  }

  return (
    <Button small icon={isCopied ? Check : Copy} aria-live="polite" onClick={() => void copy()}>
      {isCopied ? m.copied : m.copy}
    </Button>
  );
}

function Errors(): ReactNode {
  const app = useApp();
  const m = useMessages(publishMessages);
  const errors = useSlice(problemsOf, errorsIn);
  function review(): void {
    closeDialog(app);
    showPanel(app, 'problems');
  }
  return (
    errors > 0 && (
      <Callout tone="warning">
        {m.errors(errors)}{' '}
        <Button small onClick={review}>
          {m.seeProblems}
        </Button>
      </Callout>
    )
  );
}

export default function PublishDialog(): ReactNode {
  const bench = useWorkbench();
  const { app } = bench;
  const m = useMessages(publishMessages);
  const common = useMessages(commonMessages);
  const { platforms } = useMessages(startMessages);
  const hasFile = useWorkspace(isDownloaded);
  const guessed = useMemo(() => {
    const { text, origin } = bench.workspace.getState();
    return guessPlatform(text, origin);
  }, [bench]);
  const platform = useWorkspace((workspace) => workspace.platform) || guessed || 'server';
  const { takes } = PLATFORMS[platform];
  const { steps, note } = m.instructions[platform];

  const footer = (
    <>
      <Button onClick={() => closeDialog(app)}>{m.later}</Button>
      <Button variant="primary" onClick={() => openDialog(app, { kind: 'compareLive' })}>
        {common.compareLive}
      </Button>
    </>
  );
  return (
    <Dialog size="small" title={m.title} footer={footer}>
      <div className="stack">
        <p>{hasFile && takes === 'file' ? m.downloaded : m.intro}</p>
        <Errors />
        <PlatformField
          label={m.platform}
          value={platform}
          onChange={(chosen) => updateWorkspace(bench, { platform: chosen || 'server' })}
        />
        {takes === 'nothing' && <Callout tone="warning">{m.takesNothing(platforms[platform])}</Callout>}
        <Steps>
          {takes === 'text' && (
            <p className="cluster">
              {m.takesText(platforms[platform])} <CopyButton key={platform} platform={platform} />
            </p>
          )}
          {takes === 'file' && !hasFile && (
            <Button small icon={Download} onClick={() => requestDownload(bench)}>
              {m.download}
            </Button>
          )}
          {steps.map((step) => (
            <Prose key={step} text={step} />
          ))}
          {takes !== 'nothing' && m.check}
        </Steps>
        {[takes === 'file' && m.keepName, note].map(
          (text) =>
            text && (
              <p key={text} className="muted">
                <Prose text={text} />
              </p>
            ),
        )}
      </div>
    </Dialog>
  );
}
