import { filesMessages } from '../../i18n/files/index.ts';
import { kindOf } from '../../site/import/kindOf.ts';
import type { App } from '../app.ts';
import { currentBench } from '../app.ts';
import { notify } from '../page/notices.ts';
import { messagesOf } from '../page/preferences.ts';
import { closeDialog, viewOf } from '../page/view.ts';
import { clearFilter, showSiteAs } from '../site/tree.ts';
import { followAddress } from './address.ts';
import { openFile } from './open.ts';

// Whatever is picked, dropped or pasted arrives here, and its bytes decide where it goes.

/** Where a refusal is shown. */
type Report = (fault: string) => void;

/** Opens a link as if it had been entered in the address bar, whichever copy of Portero made it. */
function openLink(app: App, link: string): Promise<void> {
  closeDialog(app);
  app.env.tab.replaceEntry(null, link.slice(link.indexOf('#') + 1).trim());
  return followAddress(app);
}

export async function receiveFiles(
  app: App,
  files: readonly File[],
  report: Report = (text) => notify(app, { text, tone: 'error' }),
): Promise<void> {
  if (files.length > 1 && (await (await import('../sites/openSites.ts')).receiveSites(app, files))) return;
  const lists: File[] = [];
  for (const file of files) {
    const kind = await kindOf(file).catch(() => 'robots' as const);
    if (kind === 'urls') {
      lists.push(file);
      continue;
    }
    if (kind === 'link') {
      await openLink(app, await file.text());
      continue;
    }
    const refusal = kind === 'robots' ? await (await import('./refusals.ts')).refusalToOpen(file) : null;
    const fault = refusal ?? (await openFile(app, file, kind));
    if (fault !== null) report(fault);
    else closeDialog(app);
  }
  if (lists.length > 0) await (await import('../import/imports.ts')).importFiles(currentBench(app), lists);
}

/** Outside a dialog, a pasted list goes straight to the table. */
async function receiveList(app: App, text: string): Promise<void> {
  const quietly = viewOf(app).getState().dialog === null;
  const before = currentBench(app).workspace.getState().sources;
  await (await import('../import/imports.ts')).importText(currentBench(app), text, { quietly });
  const bench = currentBench(app);
  if (!quietly || bench.workspace.getState().sources === before) return;
  clearFilter(bench);
  showSiteAs(bench, 'table');
}

export function receiveText(app: App, text: string, report?: Report): Promise<void> {
  const file = new File([text], messagesOf(filesMessages).pasted);
  return kindOf(file).then(async (kind) =>
    kind === 'urls' ? receiveList(app, text) : receiveFiles(app, [file], report),
  );
}

/** Must be called during the drop event, after which the browser empties `transfer`. */
export async function receiveDrop(app: App, transfer: DataTransfer): Promise<void> {
  const files = [...transfer.files];
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.some((entry) => entry.isDirectory))
    await (await import('../sites/openSites.ts')).receiveFolders(app, entries);
  else if (viewOf(app).getState().dialog?.kind === 'addUrls')
    await (await import('../import/imports.ts')).importFiles(currentBench(app), files);
  else if (viewOf(app).getState().dialog?.kind === 'removal')
    await (await import('../import/imports.ts')).importRegister(currentBench(app), files);
  else await receiveFiles(app, files);
}
