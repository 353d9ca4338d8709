import { Copy, Download } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { commonMessages } from '../../i18n/common/index.ts';
import { shareMessages } from '../../i18n/share/index.ts';
import { countUrls } from '../../site/import/origins.ts';
import { copyText, downloadProject } from '../../store/file/transfer.ts';
import { addressOf, linkTo, updateAddressBar } from '../../store/saving/addressBar.ts';
import { WORKSPACE_FIELDS } from '../../store/workbench.ts';
import { isFromLog, type Link } from '../../workspace/link.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Choice, Field } from '../kit/Field.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { LinkContents } from './LinkContents.tsx';

const LONG_LINK = 4000;

interface Shared extends Link {
  /** Null when the file is too large for a link. */
  readonly address: string | null;
  readonly isCopied: boolean;
  readonly withLogs: boolean;
}

/** The workspace's link, which is put on the clipboard each time that it changes. */
function useSharedLink(withLogs: boolean): Shared | null {
  const bench = useWorkbench();
  const content = useWorkspace(useShallow((workspace) => WORKSPACE_FIELDS.map((field) => workspace[field])));
  const [shared, setShared] = useState<Shared | null>(null);
  useEffect(() => {
    const wanted = bench.life.child();
    void wanted
      .unlessOver(withLogs ? linkTo(bench, { withLogs }) : updateAddressBar(bench))
      .then(async (link) => {
        const address = link.fragment && addressOf(bench.app, link.fragment);
        const isCopied = address !== null && (await wanted.unlessOver(bench.app.env.copy(address)));
        setShared({ ...link, address, isCopied, withLogs });
      });
    return () => wanted.end();
  }, [bench, content, withLogs]);
  return shared;
}

export default function ShareDialog(): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(shareMessages);
  const sources = useWorkspace((workspace) => workspace.sources);
  const logUrls = useMemo(
    () => countUrls(sources.map(({ summary }) => summary).filter(isFromLog)),
    [sources],
  );
  const [withLogs, setWithLogs] = useState(false);
  const shared = useSharedLink(withLogs);
  const address = shared?.address;
  const wanted = sources
    .map(({ summary }) => summary)
    .filter((source) => shared?.withLogs || !isFromLog(source));
  const tooLong = countUrls(wanted.filter(({ id }) => shared?.sources.every((taken) => taken.id !== id)));

  const footer = (
    <>
      <Button icon={Download} onClick={() => downloadProject(bench)}>
        {m.project}
      </Button>
      <Button
        variant="primary"
        icon={Copy}
        disabled={!address || shared.withLogs !== withLogs}
        onClick={() => void copyText(bench.app, address ?? '')}
      >
        {m.copyLink}
      </Button>
    </>
  );
  return (
    <Dialog size="small" title={m.title} footer={footer}>
      <div className="stack">
        {!shared && <p className="muted">{common.loading}</p>}
        {shared && !address && <Callout tone="warning">{m.tooLarge}</Callout>}
        {address && (
          <>
            <p role="status">
              {shared.isCopied && <strong>{m.copied}</strong>} {m.length(address.length)}
            </p>
            <Field label={m.link} hint={m.hint}>
              <input className="mono" readOnly value={address} onFocus={({ target }) => target.select()} />
            </Field>
            {logUrls > 0 && (
              <Choice
                type="checkbox"
                label={m.withLogs}
                hint={m.logsHint}
                checked={withLogs}
                onChange={({ target }) => setWithLogs(target.checked)}
              />
            )}
            <LinkContents sources={shared.sources} />
            {tooLong > 0 && <Callout tone="warning">{m.omitted(tooLong)}</Callout>}
            {address.length > LONG_LINK && <Callout>{m.long}</Callout>}
          </>
        )}
        {shared && <p className="muted">{logUrls > 0 ? m.projectHoldsLogs : m.projectHolds}</p>}
      </div>
    </Dialog>
  );
}
