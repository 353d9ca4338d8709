import { proxy } from 'comlink';
import { create } from 'zustand';
import { addUrlsMessages } from '../i18n/import/dialog/index.ts';
import type { ImportFailure } from '../site/import/importError.ts';
import type { ColumnChoice, Progress, TableInfo } from '../site/import/job.ts';
import { countUrls } from '../site/import/origins.ts';
import type { Earlier } from '../site/import/report.ts';
import { connect } from '../worker/connect.ts';
import type { FileRequest, ImportOutcome, ImportRequest, ImportService } from '../worker/importService.ts';
import { droppedTasks, pickedFolderTask, type Task } from './importTasks.ts';
import { notify } from './notices.ts';
import { loadMessages } from './preferences.ts';
import { useSite } from './site.ts';
import { type Arrival, addSources, roomBeside, sourcesWith } from './sources.ts';
import { openDialog, useView } from './view.ts';
import { useWorkspace } from './workspace.ts';

/** A table that can be read again by other columns, for as long as the page stays open. */
export interface OpenTable {
  readonly file: FileRequest;
  readonly table: TableInfo;
  /** The id of the source that it gave the first time. */
  readonly firstId: string;
}

interface ImportsState {
  /** The text box, kept here so that closing the dialog does not lose it. */
  readonly draft: string;
  readonly running: {
    readonly name: string;
    readonly position: number;
    readonly total: number;
    readonly progress: Progress | null;
  } | null;
  /** Of the latest import, as is `recent`. */
  readonly failures: readonly { readonly name: string; readonly failure: ImportFailure }[];
  readonly recent: readonly string[];
  /** By source id, as is `earlier`. */
  readonly tables: Readonly<Record<string, OpenTable>>;
  readonly earlier: Readonly<Record<string, Earlier>>;
}

export const useImports = create<ImportsState>(() => ({
  draft: '',
  running: null,
  failures: [],
  recent: [],
  tables: {},
  earlier: {},
}));

// A crash rejects the call that was waiting, which reports it.
const connection = connect<ImportService>(
  () => new Worker(new URL('../worker/import.worker.ts', import.meta.url), { type: 'module' }),
  () => {},
);

let cancelling = new AbortController();
let queue: Promise<unknown> = Promise.resolve();

async function runInWorker(
  request: ImportRequest,
  room: number,
  signal: AbortSignal,
): Promise<ImportOutcome> {
  if (signal.aborted) return { failure: { id: 'cancelled' } };
  const onProgress = (progress: Progress): void =>
    useImports.setState(({ running }) => ({ running: running && { ...running, progress } }));
  const cancel = (): void => void connection.call((worker) => worker.cancel()).catch(() => {});
  signal.addEventListener('abort', cancel);
  try {
    return await connection.call<ImportOutcome>((worker) => worker.run(request, room, proxy(onProgress)));
  } catch {
    return { failure: { id: 'crashed' } };
  } finally {
    signal.removeEventListener('abort', cancel);
  }
}

/** Notes what the dialog needs for a new source, and gives the id of the typed source that it grew from. */
function remember(
  request: ImportRequest,
  { packed, table }: Extract<ImportOutcome, { packed: unknown }>,
): string | undefined {
  if ('fileNames' in request) return undefined;
  const { id, format } = packed.summary;
  const { tables, earlier } = useImports.getState();
  const first = Object.values(tables).find(({ file }) => file.blob === request.blob);
  // Read as whole lines, a table has no columns to report, but they stay on offer.
  const known = table ?? first?.table;
  const open = known && { file: request, table: known, firstId: first?.firstId ?? id };
  if (open) useImports.setState({ tables: { ...tables, [id]: open } });

  const before = format === 'typed' ? request.typed?.earlier?.summary : undefined;
  if (!before) return undefined;
  const urls = countUrls([before]);
  const fresh = useSite.getState().overview?.census.added[before.id] ?? urls;
  useImports.setState({ earlier: { ...earlier, [id]: { urls, fresh } } });
  return before.id;
}

