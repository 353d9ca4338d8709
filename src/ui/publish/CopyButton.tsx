import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { publishMessages } from '../../i18n/publish/index.ts';
import { needsDownloadWarning } from '../../store/file/downloadWarning.ts';
import { recordVersion } from '../../store/file/history.ts';
import { requestDownload } from '../../store/file/transfer.ts';
import { notify } from '../../store/page/notices.ts';
import type { WorkspaceState } from '../../store/workbench.ts';
import { Button } from '../kit/Button.tsx';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';

export const isDownloaded = ({ text, versions }: WorkspaceState): boolean =>
  versions.some((version) => version.text === text && version.dates.downloaded);

/** Copies the file in the form that a platform takes, which counts as a download. */
export function CopyButton({ text, label }: { readonly text: string; readonly label?: string }): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(publishMessages);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    const workspace = bench.workspace.getState();
    // A text that was downloaded has had its warning.
    if (!isDownloaded(workspace) && (await needsDownloadWarning(bench))) return requestDownload(bench);
    const worked = await bench.app.env.copy(text);
    setCopied(worked);
    if (worked) recordVersion(bench, workspace, 'downloaded');
    else notify(bench, { text: common.copyFailed, tone: 'error' });
  }

  return (
    <Button small icon={isCopied ? Check : Copy} aria-live="polite" onClick={() => void copy()}>
      {isCopied ? m.copied : (label ?? m.copy)}
    </Button>
  );
}
