import { type Remote, wrap } from 'comlink';

export interface Connection<Api> {
  /** Runs `use` against the worker, starting it if need be. Rejects with a `WorkerCrash` if it dies meanwhile. */
  call<T>(use: (api: Remote<Api>) => Promise<T>): Promise<T>;
  /** Ends an idle worker, to free its memory. The next call starts another. */
  release(): void;
}

export class WorkerCrash extends Error {}

interface Running<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  readonly waiting: Set<(crash: WorkerCrash) => void>;
}

/** The typed bridge to a worker. After a crash `onCrash` is told, and the next call starts a fresh one. */
export function connect<Api>(start: () => Worker, onCrash: (crash: WorkerCrash) => void): Connection<Api> {
  let running: Running<Api> | undefined;

  function launch(): Running<Api> {
    const worker = start();
    const launched: Running<Api> = { worker, api: wrap<Api>(worker), waiting: new Set() };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (running !== launched) return;
      release();
      const crash = new WorkerCrash(event.message);
      for (const reject of launched.waiting) reject(crash);
      onCrash(crash);
    });
    return launched;
  }

  function release(): void {
    running?.worker.terminate();
    running = undefined;
  }

  return {
    release,
    call: (use) =>
      new Promise((resolve, reject) => {
        const { api, waiting } = (running ??= launch());
        waiting.add(reject);
        void use(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
  };
}
