import 'fake-indexeddb/auto';
import { afterEach, beforeEach, vi } from 'vitest';
import { currentBench } from '../../src/store/app.ts';
import { systemClock } from '../../src/store/browser.ts';
import { changeText } from '../../src/store/file/text.ts';
import { noticesOf } from '../../src/store/page/notices.ts';
import { saveStatusOf } from '../../src/store/saving/status.ts';
import { startApp } from '../../src/store/start.ts';
import { ImportService } from '../../src/worker/importService.ts';
import { SiteService } from '../../src/worker/siteService.ts';
import * as storage from '../../src/workspace/storage.ts';

const SERVICES = {
  site: () => new SiteService(),
  import: () => new ImportService(),
};

const turn = () => new Promise((resolve) => setImmediate(resolve));

function keyValues(map = new Map()) {
  return {
    read: (key) => map.get(key) ?? null,
    write: (key, value) => {
      if (value === null) map.delete(key);
      else map.set(key, value);
      return true;
    },
    keysFrom: (start) => [...map.keys()].filter((key) => key.startsWith(start)),
  };
}

function listeners() {
  const all = new Set<(value?) => unknown>();
  const on = (listener) => {
    all.add(listener);
    return () => all.delete(listener);
  };
  return { on, emit: (value?) => Array.from(all).map((listener) => listener(value)) };
}

/** The work under way that fake timers do not drive, so that a test can wait for exactly that. */
const busy = new Set<Promise<unknown>>();

function tracked(work) {
  const done = Promise.allSettled([work]).then(() => busy.delete(done));
  busy.add(done);
  return work;
}

/** Waits until storage, links and workers have nothing left to do. No time passes on the fake clock. */
export async function settle() {
  for (let quietTurns = 0; quietTurns < 5; quietTurns++) {
    await turn();
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(0);
    if (busy.size > 0) quietTurns = 0;
    await Promise.race([Promise.all(busy), turn()]);
  }
}

/** Lets time pass in steps, so that work which a timer starts can start more timers. */
export async function pass(ms = 1000) {
  for (let left = ms; left > 0; left -= 100) {
    await settle();
    await vi.advanceTimersByTimeAsync(Math.min(left, 100));
  }
  await settle();
}

/** The outcome of an action that may wait on timers. */
export async function finished(work) {
  let isDone = false;
  void Promise.allSettled([work]).then(() => (isDone = true));
  while (!isDone) await settle();
  await settle();
  return work;
}

/** One tab, with the page loaded in it. A reload keeps its history and session, and nothing else. */
class FakeTab {
  browser;
  app;
  entries = [{ fragment: '', state: null }];
  session = keyValues();
  /** While set, the tab hears nothing from the others, as when the browser has put it to sleep. */
  isAsleep = false;
  #page;

  constructor(browser, fragment) {
    this.browser = browser;
    this.entries[0].fragment = fragment;
  }

  get entry() {
    return this.entries.at(-1);
  }
  get bench() {
    return currentBench(this.app);
  }
  get workspace() {
    return this.bench.workspace.getState();
  }
  get status() {
    return saveStatusOf(this.app).getState().status;
  }
  get notices() {
    return noticesOf(this.app)
      .getState()
      .notices.map(({ text }) => text);
  }

  async load(wasReloaded = false) {
    const page = {
      isGone: false,
      navigate: listeners(),
      attention: listeners(),
      leave: listeners(),
      told: listeners(),
    };
    this.#page = page;
    // A page that has gone writes nothing more, and hears no more answers.
    const whileOpen = (work) =>
      page.isGone
        ? new Promise(() => {})
        : tracked(work()).then((value) => (page.isGone ? new Promise(() => {}) : value));
    const guarded = (area) => ({ ...area, write: (key, value) => page.isGone || area.write(key, value) });
    const call =
      (name) =>
      (...args) =>
        whileOpen(async () => ({ ...storage, ...this.browser.storage })[name](...args));
    const connect = (name) => {
      let service;
      return {
        call: (use) => whileOpen(async () => use((service ??= this.browser.services[name]()))),
        release: () => (service = undefined),
        retire: () => (service = undefined),
      };
    };
    const env = {
      clock: systemClock,
      connect,
      storage: Object.fromEntries(Object.keys(storage).map((name) => [name, call(name)])),
      persist: this.browser.persist,
      local: guarded(this.browser.local),
      session: guarded(this.session),
      fetch: (url, init) => whileOpen(async () => this.browser.fetch(url, init)),
      copy: async (text) => this.browser.copied.push(text) > 0,
      download: (name, content) => this.browser.downloads.push({ name, content }),
      otherTabs: {
        listen: page.told.on,
        tell: (id) => {
          for (const tab of this.browser.tabs) if (tab !== this && !tab.isAsleep) tab.#page.told.emit(id);
        },
      },
      tab: {
        address: 'https://portero.test/',
        wasReloaded,
        commandRun: undefined,
        tellOpener: () => false,
        fragment: () => this.entry.fragment,
        historyState: () => this.entry.state,
        replaceEntry: (state, fragment) => page.isGone || Object.assign(this.entry, { state, fragment }),
        onNavigate: page.navigate.on,
        onAttention: page.attention.on,
        onLeave: page.leave.on,
      },
    };
    this.app = await finished(startApp(env));
    return this;
  }

