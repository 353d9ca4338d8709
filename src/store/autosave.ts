import { create } from 'zustand';
import { filesMessages } from '../i18n/files/index.ts';
import { newId } from '../site/source.ts';
import {
  listRecords,
  loadWorkspace,
  recordOf,
  saveRecord,
  type WorkspaceRecord,
} from '../workspace/storage.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { localKeys, readLocal, writeLocal } from './local.ts';
import { notify } from './notices.ts';
import { messagesOf } from './preferences.ts';
import { settleDelay } from './settledFile.ts';
import { useWorkspace, workspaceDiffers } from './workspace.ts';

export type SaveStatus = 'saved' | 'saving' | 'blocked' | 'full';

export const useSaveStatus = create<{ readonly status: SaveStatus }>(() => ({ status: 'saved' }));

/** What storage holds of the workspace on screen, as far as this tab knows. */
let stored: { revision: number; workspace: Workspace | null } = { revision: 0, workspace: null };
let queue: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

const RESCUE = 'unsaved:';

/** Tells the autosave which revision the workspace about to be shown comes from; 0 for a new one. */
export function startFrom(revision: number, workspace: Workspace): void {
  stored = { revision, workspace: revision === 0 ? null : workspace };
}

function isUnsaved(): boolean {
  return stored.workspace === null || workspaceDiffers(stored.workspace, useWorkspace.getState());
}

export function reportStorageFault(error: unknown): void {
  const status = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
  if (useSaveStatus.getState().status !== status) {
    notify({ text: messagesOf(filesMessages).storageFault[status], tone: 'error' });
  }
  useSaveStatus.setState({ status });
}

async function write(): Promise<void> {
  const workspace = useWorkspace.getState();
  const record = recordOf(workspace.id, stored.revision, workspace);
  const saved = await saveRecord(record, workspace.sources);
  if (useWorkspace.getState().opening !== workspace.opening) return;
  if (saved) {
    stored = { revision: record.revision, workspace };
    return;
  }
  // Another tab has saved this workspace since. Its work stays there, and this tab's goes on in a copy.
  const { copyName, forked } = messagesOf(filesMessages);
  stored = { revision: 0, workspace: null };
  useWorkspace.setState({ id: newId(), name: copyName(workspace.name) });
  notify({ text: forked(workspace.name), stays: true });
  await write();
}

/** Saves what is unsaved, after any save under way. Returns whether storage took it. */
export function saveNow(): Promise<boolean> {
  clearTimeout(timer);
  const saving = queue.then(async () => {
    try {
      if (isUnsaved()) await write();
      useSaveStatus.setState({ status: isUnsaved() ? 'saving' : 'saved' });
      return true;
    } catch (error) {
      reportStorageFault(error);
      return false;
    }
  });
  queue = saving;
  return saving;
}

/** IndexedDB may not finish a write while the page closes; localStorage does. */
function rescue(): boolean {
  const workspace = useWorkspace.getState();
  return writeLocal(
    RESCUE + workspace.id,
    JSON.stringify(recordOf(workspace.id, stored.revision, workspace)),
  );
}

/** Moves into storage whatever a closing page could not save in time. */
export async function saveRescued(): Promise<void> {
  for (const key of localKeys(RESCUE)) {
    const record = JSON.parse(readLocal(key) ?? 'null') as WorkspaceRecord | null;
    if (!record) continue;
    const { sources, name } = await loadWorkspace(record);
    const rescued = { ...record, sources: sources.map(({ summary }) => summary) };
    if (!(await saveRecord(rescued, sources))) {
      const latest = (await listRecords()).find(({ id }) => id === record.id);
      const isSavedAlready = JSON.stringify(latest?.settings) === JSON.stringify(record.settings);
      const settings = { ...record.settings, name: messagesOf(filesMessages).copyName(name) };
      if (!isSavedAlready) await saveRecord({ ...rescued, id: newId(), revision: 1, settings }, sources);
    }
    writeLocal(key, null);
  }
}

export function startAutosave(): void {
  useWorkspace.subscribe((state, previous) => {
    if (state.opening === previous.opening && !workspaceDiffers(state, previous)) return;
    if (useSaveStatus.getState().status === 'saved') useSaveStatus.setState({ status: 'saving' });
    clearTimeout(timer);
    timer = setTimeout(() => void saveNow(), 200 + settleDelay(state.text));
  });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && useWorkspace.getState().opening > 0) void saveNow();
  });
  addEventListener('beforeunload', (event) => {
    const { sources } = useWorkspace.getState();
    const listIsUnsaved =
      sources !== stored.workspace?.sources && sources.some(({ data }) => data.size > 50_000);
    if (listIsUnsaved) event.preventDefault();
  });
  addEventListener('pagehide', () => {
    const canSave = ['saved', 'saving'].includes(useSaveStatus.getState().status);
    if (canSave && useWorkspace.getState().opening > 0 && isUnsaved()) rescue();
  });
}
