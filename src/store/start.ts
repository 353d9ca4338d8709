import { filesMessages } from '../i18n/files/index.ts';
import { exampleWorkspace } from '../workspace/example.ts';
import { FormatError } from '../workspace/formatError.ts';
import { type OpenedLink, readLink } from '../workspace/link.ts';
import { writeSettings } from '../workspace/schema.ts';
import type { WorkspaceRecord } from '../workspace/storage.ts';
import {
  type Address,
  hasUnreadAddress,
  readAddress,
  readFirstAddress,
  startAddressBar,
  updateAddressBar,
} from './addressBar.ts';
import { reportStorageFault, saveNow, startAutosave } from './autosave.ts';
import { openHandOver } from './live.ts';
import { notify, notifyFault } from './notices.ts';
import { messagesOf } from './preferences.ts';
import { saveRescued } from './rescue.ts';
import { entryOf, openWorkspace, storedRecords, switchWorkspace } from './workspaces.ts';

/** Whether a stored workspace is what a link holds, whatever it has been named here. */
function holdsLink(record: WorkspaceRecord, link: OpenedLink): boolean {
  const stored = [{ ...record.settings, name: '' }, record.sources.map(({ id }) => id)];
  const linked = [{ ...writeSettings(link.workspace), name: '' }, link.sourceIds];
  return JSON.stringify(stored) === JSON.stringify(linked);
}

async function openLink(fragment: string, records: readonly WorkspaceRecord[]): Promise<boolean> {
  const messages = messagesOf(filesMessages);
  try {
    const link = await readLink(fragment);
    const withoutList = { ...link, sourceIds: link.workspace.sources.map(({ summary }) => summary.id) };
    const own = records.find((record) => holdsLink(record, link));
    const known = own ?? records.find((record) => holdsLink(record, withoutList));
    if (!known || !(await switchWorkspace(entryOf(known)))) await openWorkspace(link.workspace);
    if (!own && link.omittedUrls > 0)
      notify({ text: messages.linkCameWithoutUrls(link.omittedUrls), stays: true });
    return true;
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    notify({ text: messages.badLink[error.reason], tone: 'error' });
    return false;
  }
}

/** Opens what the address stands for: on a reload the tab's own workspace, and otherwise the link. */
async function openAddress(
  records: readonly WorkspaceRecord[],
  { fragment, workspaceId }: Address,
): Promise<boolean> {
  const own = records.find((record) => record.id === workspaceId);
  if (await openHandOver(fragment, own !== undefined)) return true;
  if (own && (await switchWorkspace(entryOf(own)))) return true;
  return fragment !== '' && openLink(fragment, records);
}

async function followAddress(): Promise<void> {
  const address = readAddress();
  await saveNow();
  await openAddress(await storedRecords(), address);
  await updateAddressBar();
}

export function openExample(): Promise<void> {
  return openWorkspace(exampleWorkspace(messagesOf(filesMessages).example));
}

/** Puts the first workspace on screen, and from then on keeps storage and the address bar up to date. */
export async function startWorkspaces(): Promise<void> {
  startAutosave();
  startAddressBar();
  await saveRescued().catch(reportStorageFault);
  const records = await storedRecords();
  const [latest] = records;
  const opened =
    (await openAddress(records, readFirstAddress())) ||
    (latest !== undefined && (await switchWorkspace(entryOf(latest))));
  if (!opened) await openExample();
  addEventListener('hashchange', () => void followAddress().catch(notifyFault));
  if (hasUnreadAddress()) await followAddress();
}
