import { commonMessages } from '../../i18n/common/index.ts';
import { diskMessages } from '../../i18n/disk/index.ts';
import { type CommandRun, FILE_PATH, readCommandRun, SECRET_HEADER } from '../../live/handOver.ts';
import { smallestEdit } from '../../robots/edits/textEdit.ts';
import { isNextSource } from '../../robots/nextSource.ts';
import { decodeRobots, OpenError, type OpenedRobots, openText } from '../../robots/open.ts';
import { lastRunOf } from '../opening/lastRun.ts';
import { notify, notifyFault } from '../page/notices.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import { openDialog } from '../page/view.ts';
import { mergeText } from '../saving/merge.ts';
import { updateWorkspace, type Workbench } from '../workbench.ts';
import { needsDownloadWarning } from './downloadWarning.ts';
import { recordVersion, restoreVersion } from './history.ts';
import { openedFileOf } from './openedFile.ts';
import { changeUnrecorded, offerUndo } from './text.ts';
import { downloadRobots, robotsText } from './transfer.ts';

const POLL_MS = 1000;

/** The server did not do as asked. The message is the system's word for why, or empty if the command has stopped. */
class DiskError extends Error {}

/** Keeps a workbench in step with the file that `portero open` was given. */
class Disk {
  readonly #bench: Workbench;
  readonly #run: CommandRun;
  readonly #name: string;
  #revision = '';
  #queue: Promise<unknown> = Promise.resolve();

