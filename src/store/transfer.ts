import { commonMessages } from '../i18n/common/index.ts';
import { filesMessages } from '../i18n/files/index.ts';
import { withLineEnding } from '../robots/lineEnding.ts';
import { writeProject } from '../workspace/projectFile.ts';
import { needsDownloadWarning } from './checks.ts';
import { notify } from './notices.ts';
import { messagesOf } from './preferences.ts';
import { useProblems } from './problems.ts';
import { openDialog, showPanel } from './view.ts';
import { updateWorkspace, useWorkspace } from './workspace.ts';

export function downloadBlob(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Returns whether the browser allowed it. */
export async function writeClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function copyText(text: string): Promise<void> {
  const { copied, copyFailed } = messagesOf(commonMessages);
  notify((await writeClipboard(text)) ? { text: copied } : { text: copyFailed, tone: 'error' });
}

/** The file as it leaves Portero: with its own line ends and no byte-order mark. */
export function robotsText(): string {
  const { text, lineEnding } = useWorkspace.getState();
  return withLineEnding(text.replace(/^\ufeff+/, ''), lineEnding);
}

export function downloadRobots(): void {
  downloadBlob('robots.txt', new Blob([robotsText()], { type: 'text/plain;charset=utf-8' }));
  updateWorkspace({ encoding: 'utf-8' });
  const m = messagesOf(filesMessages);
  const text = m.downloaded(`${useWorkspace.getState().origin}/robots.txt`);
  const errors = useProblems
    .getState()
    .problems.filter(({ id, severity }) => severity === 'error' && id !== 'not-utf8');
  if (errors.length === 0) return notify({ text });
  notify({
    text: `${text}. ${m.hasErrors(errors.length)}`,
    action: { label: m.seeProblems, run: () => showPanel('problems') },
  });
}

export function downloadProject(): void {
  const workspace = useWorkspace.getState();
  const stem = workspace.name.replace(/[^\p{L}\p{N}.-]+/gu, '-') || 'workspace';
  downloadBlob(`${stem}.portero.json`, writeProject(workspace));
}

/** Downloads the file, after a warning if it would do harm. */
export function requestDownload(): void {
  if (needsDownloadWarning()) openDialog({ kind: 'downloadWarning' });
  else downloadRobots();
}
