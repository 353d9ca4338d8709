/** Long work that yields between slices, so that its caller can answer other requests or drop it. */
export type Sliced<Result> = Generator<void, Result, void>;

const URLS_PER_SLICE = 4096;

export function finish<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Covers 0 to `count` in ranges. The inner loop stays in a plain function, where it runs fastest. */
export function* inSlices(count: number, visit: (from: number, to: number) => void): Sliced<void> {
  for (let from = 0; from < count; from += URLS_PER_SLICE) {
    visit(from, Math.min(count, from + URLS_PER_SLICE));
    yield;
  }
}