  constructor(bench: Workbench, run: CommandRun, name: string) {
    this.#bench = bench;
    this.#run = run;
    this.#name = name;
    openedFileOf(bench).setState({
      name,
      savedText: null,
      save: (options) => this.#inTurn(() => this.#save(options?.isWarned ?? false)),
    });
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #ask(headers: Record<string, string>, body?: string): Promise<Response> {
    const { app, life } = this.#bench;
    const init = {
      method: body === undefined ? 'GET' : 'PUT',
      headers: { ...headers, [SECRET_HEADER]: this.#run.secret },
      body,
    };
    const response = await life.unlessOver(app.env.fetch(FILE_PATH, init).catch(() => null));
    if (!response || response.status === 403) throw new DiskError('');
    if (!response.ok && ![304, 412].includes(response.status))
      throw new DiskError((await response.text()) || `HTTP ${response.status}`);
    this.#revision = response.headers.get('etag') ?? this.#revision;
    return response;
  }

  async watch(): Promise<void> {
    for (;;) {
      try {
        await this.#inTurn(() => this.#follow({ 'if-none-match': this.#revision }));
      } catch (error) {
        if (!(error instanceof DiskError)) return notifyFault(this.#bench.app, error);
        // A file may be missing for a moment, as during a checkout. A command that has stopped does not come back.
        if (error.message === '') return;
      }
      await this.#bench.life.pause(POLL_MS);
    }
  }

  /** Brings in what the file holds now. */
  async #follow(headers: Record<string, string>): Promise<'same' | 'changed' | 'unreadable'> {
    const bench = this.#bench;
    const response = await this.#ask(headers);
    if (response.status === 304) return 'same';
    const bytes = new Uint8Array(await bench.life.unlessOver(response.arrayBuffer()));
    const versions = await this.#versionsOf(bytes);
    if (versions) return this.#merge(...versions) ? 'changed' : 'same';
    notify(bench, { text: messagesOf(diskMessages).unreadable(this.#name), tone: 'error' });
    return 'unreadable';
  }

  /** The robots.txt that the file gave when it was last seen, and the one that it gives now. Null if that is unknown. */
  async #versionsOf(bytes: Uint8Array): Promise<[base: string, now: OpenedRobots] | null> {
    const bench = this.#bench;
    let content: ReturnType<typeof decodeRobots>;
    try {
      content = decodeRobots(bytes);
    } catch (error) {
      if (error instanceof OpenError) return null;
      throw error;
    }
    const { generator, lineEnding, baseline } = bench.workspace.getState();
    if (!generator && !isNextSource(content.text)) {
      const [lastRun, now] = [lastRunOf(bench.app), openText(content.text, content.encoding)];
      const base = lastRun.read()?.fileText ?? baseline.text;
      lastRun.noteFileText(now.text);
      return [base, now];
    }
    const { printedBy, takeSource } = await bench.life.unlessOver(import('./generator.ts'));
    const known = bench.workspace.getState().generator;
    const base = (known && printedBy(known)) ?? '';
    const text = known?.text === content.text ? base : (takeSource(bench, content.text) ?? base);
    const isTaken = bench.workspace.getState().generator?.text === content.text;
    return isTaken ? [base, { text, lineEnding, encoding: 'utf-8' }] : null;
  }

  /** Unsaved edits stay, beside those from disk. Where both touch a line, the file wins, and Undo has the edits. */
  #merge(base: string, now: OpenedRobots): boolean {
    const bench = this.#bench;
    const m = messagesOf(diskMessages);
    const { text, baseline, lineEnding } = bench.workspace.getState();
    const { savedText = null } = openedFileOf(bench).getState() ?? {};
    if (now.text === base) {
      if (savedText === null) this.#noteSaved(base);
      return false;
    }
    const merged = text === savedText ? now.text : mergeText(base, text, now.text);
    recordVersion(bench, { text: base, lineEnding }, 'replaced');
    if (baseline.text === base)
      updateWorkspace(bench, { baseline: { text: now.text, lineEnding: now.lineEnding } });
    this.#noteSaved(now.text);
    if (merged === null) {
      restoreVersion(bench, now);
      offerUndo(bench, m.collided(this.#name), { stays: true });
    } else {
      changeUnrecorded(bench, merged === text ? [] : [smallestEdit(text, merged)], now.lineEnding);
      notify(bench, { text: merged === now.text ? m.followed(this.#name) : m.merged(this.#name) });
    }
    return true;
  }

  #noteSaved(savedText: string): void {
    openedFileOf(this.#bench).setState((file) => file && { ...file, savedText });
  }

  async #save(isWarned: boolean): Promise<void> {
    const bench = this.#bench;
    const m = messagesOf(diskMessages);
    try {
      const isSame = (await this.#follow({})) === 'same';
      if (isSame && !isWarned && (await needsDownloadWarning(bench)))
        openDialog(bench.app, { kind: 'saveWarning' });
      else if (!isSame || (await this.#write()) === false)
        notify(bench, { text: m.changedFirst(this.#name), tone: 'error' });
    } catch (error) {
      if (!(error instanceof DiskError)) throw error;
      notify(bench, {
        text: error.message ? m.failed(this.#name, error.message) : m.stopped(this.#name),
        tone: 'error',
        action: { label: messagesOf(commonMessages).download, run: () => downloadRobots(bench) },
      });
    }
  }

  /** False if the file changed first. Null if its source cannot hold the draft, which a dialog then explains. */
  async #write(): Promise<boolean | null> {
    const bench = this.#bench;
    const next = bench.workspace.getState().generator && (await import('./generator.ts'));
    const { text } = bench.workspace.getState();
    const content = next ? await next.draftAsSource(bench) : robotsText(bench);
    if (content === null) return null;
    if (!(await this.#ask({ 'if-match': this.#revision }, content)).ok) return false;
    if (next) next.takeSource(bench, content);
    else lastRunOf(bench.app).noteFileText(text);
    updateWorkspace(bench, { encoding: 'utf-8' });
    this.#noteSaved(text);
    notify(bench, { text: messagesOf(diskMessages).saved(this.#name) });
    return true;
  }
}

/** Does nothing unless the workbench holds the workspace that this run's file was opened as. */
export async function attachToDisk(bench: Workbench): Promise<void> {
  await bench.life.unlessOver(loadMessages(diskMessages));
  const run = readCommandRun(bench.app.env.tab.commandRun);
  const last = lastRunOf(bench.app).read();
  const isOwn = last?.runId === run?.id && last?.workspaceId === bench.workspace.getState().id;
  if (run?.fileName && isOwn && !openedFileOf(bench).getState())
    await new Disk(bench, run, run.fileName).watch();
}
