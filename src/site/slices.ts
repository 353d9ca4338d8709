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

/** As `oncePer`, for sliced work. Work that is dropped part way leaves nothing behind. */
export function slicedOncePer<Key extends object, Result>(
  work: (key: Key) => Sliced<Result>,
): (key: Key) => Sliced<Result> {
  const known = new WeakMap<Key, Result>();
  return function* (key) {
    if (!known.has(key)) known.set(key, yield* work(key));
    return known.get(key) as Result;
  };
}

/**
 * Remembers the latest work, for as long as its keys stay the same. All who ask for it take turns at the same
 * slices, so nothing is done twice, and one who gives up leaves its progress to the next.
 */
export function latestWork<Result>(): (keys: readonly unknown[], work: Sliced<Result>) => Sliced<Result> {
  let latest: { readonly keys: readonly unknown[]; readonly work: Sliced<void>; done?: { result: Result } };
  return function* (keys, work) {
    if (!latest?.keys.every((key, at) => key === keys[at])) {
      const next: typeof latest = { keys, work: keep() };
      function* keep(): Sliced<void> {
        next.done = { result: yield* work };
      }
      latest = next;
    }
    const own = latest;
    while (!own.work.next().done) yield;
    if (!own.done) throw new Error('The work failed when it was first asked for');
    return own.done.result;
  };
}
