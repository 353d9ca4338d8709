import type { Sliced } from '../site/slices.ts';

/** How long work may run before waiting messages get their turn. */
const TURN_MS = 8;

/** A timer would do, but nested timers are held back for 4 ms each. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** 0 is what the user waits for, 1 what should follow straight after, and 2 the rest. */
export type Precedence = 0 | 1 | 2;

/** Runs sliced work in turns. Work has a turn only while none that takes precedence runs. */
export class Jobs {
  readonly #running = new Map<Promise<unknown>, Precedence>();

  /** Rejects once `signal` is aborted. */
  run<Result>(work: Sliced<Result>, precedence: Precedence, signal: AbortSignal): Promise<Result> {
    const job = this.#run(work, precedence, signal).finally(() => this.#running.delete(job));
    this.#running.set(job, precedence);
    return job;
  }

  async #run<Result>(work: Sliced<Result>, precedence: Precedence, signal: AbortSignal): Promise<Result> {
    const ahead = (): Promise<unknown>[] =>
      [...this.#running].flatMap(([job, own]) => (own < precedence ? [job] : []));
    for (;;) {
      do {
        await Promise.allSettled(ahead());
        await nextTask();
      } while (ahead().length > 0);
      signal.throwIfAborted();
      const deadline = performance.now() + TURN_MS;
      let step = work.next();
      while (!step.done && performance.now() < deadline) step = work.next();
      if (step.done) return step.value;
    }
  }
}