/** The site changes once, at the end, so a cancelled batch leaves no trace. Returns whether anything was added. */
async function runBatch(tasks: readonly Task[], signal: AbortSignal, replaces?: string): Promise<boolean> {
  const arrivals: Arrival[] = [];
  const failures: ImportsState['failures'][number][] = [];
  for (const [at, task] of tasks.entries()) {
    if (signal.aborted) break;
    const { name } = task;
    useImports.setState({
      failures: [],
      running: { name, position: at + 1, total: tasks.length, progress: null },
    });
    const request = await Promise.resolve(task.prepare(signal)).catch(() => null);
    const room = roomBeside(sourcesWith(arrivals).filter(({ summary }) => summary.id !== replaces));
    const outcome = request && (await runInWorker(request, room, signal));
    if (!outcome || 'failure' in outcome)
      failures.push({ name, failure: outcome?.failure ?? { id: 'unreadable' } });
    else arrivals.push({ packed: outcome.packed, replaces: remember(request, outcome) ?? replaces });
  }
  // Before the site's worker takes the URLs in, so that the two never hold them together.
  connection.release();
  if (signal.aborted) return false;

  if (arrivals.length > 0) addSources(arrivals);
  useImports.setState({
    running: null,
    failures,
    ...(arrivals.length > 0 && { recent: arrivals.map(({ packed }) => packed.summary.id) }),
  });
  if (useView.getState().dialog?.kind !== 'addUrls') {
    const m = await loadMessages(addUrlsMessages);
    notify({
      text: failures.length > 0 ? m.finishedWithFaults : m.finished,
      tone: failures.length > 0 ? 'error' : 'info',
      action: { label: m.seeReport, run: () => openDialog({ kind: 'addUrls' }) },
    });
  }
  return arrivals.length > 0;
}

interface BatchOptions {
  /** The id of the source whose place the new one takes. */
  readonly replaces?: string;
  /** Leaves the dialog closed, so the outcome comes as a notice. */
  readonly quietly?: boolean;
}

function enqueue(tasks: readonly Task[], { replaces, quietly }: BatchOptions = {}): Promise<boolean> {
  if (tasks.length === 0) return Promise.resolve(false);
  if (!quietly && useView.getState().dialog?.kind !== 'addUrls') openDialog({ kind: 'addUrls' });
  const { signal } = cancelling;
  const batch = queue.then(() => runBatch(tasks, signal, replaces));
  queue = batch.catch(() => {});
  return batch;
}

export async function importFiles(files: readonly File[]): Promise<void> {
  await enqueue(files.map((blob) => ({ name: blob.name, prepare: () => ({ name: blob.name, blob }) })));
}

export async function importPickedFolder(files: readonly File[]): Promise<void> {
  await enqueue(files.length > 0 ? [pickedFolderTask(files)] : []);
}

export async function importDropped(entries: readonly FileSystemEntry[]): Promise<void> {
  await enqueue(droppedTasks(entries, (await loadMessages(addUrlsMessages)).format.folder));
}

export async function importText(text: string, options?: Pick<BatchOptions, 'quietly'>): Promise<void> {
  const { pasted: name, format } = await loadMessages(addUrlsMessages);
  const prepare = (): ImportRequest => {
    const earlier = useWorkspace.getState().sources.findLast(({ summary }) => summary.format === 'typed');
    return { name, blob: new Blob([text]), typed: { name: format.typed, earlier: earlier ?? null } };
  };
  const isAdded = await enqueue([{ name, prepare }], options);
  if (isAdded && useImports.getState().draft === text) setDraft('');
}

/** Reads a table again by other columns, in place of the source that it gave. */
export async function chooseColumns(id: string, columns: ColumnChoice): Promise<void> {
  const open = useImports.getState().tables[id];
  if (!open) return;
  const { name, blob } = open.file;
  await enqueue([{ name, prepare: () => ({ name, blob, columns }) }], { replaces: id });
}

export function setDraft(draft: string): void {
  useImports.setState({ draft });
}

/** Stops the running import and any that wait behind it. */
export function cancelImports(): void {
  const { running } = useImports.getState();
  cancelling.abort();
  cancelling = new AbortController();
  const failures = running ? [{ name: running.name, failure: { id: 'cancelled' } as const }] : [];
  useImports.setState({ running: null, failures });
}

// A report is news until the dialog that showed it closes.
useView.subscribe(({ dialog }, previous) => {
  if (previous.dialog?.kind === 'addUrls' && dialog?.kind !== 'addUrls')
    useImports.setState({ failures: [], recent: [] });
});

// An import belongs to the workspace that it was started in.
useWorkspace.subscribe(({ opening }, previous) => {
  if (opening === previous.opening) return;
  const wasRunning = useImports.getState().running !== null;
  cancelImports();
  useImports.setState({ failures: [], recent: [], tables: {}, earlier: {} });
  if (wasRunning) void loadMessages(addUrlsMessages).then((m) => notify({ text: m.interrupted }));
});
