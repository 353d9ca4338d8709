import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { type PackedSource, type SourceSummary } from '../site/sources/source.ts';
import { FORMAT_VERSION } from './migrations.ts';
import { isPackedByThisVersion, packSource } from './packSource.ts';
import { readSettings, readStoredSource, type StoredSettings, writeSettings } from './schema.ts';
import type { Workspace } from './workspace.ts';

/** A workspace in IndexedDB. Each source's blob has a key of its own, so typing never rewrites a list. */
export interface WorkspaceRecord {
  readonly id: string;
  /** Rises with every save, which is how a tab learns that another has saved since. */
  readonly revision: number;
  readonly savedAt: number;
  readonly settings: StoredSettings;
  readonly sources: readonly SourceSummary[];
}

let database: UseStore | undefined;

function transaction<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  database ??= createStore('portero', 'data');
  return database(mode, async (store) => {
    const worked = work(store).catch((error: unknown) => {
      // Otherwise the requests that came before the fault would be committed. It throws if all is over already.
      try {
        store.transaction.abort();
      } catch {}
      throw error;
    });
    const [result] = await Promise.all([worked, promisifyRequest(store.transaction)]);
    return result;
  });
}

const recordKey = (id: string): string => `workspace:${id}`;
const sourceKey = (id: string, sourceId: string): string => `source:${id}:${sourceId}`;
const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

function recordIn(store: IDBObjectStore, id: string): Promise<WorkspaceRecord | undefined> {
  return promisifyRequest(store.get(recordKey(id)));
}

/** The record that would follow revision `previous`; 0 stands for a workspace that was never saved. */
export function recordOf(id: string, previous: number, workspace: Workspace): WorkspaceRecord {
  const sources = workspace.sources.map(({ summary }) => summary);
  return { id, revision: previous + 1, savedAt: Date.now(), settings: writeSettings(workspace), sources };
}

export function getRecord(id: string): Promise<WorkspaceRecord | undefined> {
  return transaction('readonly', (store) => recordIn(store, id));
}

export function isStorageFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/** A source's JSON as storage holds it. Safari's private windows refuse blobs, and get bytes. */
type StoredData = Blob | ArrayBuffer;

/** The sources that storage lacks, or holds as an older version wrote them. */
function toWrite(stored: WorkspaceRecord | undefined, sources: readonly PackedSource[]): PackedSource[] {
  const held = new Set(stored?.settings.version === FORMAT_VERSION ? stored.sources.map(({ id }) => id) : []);
  return sources.filter(({ summary }) => !held.has(summary.id));
}

/**
 * Returns false, having written nothing, when the stored record is not the one that `record` follows,
 * or when it `mustExist` and has been deleted.
 */
export async function saveRecord(
  record: WorkspaceRecord,
  sources: readonly PackedSource[],
  mustExist = false,
): Promise<boolean> {
  let written: readonly PackedSource[] = [];
  const save = (bytes?: ReadonlyMap<Blob, ArrayBuffer>): Promise<boolean> =>
    transaction('readwrite', async (store) => {
      const stored = await recordIn(store, record.id);
      if (stored ? stored.revision !== record.revision - 1 : mustExist) return false;
      written = toWrite(stored, sources);
      for (const { summary, data } of written)
        store.put(bytes?.get(data) ?? data, sourceKey(record.id, summary.id));
      const used = new Set(sources.map(({ summary }) => summary.id));
      for (const { id } of stored?.sources ?? []) if (!used.has(id)) store.delete(sourceKey(record.id, id));
      store.put(record, recordKey(record.id));
      return true;
    });
  try {
    return await save();
  } catch (error) {
    if (written.length === 0 || isStorageFull(error)) throw error;
    return save(
      new Map(await Promise.all(written.map(async ({ data }) => [data, await data.arrayBuffer()] as const))),
    );
  }
}

/** The latest first. */
export async function listRecords(): Promise<WorkspaceRecord[]> {
  const records = await transaction('readonly', (store) =>
    promisifyRequest<WorkspaceRecord[]>(store.getAll(startingWith(recordKey('')))),
  );
  return records.sort((a, b) => b.savedAt - a.savedAt);
}

function readData(id: string, sourceIds: readonly string[]): Promise<(StoredData | undefined)[]> {
  return transaction('readonly', (store) =>
    Promise.all(
      sourceIds.map((sourceId) =>
        promisifyRequest<StoredData | undefined>(store.get(sourceKey(id, sourceId))),
      ),
    ),
  );
}

/** The workspace of a record, with those of its sources that reached storage. Any that are `atHand` are not read again. */
export async function loadWorkspace(
  record: WorkspaceRecord,
  atHand: readonly PackedSource[] = [],
): Promise<Workspace> {
  const settings = readSettings(record.settings);
  const loaded = new Map(atHand.map((source) => [source.summary.id, source]));
  const wanted = record.sources.filter(({ id }) => !loaded.has(id));
  const stored = await readData(
    record.id,
    wanted.map(({ id }) => id),
  );
  for (const [at, summary] of wanted.entries()) {
    const held = stored[at];
    if (!held) continue;
    const data = held instanceof Blob ? held : new Blob([held]);
    // A record that was rescued from a closing page can be of another version than the blobs that it names.
    const isCurrent = 'columns' in summary && (await isPackedByThisVersion(data));
    loaded.set(
      summary.id,
      isCurrent ? { summary, data } : packSource(readStoredSource(JSON.parse(await data.text()))),
    );
  }
  return { ...settings, sources: record.sources.flatMap(({ id }) => loaded.get(id) ?? []) };
}

/** All that storage held of a workspace, unread, so that even one of a newer version can be put back. */
export interface Backup {
  readonly record: WorkspaceRecord;
  /** As bytes, because a blob from storage need not outlive its entry. */
  readonly data: readonly (ArrayBuffer | undefined)[];
}

export async function deleteRecord(id: string): Promise<Backup | undefined> {
  const record = await getRecord(id);
  const stored = await readData(id, record?.sources.map((source) => source.id) ?? []);
  const data = await Promise.all(
    stored.map(async (held) => (held instanceof Blob ? held.arrayBuffer().catch(() => undefined) : held)),
  );
  const isDeleted = await transaction('readwrite', async (store) => {
    if ((await recordIn(store, id))?.revision !== record?.revision) return false;
    store.delete(recordKey(id));
    store.delete(startingWith(sourceKey(id, '')));
    return true;
  });
  // Another tab has saved meanwhile, and the backup must have that too.
  if (!isDeleted) return deleteRecord(id);
  return record && { record, data };
}

/** Puts a deleted workspace back, unless a tab that had it open has already saved it again. */
export function restoreRecord({ record, data }: Backup): Promise<void> {
  return transaction('readwrite', async (store) => {
    if (await recordIn(store, record.id)) return;
    for (const [at, { id }] of record.sources.entries()) store.put(data[at], sourceKey(record.id, id));
    store.put(record, recordKey(record.id));
  });
}
