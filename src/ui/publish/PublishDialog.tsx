import { type ReactNode, useMemo } from 'react';
import { guessPlatform, PLATFORMS } from '../../generate/start/platforms.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { publishMessages } from '../../i18n/publish/index.ts';
import { problemsOf } from '../../store/file/problems.ts';
import { errorsIn } from '../../store/file/transfer.ts';
import { closeDialog, openDialog, showPanel } from '../../store/page/view.ts';
import { updateWorkspace } from '../../store/workbench.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useApp, useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { PlatformField } from '../start/parts.tsx';
import { isDownloaded } from './CopyButton.tsx';
import { PlatformSteps, SourceSteps } from './PlatformSteps.tsx';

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
  const generator = useWorkspace((workspace) => workspace.generator);
  const hasFile = useWorkspace(isDownloaded);
  const guessed = useMemo(() => {
    const { text, origin } = bench.workspace.getState();
    return guessPlatform(text, origin);
  }, [bench]);
  const platform = useWorkspace((workspace) => workspace.platform) || guessed || 'server';
  const takesFile = ['upload', 'file'].includes(PLATFORMS[platform].takes);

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
        <p>{hasFile && takesFile ? m.downloaded : m.intro}</p>
        <Errors />
        {generator ? (
          <SourceSteps name={generator.name} />
        ) : (
          <>
            <PlatformField
              label={m.platform}
              value={platform}
              onChange={(chosen) => updateWorkspace(bench, { platform: chosen || 'server' })}
            />
            <PlatformSteps key={platform} platform={platform} />
          </>
        )}
      </div>
    </Dialog>
  );
}
