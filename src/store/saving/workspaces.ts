import { filesMessages } from '../../i18n/files/index.ts';
import { newId } from '../../site/sources/source.ts';
import { exampleWorkspace, withoutExampleSite } from '../../workspace/example.ts';
import { FormatError } from '../../workspace/formatError.ts';
import { recordOf, type WorkspaceRecord } from '../../workspace/storage.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { App } from '../app.ts';
import { slice } from '../app.ts';
import { notify } from '../page/notices.ts';
import { messagesOf } from '../page/preferences.ts';
import type { Workbench } from '../workbench.ts';
import { createWorkbench } from '../workbench.ts';
import type { Stored } from './autosave.ts';
import { lastStored, needsSaving, saveNow, startFrom } from './autosave.ts';
import { askToPersist, freeName, publishRecord, storedRecords } from './records.ts';
import { reportStorageFault } from './status.ts';
import { markUnfinished } from './unfinished.ts';

export interface WorkspaceEntry {
  readonly id: string;
  readonly name: string;
  /** Null for one that storage would not take. */
  readonly savedAt: number | null;
}

/** A workspace, and what storage holds of it. */
export interface Loaded {
  readonly workspace: Workspace;
  readonly stored: Stored | null;
}

/** By id, the workspaces that storage would not take. They last as long as the tab. */
export const keptInMemoryOf = slice((app: App) => {
  const kept = new Map<string, Loaded>();
  app.life.onEnd(app.env.tab.onLeave(() => [...kept.keys()].every((id) => isOnScreen(app, id))));
  return kept;
});

export function entryOf({ id, settings, savedAt }: WorkspaceRecord): WorkspaceEntry {
  return { id, name: String(settings.name), savedAt };
}

export function isOnScreen(app: App, id: string): boolean {
  return app.onScreen.getState()?.workspace.getState().id === id;
}

/** Saves the workspace on screen or, failing that, keeps it in memory. */
async function keepCurrent(app: App): Promise<void> {
  const bench = app.onScreen.getState();
  if (!bench) return;
  let isSaved = await saveNow(bench);
  // The user can go on typing while a save is under way.
  while (isSaved && !bench.life.isOver && needsSaving(bench)) isSaved = await saveNow(bench);
  if (bench.life.isOver) return keepCurrent(app);
  const workspace = bench.workspace.getState();
  if (isSaved) keptInMemoryOf(app).delete(workspace.id);
  else keptInMemoryOf(app).set(workspace.id, { workspace, stored: lastStored(bench) });
}

/** Those that could not be saved, and then the latest first. */
export async function listWorkspaces(app: App): Promise<WorkspaceEntry[]> {
  await keepCurrent(app);
  const records = await storedRecords(app);
  const kept = keptInMemoryOf(app);
  const unsaved = [...kept].map(([id, { workspace }]) => ({ id, name: workspace.name, savedAt: null }));
  return [...unsaved.reverse(), ...records.filter(({ id }) => !kept.has(id)).map(entryOf)];
}

/** Null when there is no such workspace any more. */
export async function loadById(app: App, id: string): Promise<Loaded | null> {
  const kept = keptInMemoryOf(app).get(id);
  if (kept) return kept;
  const record = await app.env.storage.getRecord(id);
  if (!record) return null;
  const workspace = await app.env.storage.loadWorkspace(record);
  return { workspace, stored: { revision: record.revision, workspace } };
}

/** Closes the workbench on screen, and puts up another. */
async function show(app: App, id: string, { workspace, stored }: Loaded): Promise<Workbench> {
  await keepCurrent(app);
  const bench = createWorkbench(app, id, workspace);
  startFrom(bench, stored);
  app.onScreen.getState()?.life.end();
  app.onScreen.setState(bench, true);
  return bench;
}

/** URLs cannot be rescued from a closing page, so they reach storage before they are shown. */
async function saveUrlsFirst(app: App, id: string, workspace: Workspace): Promise<Stored | null> {
  if (withoutExampleSite(workspace).sources.length === 0) return null;
  const saving = app.life.child();
  markUnfinished(app, saving, [workspace.name]);
  try {
    await publishRecord(app, recordOf(id, 0, workspace), workspace.sources);
    askToPersist(app);
    return { revision: 1, workspace };
  } catch (error) {
    reportStorageFault(app, error);
    return null;
  } finally {
    saving.end();
  }
}

/** Opens a workspace beside the existing ones, under a name of its own. */
export async function openWorkspace(app: App, unnamed: Workspace): Promise<Workbench> {
  const taken = (await listWorkspaces(app)).map(({ name }) => name);
  const workspace = {
    ...unnamed,
    name: freeName(unnamed.name.trim() || messagesOf(filesMessages).untitled, taken),
  };
  const id = newId();
  return show(app, id, { workspace, stored: await saveUrlsFirst(app, id, workspace) });
}

/** Keeps a workspace without showing it, and gives its id. */
export async function addWorkspace(app: App, workspace: Workspace): Promise<string> {
  const id = newId();
  await publishRecord(app, recordOf(id, 0, workspace), workspace.sources).catch((error: unknown) => {
    reportStorageFault(app, error);
    keptInMemoryOf(app).set(id, { workspace, stored: null });
  });
  return id;
}

export function openExample(app: App): Promise<Workbench> {
  return openWorkspace(app, exampleWorkspace(messagesOf(filesMessages).example));
}

export function reportUnreadable(app: App, name: string, error: unknown): void {
  if (error instanceof FormatError)
    notify(app, { text: messagesOf(filesMessages).badStored(name, error.reason), tone: 'error' });
  else reportStorageFault(app, error);
}

/** Returns false when the workspace has gone or, having said why, when it cannot be read. */
export async function switchWorkspace(app: App, { id, name }: WorkspaceEntry): Promise<boolean> {
  if (isOnScreen(app, id)) return true;
  const loaded = await loadById(app, id).catch((error: unknown) => reportUnreadable(app, name, error));
  if (!loaded) return false;
  await show(app, id, loaded);
  return true;
}
