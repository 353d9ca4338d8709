import { proxy } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { DEFAULT_AGENT } from '../../crawlers/catalogue.ts';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import type { OpenedRobots } from '../../robots/open.ts';
import type { Check } from '../../site/checks/check.ts';
import type { ImportFailure } from '../../site/import/importError.ts';
import type { ColumnChoice, Progress, ReadAs, TableInfo } from '../../site/import/job.ts';
import { holdsRanges } from '../../site/import/kindOf.ts';
import { countUrls } from '../../site/import/origins.ts';
import type { Earlier } from '../../site/import/report.ts';
import { logsOf } from '../../site/sources/repeatedLogs.ts';
import type { SourceSummary } from '../../site/sources/source.ts';
import type { FileRequest, ImportOutcome, ImportRequest } from '../../worker/importService.ts';
import type { App } from '../app.ts';
import { slice } from '../app.ts';
import { addChecks } from '../file/checkActions.ts';
import { meetBuiltFile } from '../live/siteFile.ts';
import { notify } from '../page/notices.ts';
import { loadMessages } from '../page/preferences.ts';
import { openDialog, viewOf } from '../page/view.ts';
import { markUnfinished } from '../saving/unfinished.ts';
import { siteOf } from '../site/verdicts.ts';
import { openTrafficDialog, showTraffic } from '../traffic/panel.ts';
import { rangesOf, readRangeFiles, rememberLog, uncheckedLogs } from '../traffic/ranges.ts';
import type { Workbench } from '../workbench.ts';
import { openWorker } from '../workers.ts';
import { leaveExampleFor } from './leaveExample.ts';
import { addSources, type NewSource, roomBeside, sourcesWith } from './sources.ts';
import { droppedTasks, fileTask, pickedFolderTask, type Task } from './tasks.ts';

/** A table that can be read again by other columns, for as long as the page stays open. */
export interface OpenTable {
  readonly file: FileRequest;
  readonly table: TableInfo;
  /** The id of the source that it gave the first time. */
  readonly firstId: string;
}

interface ImportsState {
  readonly running: {
    readonly name: string;
    readonly position: number;
    readonly total: number;
    readonly progress: Progress | null;
  } | null;
  /** Of the latest import, as is `recent`. */
  readonly failures: readonly {
    readonly name: string;
    readonly failure: ImportFailure;
    readonly file?: FileRequest | undefined;
  }[];
  readonly recent: readonly string[];
  /** By source id, as are `tables` and `earlier`. A `File` only points at the user's disk. */
  readonly files: Readonly<Record<string, FileRequest>>;
  readonly tables: Readonly<Record<string, OpenTable>>;
  readonly earlier: Readonly<Record<string, Earlier>>;
}

/** The text box of Add URLs, kept here so that neither closing the dialog nor a change of workspace loses it. */
export const draftOf = slice((_app: App) => createStore(() => ({ draft: '' })));

export const importsOf = slice(({ app, life }: Workbench) => {
  const store = createStore<ImportsState>(() => ({
    running: null,
    failures: [],
    recent: [],
    files: {},
    tables: {},
    earlier: {},
  }));
  // A report is news until the dialog that showed it closes.
  life.watch(viewOf(app), ({ dialog }, previous) => {
    const closed = previous.dialog?.kind === dialog?.kind ? null : previous.dialog?.kind;
    if (closed === 'addUrls' || closed === 'removal') store.setState({ failures: [], recent: [] });
  });
  life.onEnd(() => {
    if (store.getState().running)
      void loadMessages(addUrlsMessages).then((m) => notify(app, { text: m.interrupted }));
  });
  return store;
});

const importerOf = slice((bench: Workbench) => ({
  worker: openWorker(bench, 'import'),
  /** Ends when the user cancels, for the running import and any that wait behind it. */
  wanted: bench.life.child(),
  queue: Promise.resolve() as Promise<unknown>,
}));

async function runInWorker(
  bench: Workbench,
  request: ImportRequest,
  room: number,
  signal: AbortSignal,
): Promise<ImportOutcome> {
  if (signal.aborted) return { failure: { id: 'cancelled' } };
  const onProgress = (progress: Progress): void =>
    importsOf(bench).setState(({ running }) => ({ running: running && { ...running, progress } }));
  const { worker } = importerOf(bench);
  const cancel = (): void => void worker.ask(bench.life, (service) => service.cancel()).catch(() => {});
  signal.addEventListener('abort', cancel);
  try {
    return await worker.ask<ImportOutcome>(bench.life, (service) =>
      service.run(request, room, proxy(onProgress)),
    );
  } catch {
    return { failure: { id: 'crashed' } };
  } finally {
    signal.removeEventListener('abort', cancel);
  }
}

