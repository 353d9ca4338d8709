import { PAGE_PREFIX, readCommandRun } from '../../live/handOver.ts';
import type { WorkspaceRecord } from '../../workspace/storage.ts';
import type { App } from '../app.ts';
import { currentBench } from '../app.ts';
import { type Address, readAddress, readFirstAddress, updateAddressBar } from '../saving/addressBar.ts';
import { saveNow } from '../saving/autosave.ts';
import { storedRecords } from '../saving/records.ts';
import { saveRescued } from '../saving/rescue.ts';
import { reportUnfinished } from '../saving/unfinished.ts';
import { entryOf, switchWorkspace } from '../saving/workspaces.ts';
import { openLink } from './links.ts';

/**
 * Opens what the bookmarklet or `portero open` has brought, and tells whether it did.
 * A page that neither has touched loads nothing more, and asks no server.
 */
async function openHandOver(app: App, fragment: string, isReload: boolean): Promise<boolean> {
  if (fragment.startsWith(PAGE_PREFIX)) {
    return !isReload && (await import('./handOver.ts')).openVisit(app, fragment.slice(PAGE_PREFIX.length));
  }
  const run = readCommandRun(app.env.tab.commandRun);
  const isLink = fragment !== '' && !isReload;
  return run && !isLink ? (await import('./handOver.ts')).openFromCommand(app, run.id, isReload) : false;
}

/** Opens what the address stands for: on a reload the tab's own workspace, and otherwise the link. */
async function openAddress(
  app: App,
  records: readonly WorkspaceRecord[],
  address: Address,
): Promise<boolean> {
  const { fragment, workspaceId } = address;
  const own = records.find((record) => record.id === workspaceId);
  if (await openHandOver(app, fragment, own !== undefined)) return true;
  if (own && (await switchWorkspace(app, entryOf(own)))) return true;
  return fragment !== '' && openLink(app, records, address);
}

/** Opens the link that the user has entered, or gone back to. */
export async function followAddress(app: App): Promise<void> {
  const address = readAddress(app);
  await saveNow(currentBench(app));
  await openAddress(app, await storedRecords(app), address);
  await updateAddressBar(currentBench(app));
}

/** Opens what the address stands for, or else the workspace that was saved last, if there is one. */
export async function openFirstWorkspace(app: App): Promise<void> {
  reportUnfinished(app);
  await saveRescued(app);
  const records = await storedRecords(app);
  const [latest] = records;
  if (!(await openAddress(app, records, readFirstAddress(app))) && latest)
    await switchWorkspace(app, entryOf(latest));
}
