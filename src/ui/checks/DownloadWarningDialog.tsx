import { Copy, Download, Save } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Lockout } from '../../crawlers/lockouts.ts';
import { checksMessages } from '../../i18n/checks/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { formMessages } from '../../i18n/form/index.ts';
import { startMessages } from '../../i18n/start/index.ts';
import { trafficPanelMessages } from '../../i18n/traffic/panel/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import type { Line } from '../../robots/line.ts';
import { lineAt } from '../../robots/parse.ts';
import { subjectKey } from '../../site/checks/check.ts';
import type { LostClicks } from '../../site/traffic/lostClicks.ts';
import { copyRobots } from '../../store/file/copy.ts';
import { holdsBackDownload } from '../../store/file/downloadWarning.ts';
import { showRefused } from '../../store/file/form.ts';
import { formOf } from '../../store/file/formView.ts';
import { openedFileOf } from '../../store/file/openedFile.ts';
import { downloadRobots } from '../../store/file/transfer.ts';
import { closeDialog, goToLine, openDialog, showPanel, viewOf } from '../../store/page/view.ts';
import type { Workbench } from '../../store/workbench.ts';
import { exampleLinesIn, isExample } from '../../workspace/example.ts';
import { AgentNames } from '../changes/AgentNames.tsx';
import { LineLink } from '../changes/links.tsx';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Gaps } from '../kit/Gaps.tsx';
import { Pending } from '../kit/Pending.tsx';
import { ShortList } from '../kit/ShortList.tsx';
import { useAppSlice, useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { CheckRow } from './CheckRow.tsx';

function Lockouts({ lockouts }: { readonly lockouts: readonly Lockout[] }): ReactNode {
  const m = useMessages(checksMessages).warning;
  const file = useWorkspace((workspace) => workspace.file);
  const agents = lockouts.map(({ agent }) => agent);
  const isPartial = lockouts.every(({ hasExceptions }) => hasExceptions);
  const lines = [...new Set(lockouts.map(({ line }) => line))];
  return (
    <Callout tone="warning">
      <h3>{m.lockout(agents, isPartial)}</h3>
      {lines.map((line) => (
        <div key={line} className="cluster">
          <AgentNames
            agents={lockouts.filter((lockout) => lockout.line === line).map(({ agent }) => agent)}
          />
          <code>{lineAt(file, line).text}</code> <LineLink line={line} />
        </div>
      ))}
      <p>{m.lockoutHint(agents)}</p>
    </Callout>
  );
}

function ExampleLines({ lines }: { readonly lines: readonly Line[] }): ReactNode {
  const m = useMessages(startMessages);
  return (
    <Callout tone="warning">
      <h3>{m.example}</h3>
      <p>{m.exampleHint}</p>
      <ShortList items={lines} first={12}>
        {({ number, text }) => (
          <li key={number} className="cluster">
            <LineLink line={number} /> <code>{text}</code>
          </li>
        )}
      </ShortList>
    </Callout>
  );
}

function Lost({ lost }: { readonly lost: LostClicks }): ReactNode {
  const m = useMessages(trafficPanelMessages).lost;
  const unlisted = lost.pages - lost.top.length;
  return (
    <Callout tone="warning">
      <h3>{m.title(lost.pages, lost.clicks)}</h3>
      <p>{m.hint}</p>
      <ShortList
        items={lost.top}
        first={5}
        end={unlisted > 0 && <p className="muted">{m.unlisted(unlisted)}</p>}
      >
        {({ path, clicks }) => (
          <li key={path}>
            <code>{readablePath(path)}</code> <span className="muted">{m.clicks(clicks)}</span>
          </li>
        )}
      </ShortList>
    </Callout>
  );
}

const saveRobots = (bench: Workbench): void => void openedFileOf(bench).getState()?.save({ isWarned: true });

/** The ways in which the file leaves Portero. */
const OUTLETS = {
  downloadWarning: { icon: Download, act: downloadRobots, title: 'title', label: 'download' },
  copyWarning: { icon: Copy, act: copyRobots, title: 'copyTitle', label: 'copy' },
  saveWarning: { icon: Save, act: saveRobots, title: 'saveTitle', label: 'save' },
} as const;

/** It warns and never forbids: blocking a staging site is a fine thing to do. */
export default function DownloadWarningDialog(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(checksMessages).warning;
  const common = useMessages(commonMessages);
  const kind = useAppSlice(viewOf, ({ dialog }) => dialog?.kind);
  const { icon, act, title, label } =
    kind === 'copyWarning' || kind === 'saveWarning' ? OUTLETS[kind] : OUTLETS.downloadWarning;
  const risked = useWorkspace((workspace) => workspace);
  const form = useMessages(formMessages);
  const refused = useSlice(formOf, (state) => state.refused);
  const risks = useAnswer('risks', undefined);
  const { lockouts = [], failing = [], lost } = risks.state === 'fresh' ? (risks.value ?? {}) : {};
  const exampleLines = useMemo(() => exampleLinesIn(risked.file, risked), [risked]);
  // The dialog also opens when the file could not be judged, and a second try may find nothing.
  const isClear = risks.value && !holdsBackDownload(risks.value) && exampleLines.length + refused.size === 0;

  function goAhead(): void {
    closeDialog(bench.app);
    act(bench);
  }

  function review(): void {
    closeDialog(bench.app);
    if (refused.size > 0) showRefused(bench);
    else if (exampleLines[0]) goToLine(bench, exampleLines[0].number);
    else showPanel(bench.app, failing.length > 0 ? 'checks' : 'changes');
  }

  const footer = (
    <>
      <Button icon={icon} onClick={goAhead}>
        {m[label]}
      </Button>
      {isExample(risked) ? (
        <Button variant="primary" onClick={() => openDialog(bench.app, { kind: 'start' })}>
          {common.start}
        </Button>
      ) : (
        <Button variant="primary" onClick={review}>
          {m.review}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={m[title]} footer={footer}>
      <div className="stack">
        {refused.size > 0 && (
          <Callout tone="warning">
            <h3>{form.notWritten}</h3>
            {[...refused].map(([line, text]) => (
              <p key={line}>
                <code>{text.slice(0, 200)}</code>
              </p>
            ))}
          </Callout>
        )}
        {exampleLines.length > 0 && <ExampleLines lines={exampleLines} />}
        {lockouts.length > 0 && <Lockouts lockouts={lockouts} />}
        {lost && lost.pages > 0 && <Lost lost={lost} />}
        {failing.length > 0 && (
          <div>
            <h3>{m.failures(failing.length)}</h3>
            <ShortList items={failing} first={6}>
              {(result) => <CheckRow key={subjectKey(result.check)} result={result} isLinked={false} />}
            </ShortList>
          </div>
        )}
        {isClear && <p>{m.none}</p>}
        {risks.state === 'fresh' ? <Gaps gaps={risks.gaps} /> : <Pending answer={risks} />}
      </div>
    </Dialog>
  );
}