/** Notes what the dialog needs for a new source, and gives the id of the typed source that it grew from. */
function remember(
  bench: Workbench,
  request: ImportRequest,
  { packed, table }: Extract<ImportOutcome, { packed: unknown }>,
): string | undefined {
  if ('files' in request) return undefined;
  const { id, format } = packed.summary;
  const { files, tables, earlier } = importsOf(bench).getState();
  importsOf(bench).setState({ files: { ...files, [id]: request } });
  const first = Object.values(tables).find(({ file }) => file.blob === request.blob);
  // Read as whole lines, a table has no columns to report, but they stay on offer.
  const known = table ?? first?.table;
  const open = known &&
    !packed.summary.logs && { file: request, table: known, firstId: first?.firstId ?? id };
  if (open) importsOf(bench).setState({ tables: { ...tables, [id]: open } });

  const before = format === 'typed' ? request.typed?.earlier?.summary : undefined;
  if (!before) return undefined;
  const urls = countUrls([before]);
  const fresh = siteOf(bench).getState().overview?.census.added[before.id] ?? urls;
  importsOf(bench).setState({ earlier: { ...earlier, [id]: { urls, fresh } } });
  return before.id;
}

/** A log's URLs are what visitors asked for, and must not reach a server's configuration. */
function checkForRegister({ id, name, logs }: SourceSummary): Check[] {
  return logs ? [] : [{ kind: 'noindex', agent: DEFAULT_AGENT, about: 'source', target: id, name }];
}

/** The site changes once, at the end, so a cancelled batch leaves no trace. Returns whether anything was added. */
async function runBatch(
  bench: Workbench,
  tasks: readonly Task[],
  signal: AbortSignal,
  isRegister: boolean,
): Promise<boolean> {
  const arrivals: NewSource[] = [];
  const failures: ImportsState['failures'][number][] = [];
  let built: { readonly robots: OpenedRobots; readonly name: string } | undefined;
  for (const [at, task] of tasks.entries()) {
    if (signal.aborted) break;
    const { name, replaces } = task;
    importsOf(bench).setState({
      failures: [],
      running: { name, position: at + 1, total: tasks.length, progress: null },
    });
    const request = await Promise.resolve(task.prepare(signal)).catch(() => null);
    const others = sourcesWith(bench, arrivals).filter(({ summary }) => summary.id !== replaces);
    // A namesake is probably an older copy, which will go.
    const room = roomBeside(others.filter(({ summary }) => summary.name !== name));
    const earlierLogs = logsOf(others.map(({ summary }) => summary));
    const { ranges } = rangesOf(bench).getState();
    const outcome =
      request &&
      (await runInWorker(
        bench,
        'blob' in request ? { ...request, ranges, earlierLogs } : request,
        room,
        signal,
      ));
    if (outcome && 'packed' in outcome && outcome.packed.summary.logs && 'blob' in request)
      rememberLog(bench, outcome.packed.summary.id, ranges);
    if (outcome && 'packed' in outcome && outcome.robots) built = { robots: outcome.robots, name };
    if (!outcome || 'failure' in outcome)
      failures.push({
        name,
        failure: outcome?.failure ?? { id: 'unreadable' },
        ...(request && 'blob' in request && { file: request }),
      });
    else arrivals.push({ packed: outcome.packed, replaces: remember(bench, request, outcome) ?? replaces });
  }
  // Before the site's worker takes the URLs in, so that the two never hold them together.
  importerOf(bench).worker.release();
  if (signal.aborted) return false;

  await leaveExampleFor(
    bench,
    arrivals.map(({ packed }) => packed),
  );
  if (arrivals.length > 0) await addSources(bench, arrivals);
  if (isRegister)
    addChecks(
      bench,
      arrivals.flatMap(({ packed }) => checkForRegister(packed.summary)),
    );
  if (built) await meetBuiltFile(bench, built.robots, built.name);
  if (arrivals.some(({ packed: { summary } }) => summary.logs && !summary.logGaps?.includes('user-agent')))
    showTraffic(bench);
  importsOf(bench).setState({
    running: null,
    failures,
    ...(arrivals.length > 0 && { recent: arrivals.map(({ packed }) => packed.summary.id) }),
  });
  if (viewOf(bench.app).getState().dialog?.kind !== (isRegister ? 'removal' : 'addUrls')) {
    const m = await loadMessages(addUrlsMessages);
    const skipped = arrivals
      .flatMap(({ packed }) => packed.summary.skipped)
      .reduce((sum, { count }) => sum + count, 0);
    notify(bench, {
      text:
        failures.length > 0
          ? m.finishedWithFaults
          : skipped > 0
            ? m.finishedWithSkipped(skipped)
            : m.finished,
      tone: failures.length > 0 ? 'error' : 'info',
      action: { label: m.seeReport, run: () => openDialog(bench.app, { kind: 'addUrls' }) },
    });
  }
  return arrivals.length > 0;
}

