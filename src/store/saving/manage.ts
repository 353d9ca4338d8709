import { commonMessages } from '../../i18n/common/index.ts';
import { savingMessages } from '../../i18n/saving/index.ts';
import { recordOf } from '../../workspace/storage.ts';
import { newWorkspace, type Workspace } from '../../workspace/workspace.ts';
import type { App } from '../app.ts';
import { currentBench } from '../app.ts';
import { notify } from '../page/notices.ts';
import { messagesOf } from '../page/preferences.ts';
import type { Workbench } from '../workbench.ts';
import { updateWorkspace, workspaceDiffers } from '../workbench.ts';
import { reusing } from './follow.ts';
import { announceChange, noteDeleted, publishRecord } from './records.ts';
import { dropRescue } from './rescue.ts';
import { reportStorageFault } from './status.ts';
import type { WorkspaceEntry } from './workspaces.ts';
import {
  isOnScreen,
  keptInMemoryOf,
  listWorkspaces,
  loadById,
  openWorkspace,
  reportUnreadable,
  switchWorkspace,
} from './workspaces.ts';

/** Null leaves the workspace as it is. */
type Change = (workspace: Workspace) => Partial<Workspace> | null;

async function changeStored(app: App, id: string, change: Change): Promise<boolean> {
  // Another tab may save between the reading and the writing.
  for (;;) {
    const old = await app.env.storage.getRecord(id);
    const held = old && (await app.env.storage.loadWorkspace(old));
    const fields = held && change(held);
    if (!fields) return false;
    const record = recordOf(id, old.revision, { ...held, ...fields });
    // The one saved last is the one that opens next time.
    if (await publishRecord(app, { ...record, savedAt: old.savedAt }, held.sources, true)) return true;
  }
}

/** Changes a workspace wherever it is, and says whether it did. The text of the one on screen goes through `changeText`. */
export async function changeWorkspace(
  app: App,
  { id, name }: WorkspaceEntry,
  change: Change,
): Promise<boolean> {
  const bench = isOnScreen(app, id) ? currentBench(app) : null;
  const kept = keptInMemoryOf(app).get(id);
  const atHand = bench?.workspace.getState() ?? kept?.workspace;
  if (!atHand) {
    return changeStored(app, id, change).catch((error: unknown) => {
      reportUnreadable(app, name, error);
      return false;
    });
  }
  const fields = change(atHand);
  if (fields && bench) updateWorkspace(bench, fields);
  else if (fields && kept) keptInMemoryOf(app).set(id, { ...kept, workspace: { ...atHand, ...fields } });
  return fields !== null;
}

export async function renameWorkspace(app: App, entry: WorkspaceEntry, name: string): Promise<void> {
  await changeWorkspace(app, entry, () => ({ name }));
}

/** Puts another workspace on screen. Returns its workbench if an empty one had to be made. */
async function leave(app: App, id: string): Promise<Workbench | null> {
  const next = (await listWorkspaces(app)).find((other) => other.id !== id);
  return next && (await switchWorkspace(app, next)) ? null : openWorkspace(app, newWorkspace({}));
}

/** Returns the way to bring it back. */
async function remove(app: App, id: string): Promise<() => Promise<void>> {
  const report = (error: unknown): void => reportStorageFault(app, error);
  const inMemory = keptInMemoryOf(app);
  const kept = inMemory.get(id);
  const backup = await app.env.storage.deleteRecord(id).catch(report);
  inMemory.delete(id);
  dropRescue(app, id);
  noteDeleted(app, id);
  announceChange(app, id);
  return async () => {
    if (kept) inMemory.set(id, kept);
    if (backup) await app.env.storage.restoreRecord(backup).catch(report);
    announceChange(app, id);
  };
}

export async function deleteWorkspace(app: App, entry: WorkspaceEntry): Promise<void> {
  const wasOnScreen = isOnScreen(app, entry.id);
  const standIn = wasOnScreen ? await leave(app, entry.id) : null;
  const untouched = standIn?.workspace.getState();
  const bringBack = await remove(app, entry.id);

  async function undo(): Promise<void> {
    await bringBack();
    if (!wasOnScreen || !(await switchWorkspace(app, entry))) return;
    const stored = untouched && (await loadById(app, untouched.id));
    if (stored && !workspaceDiffers(reusing(untouched, stored.workspace), untouched))
      await remove(app, untouched.id);
  }
  notify(app, {
    text: messagesOf(savingMessages).deleted(entry.name),
    action: { label: messagesOf(commonMessages).undo, run: () => void undo() },
  });
}
