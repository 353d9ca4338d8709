import { type Remote, wrap } from 'comlink';
import { HEARTBEAT_MS, type SignOfLife } from './serve.ts';

export interface Connection<Api> {
  /** Runs `use` against the worker, starting it if need be. Rejects with a `WorkerCrash` if it dies meanwhile. */
  call<T>(use: (api: Remote<Api>) => Promise<T>): Promise<T>;
  /** Ends an idle worker, to free its memory. The next call starts another. */
  release(): void;
  /** The next call starts another worker. This one answers what it has been asked, and then ends. */
  retire(): void;
}

export class WorkerCrash extends Error {}

interface Running<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  readonly waiting: Set<(crash: WorkerCrash) => void>;
  readonly stopWatching: () => void;
}

/** A worker without a lock is taken for dead after this many missed beats. Long, as a busy one misses them too. */
const MOST_MISSED = 30;

/** Calls `onEnd` when a worker stops without an error. Returns the way to stop counting its heartbeats. */
function watchForEnd(worker: Worker, onEnd: () => void): () => void {
  let missed = 0;
  const timer = setInterval(() => ++missed > MOST_MISSED && onEnd(), HEARTBEAT_MS);
  worker.addEventListener('message', ({ data }: MessageEvent<Partial<SignOfLife> | null>) => {
    missed = 0;
    if (!data?.lockOfWorker) return;
    clearInterval(timer);
    navigator.locks.request(data.lockOfWorker, onEnd).catch(() => {});
  });
  return () => clearInterval(timer);
}

/** The typed bridge to a worker. After a crash `onCrash` is told, and the next call starts a fresh one. */
export function connect<Api>(start: () => Worker, onCrash: (crash: WorkerCrash) => void): Connection<Api> {
  let running: Running<Api> | undefined;
  /** With those that have been retired, and are not done yet. */
  const alive = new Set<Running<Api>>();

  function launch(): Running<Api> {
    const worker = start();
    const stopWatching = watchForEnd(worker, () => crash('The worker has ended'));
    const launched: Running<Api> = { worker, api: wrap<Api>(worker), waiting: new Set(), stopWatching };
    function crash(cause: string): void {
      if (!alive.has(launched)) return;
      const isCurrent = running === launched;
      end(launched);
      const error = new WorkerCrash(cause);
      for (const reject of launched.waiting) reject(error);
      if (isCurrent) onCrash(error);
    }
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      crash(event.message);
    });
    alive.add(launched);
    return launched;
  }

  function end(ended: Running<Api>): void {
    ended.stopWatching();
    ended.worker.terminate();
    alive.delete(ended);
    if (running === ended) running = undefined;
  }

  function endRetired(): void {
    for (const each of alive) if (each !== running && each.waiting.size === 0) end(each);
  }

  return {
    release: () => alive.forEach(end),
    retire() {
      running = undefined;
      endRetired();
    },
    call: (use) =>
      new Promise((resolve, reject) => {
        const { api, waiting } = (running ??= launch());
        waiting.add(reject);
        void use(api)
          .then(resolve, reject)
          .finally(() => {
            waiting.delete(reject);
            endRetired();
          });
      }),
  };
}
