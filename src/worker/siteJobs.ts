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

/** Runs sliced work in turns. Work that is not urgent has a turn only while none that is urgent runs. */
export class Jobs {
  readonly #urgent = new Set<Promise<unknown>>();

  /** Rejects once `signal` is aborted. */
  run<Result>(work: Sliced<Result>, isUrgent: boolean, signal: AbortSignal): Promise<Result> {
    const job = this.#run(work, isUrgent, signal).finally(() => this.#urgent.delete(job));
    if (isUrgent) this.#urgent.add(job);
    return job;
  }

  async #run<Result>(work: Sliced<Result>, isUrgent: boolean, signal: AbortSignal): Promise<Result> {
    for (;;) {
      do {
        if (!isUrgent) await Promise.allSettled(this.#urgent);
        await nextTask();
      } while (!isUrgent && this.#urgent.size > 0);
      signal.throwIfAborted();
      const deadline = performance.now() + TURN_MS;
      let step = work.next();
      while (!step.done && performance.now() < deadline) step = work.next();
      if (step.done) return step.value;
    }
  }
}
