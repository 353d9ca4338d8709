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

/** Runs sliced work in turns. A job is dropped, and gives null, when another starts under its name. */
export class Jobs {
  readonly #current = new Map<string, unknown>();
  readonly #urgent = new Set<Promise<unknown>>();

  /** For what the user is looking at. */
  run<Result>(name: string, work: Sliced<Result>): Promise<Result | null> {
    const job = this.#run(name, work, nextTask).finally(() => this.#urgent.delete(job));
    this.#urgent.add(job);
    return job;
  }

  /** Takes turns only while nothing more urgent runs. */
  runWhenIdle<Result>(name: string, work: Sliced<Result>): Promise<Result | null> {
    return this.#run(name, work, async () => {
      do {
        await Promise.allSettled(this.#urgent);
        await nextTask();
      } while (this.#urgent.size > 0);
    });
  }

  cancel(name: string): void {
    this.#current.delete(name);
  }

  async #run<Result>(name: string, work: Sliced<Result>, turn: () => Promise<void>): Promise<Result | null> {
    this.#current.set(name, work);
    for (await turn(); this.#current.get(name) === work; await turn()) {
      const deadline = performance.now() + TURN_MS;
      let step = work.next();
      while (!step.done && performance.now() < deadline) step = work.next();
      if (step.done) {
        this.#current.delete(name);
        return step.value;
      }
    }
    return null;
  }
}
