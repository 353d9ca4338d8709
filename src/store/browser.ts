import { COMMAND_META } from '../live/handOver.ts';
import { connect } from '../worker/connect.ts';
import {
  deleteRecord,
  getRecord,
  listRecords,
  loadWorkspace,
  restoreRecord,
  saveRecord,
} from '../workspace/storage.ts';
import type { Clock, Env, OtherTabs, Tab, WorkerName } from './env.ts';
import { keyValuesIn } from './page/local.ts';
import { tabHistory } from './tabHistory.ts';

// The bundler finds a worker only where it is spelt out like this.
const WORKERS: Record<WorkerName, () => Worker> = {
  site: () => new Worker(new URL('../worker/site.worker.ts', import.meta.url), { type: 'module' }),
  import: () => new Worker(new URL('../worker/import.worker.ts', import.meta.url), { type: 'module' }),
  live: () => new Worker(new URL('../worker/live.worker.ts', import.meta.url), { type: 'module' }),
  report: () => new Worker(new URL('../report/report.worker.ts', import.meta.url), { type: 'module' }),
};

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

function listen(target: EventTarget, types: readonly string[], listener: (event: Event) => void): () => void {
  const listening = new AbortController();
  for (const type of types) target.addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

function browserTab(): Tab {
  const address = location.origin + location.pathname;
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return {
    address,
    wasReloaded: navigation?.type === 'reload',
    commandRun: document.querySelector<HTMLMetaElement>(`meta[name="${COMMAND_META}"]`)?.content,
    tellOpener(message, origin, port) {
      const opener = window.opener as Window | null;
      opener?.postMessage(message, origin, [port]);
      return opener?.closed === false;
    },
    fragment: () => location.hash.slice(1),
    historyState: () => history.state as unknown,
    ...tabHistory(address),
    onAttention: (listener) =>
      listen(window, ['visibilitychange', 'focus', 'blur'], ({ type }) =>
        listener(type !== 'blur' && !document.hidden),
      ),
    // `pagehide` can come too late for the page that a reload starts, and phones skip `beforeunload`.
    onLeave: (listener) =>
      listen(window, ['beforeunload', 'pagehide'], (event) => listener() || event.preventDefault()),
  };
}

function otherTabs(): OtherTabs {
  try {
    const channel = new BroadcastChannel('portero');
    return {
      tell: (id) => channel.postMessage(id),
      listen: (listener) =>
        listen(channel, ['message'], (event) => listener(String((event as MessageEvent).data))),
    };
  } catch {
    // Firefox refuses a channel where site data is blocked. Then there is no storage to follow either.
    return { tell: () => {}, listen: () => () => {} };
  }
}

function download(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: 'text/plain;charset=utf-8' }) : content,
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function browserEnv(): Env {
  return {
    clock: systemClock,
    connect: (name, onCrash) => connect(WORKERS[name], onCrash),
    storage: { saveRecord, getRecord, listRecords, loadWorkspace, deleteRecord, restoreRecord },
    // Missing on pages served over plain http.
    persist: () => void navigator.storage?.persist?.().catch(() => false),
    local: keyValuesIn('localStorage'),
    session: keyValuesIn('sessionStorage'),
    fetch: (url, init) => fetch(url, init),
    copy,
    download,
    tab: browserTab(),
    otherTabs: otherTabs(),
  };
}