interface BatchOptions {
  /** Leaves the dialog closed, so the outcome comes as a notice. */
  readonly quietly?: boolean;
  /** Its URLs must be out of search. */
  readonly isRegister?: boolean;
}

function enqueue(
  bench: Workbench,
  tasks: readonly Task[],
  { quietly, isRegister = false }: BatchOptions = {},
): Promise<boolean> {
  if (tasks.length === 0) return Promise.resolve(false);
  if (!quietly && viewOf(bench.app).getState().dialog?.kind !== 'addUrls')
    openDialog(bench.app, { kind: 'addUrls' });
  const importer = importerOf(bench);
  const signal = importer.wanted.signal();
  const batch = importer.queue.then(() => runBatch(bench, tasks, signal, isRegister));
  const unfinished = importer.wanted.child();
  markUnfinished(
    bench.app,
    unfinished,
    tasks.map(({ name }) => name),
  );
  importer.queue = batch.catch(() => {}).finally(() => unfinished.end());
  return batch;
}

/** Reads the logs that are still at hand again, to check their addresses against ranges that came after them. */
export async function recheckLogs(bench: Workbench): Promise<void> {
  // A log that is being read now is looked at once it is in.
  await importerOf(bench).queue;
  const tasks = uncheckedLogs(bench).flatMap(({ id, name }) => {
    const file = importsOf(bench).getState().files[id];
    return file ? [{ name, replaces: id, prepare: () => file }] : [];
  });
  await enqueue(bench, tasks, { quietly: true });
}

/** Files of address ranges are taken first, so that logs which come with them are read only once. */
export async function importFiles(bench: Workbench, files: readonly File[]): Promise<void> {
  const areRanges = await Promise.all(files.map((file) => holdsRanges(file).catch(() => false)));
  const rangeFiles = files.filter((_, at) => areRanges[at]);
  if (rangeFiles.length > 0) await readRangeFiles(bench, rangeFiles);
  await enqueue(bench, files.filter((_, at) => !areRanges[at]).map(fileTask));
  if (rangeFiles.length === 0 || bench.life.isOver) return;
  const { unowned, faults } = rangesOf(bench).getState();
  const needsWord = unowned.length + faults.length + uncheckedLogs(bench).length > 0;
  if (needsWord || rangeFiles.length === files.length) openTrafficDialog(bench, { about: 'identities' });
  await recheckLogs(bench);
}

/** Adds lists of documents that must be out of search. */
export async function importRegister(bench: Workbench, files: readonly File[]): Promise<void> {
  await enqueue(bench, files.map(fileTask), { quietly: true, isRegister: true });
}

export async function importPickedFolder(bench: Workbench, files: readonly File[]): Promise<void> {
  await enqueue(bench, files.length > 0 ? [pickedFolderTask(files)] : []);
}

export async function importDropped(bench: Workbench, entries: readonly FileSystemEntry[]): Promise<void> {
  await enqueue(bench, droppedTasks(entries, (await loadMessages(addUrlsMessages)).format.folder));
}

export async function importText(bench: Workbench, text: string, options?: BatchOptions): Promise<void> {
  const { pasted: name, format } = await loadMessages(addUrlsMessages);
  const prepare = (): ImportRequest => {
    const earlier = bench.workspace.getState().sources.findLast(({ summary }) => summary.format === 'typed');
    return { name, blob: new Blob([text]), typed: { name: format.typed, earlier: earlier ?? null } };
  };
  const isAdded = await enqueue(bench, [{ name, prepare }], options);
  if (isAdded && draftOf(bench.app).getState().draft === text) setDraft(bench.app, '');
}

/** Reads a table again by other columns, in place of the source that it gave. */
export async function chooseColumns(bench: Workbench, id: string, columns: ColumnChoice): Promise<void> {
  const open = importsOf(bench).getState().tables[id];
  if (!open) return;
  const { name, blob, readAs } = open.file;
  await enqueue(bench, [{ name, replaces: id, prepare: () => ({ name, blob, readAs, columns }) }]);
}

/** Reads a file as what the user says that it is, in place of any source that it gave. */
export async function readAgainAs(
  bench: Workbench,
  { name, blob }: FileRequest,
  readAs: ReadAs,
  id?: string,
): Promise<void> {
  await enqueue(bench, [{ name, ...(id && { replaces: id }), prepare: () => ({ name, blob, readAs }) }]);
}

export function setDraft(app: App, draft: string): void {
  draftOf(app).setState({ draft });
}

/** Stops the running import and any that wait behind it. */
export function cancelImports(bench: Workbench): void {
  const { running } = importsOf(bench).getState();
  const importer = importerOf(bench);
  importer.wanted.end();
  importer.wanted = bench.life.child();
  const failures = running ? [{ name: running.name, failure: { id: 'cancelled' } as const }] : [];
  importsOf(bench).setState({ running: null, failures });
}
