import { filesMessages } from '../i18n/files/index.ts';
import { kindOf } from '../site/import/kindOf.ts';
import { notify } from './notices.ts';
import { openFile } from './open.ts';
import { messagesOf } from './preferences.ts';
import { closeDialog, useView } from './view.ts';

// Whatever is picked, dropped or pasted arrives here, and its bytes decide where it goes.

/** Where a refusal is shown. */
type Report = (fault: string) => void;

const asNotice: Report = (text) => notify({ text, tone: 'error' });

export async function receiveFiles(files: readonly File[], report: Report = asNotice): Promise<void> {
  const lists: File[] = [];
  for (const file of files) {
    const kind = await kindOf(file).catch(() => 'robots' as const);
    if (kind === 'urls') {
      lists.push(file);
      continue;
    }
    const fault = await openFile(file, kind);
    if (fault !== null) report(fault);
    else closeDialog();
  }
  if (lists.length > 0) await (await import('./imports.ts')).importFiles(lists);
}

export function receiveText(text: string, report?: Report): Promise<void> {
  const file = new File([text], messagesOf(filesMessages).pasted);
  return kindOf(file).then(async (kind) =>
    kind === 'urls' ? (await import('./imports.ts')).importText(text) : receiveFiles([file], report),
  );
}

/** Must be called during the drop event, after which the browser empties `transfer`. */
export async function receiveDrop(transfer: DataTransfer): Promise<void> {
  const files = [...transfer.files];
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.some((entry) => entry.isDirectory)) await (await import('./imports.ts')).importDropped(entries);
  else if (useView.getState().dialog?.kind === 'addUrls')
    await (await import('./imports.ts')).importFiles(files);
  else await receiveFiles(files);
}