  /** Returns whether the browser would have asked the user first. */
  unload() {
    const wouldAsk = this.#page.leave.emit().includes(false);
    this.crash();
    return wouldAsk;
  }

  crash() {
    this.#page.isGone = true;
    this.app?.life.end();
  }

  async reload() {
    const wouldAsk = this.unload();
    await this.load(true);
    return wouldAsk;
  }

  async #arrive() {
    this.#page.navigate.emit();
    await pass(200);
  }

  enter(fragment) {
    this.entries.push({ fragment, state: null });
    return this.#arrive();
  }

  back() {
    this.entries.pop();
    return this.#arrive();
  }

  async attend(hasAttention = true) {
    if (hasAttention) this.isAsleep = false;
    this.#page.attention.emit(hasAttention);
    await settle();
  }

  /** Replaces the first `old` in the text. */
  edit(old, insert) {
    const from = this.workspace.text.indexOf(old);
    if (from < 0) throw new Error(`The text lacks ${old}`);
    changeText(this.bench, [{ from, to: from + old.length, insert }]);
  }

  /** Presses the button of the notice that has it. */
  async press(label) {
    noticesOf(this.app)
      .getState()
      .notices.findLast(({ action }) => action?.label === label)
      .action.run();
    await pass(200);
  }
}

class FakeBrowser {
  tabs: FakeTab[] = [];
  local = keyValues();
  persist = vi.fn();
  /** What was put on the clipboard and what was downloaded, in order. */
  copied: string[] = [];
  downloads: { name; content }[] = [];
  /** No site answers, unless a test puts one here. */
  fetch = (_url, _init): Promise<Response> | Response => Promise.reject(new TypeError('Failed to fetch'));
  /** Functions to use in place of the real storage's. */
  storage = {};
  services = { ...SERVICES };

  openTab(fragment = '') {
    const tab = new FakeTab(this, fragment);
    this.tabs.push(tab);
    return tab.load();
  }

  async names() {
    return (await storage.listRecords()).map(({ settings }) => String(settings.name)).sort();
  }

  /** Closes every tab and forgets everything, as another person's browser would. */
  async reset() {
    for (const tab of this.tabs) tab.crash();
    await settle();
    for (const { id } of await storage.listRecords()) await storage.deleteRecord(id);
    Object.assign(this, new FakeBrowser());
  }
}

/** Gives each test of a file a fresh browser, with the real store, storage and services, on a fake clock. */
export function fakeBrowser() {
  const browser = new FakeBrowser();
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    // A timeout with no delay only gives up a turn. The fake clock may make it 1 ms, which `settle` never lets pass.
    const onFakeClock = setTimeout;
    const timeout = (run: () => void, ms) => (ms === undefined ? setImmediate(run) : onFakeClock(run, ms));
    globalThis.setTimeout = Object.assign(timeout, onFakeClock);
    // Links are packed by streams and blobs, on threads of their own.
    for (const [type, method] of [
      [Response, 'arrayBuffer'],
      [Blob, 'text'],
      [Blob, 'arrayBuffer'],
      [ReadableStreamDefaultReader, 'read'],
    ]) {
      const real = type.prototype[method];
      vi.spyOn(type.prototype, method).mockImplementation(function (...args) {
        return tracked(real.apply(this, args));
      });
    }
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    await browser.reset();
    vi.useRealTimers();
    // Work that waits on a fake timer would never end, and the next test would wait for it.
    busy.clear();
  });
  return browser;
}
