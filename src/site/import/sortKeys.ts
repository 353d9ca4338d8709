/** Up to this many keys, comparing them costs less than counting their bytes. */
const FEW = 16;

export interface Keys {
  readonly numbers: Uint32Array;
  /** Where each key starts among the bytes. */
  readonly starts: Uint32Array;
}

/** The keys as far as they are sorted, and the room that moving them takes. */
interface Sorting extends Keys {
  readonly view: DataView;
  readonly spare: Keys;
  readonly digits: Uint8Array;
  readonly places: Uint32Array;
  readonly unsorted: Run[];
}

/** Keys that are known to share their first `depth` bytes. */
interface Run {
  readonly from: number;
  readonly to: number;
  readonly depth: number;
}

function isBefore(view: DataView, a: number, b: number): boolean {
  let at = 0;
  while (view.getInt32(a + at) === view.getInt32(b + at)) at += 4;
  return view.getUint32(a + at) < view.getUint32(b + at);
}

function sortFew({ view, numbers, starts }: Sorting, { from, to, depth }: Run): void {
  for (let next = from + 1; next < to; next++) {
    const number = numbers[next]!;
    const start = starts[next]!;
    let at = next;
    for (; at > from && isBefore(view, start + depth, starts[at - 1]! + depth); at--) {
      numbers[at] = numbers[at - 1]!;
      starts[at] = starts[at - 1]!;
    }
    numbers[at] = number;
    starts[at] = start;
  }
}

/** How many bytes all the keys of a run share. */
function sharedLength({ view, starts }: Sorting, { from, to, depth }: Run): number {
  const first = starts[from]!;
  let shared = view.byteLength;
  for (let key = from + 1; key < to && shared > depth; key++) {
    for (let at = depth; at < shared; at += 4) {
      const differing = view.getInt32(first + at) ^ view.getInt32(starts[key]! + at);
      if (differing !== 0) shared = Math.min(shared, at + (Math.clz32(differing) >> 3));
    }
  }
  return shared;
}

/** The keys lie all over memory. In a loop this short, the processor fetches many of them at once. */
function readDigits({ view, starts, digits }: Sorting, { from, to, depth }: Run): void {
  for (let at = from; at < to; at++) digits[at] = view.getUint8(starts[at]! + depth);
}

function countDigits({ digits, places }: Sorting, { from, to }: Run): void {
  places.fill(0);
  for (let at = from; at < to; at++) places[digits[at]!]!++;
}

/** Turns each digit's count into the place of its first key. Keys with the same digit are left for later. */
function placeDigits({ places, unsorted }: Sorting, { from, to, depth }: Run): void {
  for (let digit = 0, place = from; place < to; digit++) {
    const count = places[digit]!;
    if (count > 1) unsorted.push({ from: place, to: place + count, depth: depth + 1 });
    places[digit] = place;
    place += count;
  }
}

function moveKeys({ numbers, starts, spare, digits, places }: Sorting, { from, to }: Run): void {
  spare.numbers.set(numbers.subarray(from, to), from);
  spare.starts.set(starts.subarray(from, to), from);
  for (let at = from; at < to; at++) {
    const place = places[digits[at]!]!++;
    numbers[place] = spare.numbers[at]!;
    starts[place] = spare.starts[at]!;
  }
}

/** Orders a run by its digit: the first byte in which its keys differ. */
function sortByDigit(sorting: Sorting, unsorted: Run): void {
  const run = { from: unsorted.from, to: unsorted.to, depth: sharedLength(sorting, unsorted) };
  readDigits(sorting, run);
  countDigits(sorting, run);
  placeDigits(sorting, run);
  moveKeys(sorting, run);
}

/**
 * Orders distinct LF-ended keys by their bytes. Key `n` starts at `starts[n]`, and three more bytes follow the last.
 * This is a radix sort that jumps over what a run's keys share, so a long prefix is read once a key and not once
 * a comparison.
 */
export function sortKeys(view: DataView, starts: Uint32Array): Keys {
  const { length } = starts;
  const sorting: Sorting = {
    view,
    numbers: starts.map((_, number) => number),
    starts: starts.slice(),
    spare: { numbers: new Uint32Array(length), starts: new Uint32Array(length) },
    digits: new Uint8Array(length),
    places: new Uint32Array(256),
    unsorted: [{ from: 0, to: length, depth: 0 }],
  };
  for (let run = sorting.unsorted.pop(); run; run = sorting.unsorted.pop()) {
    if (run.to - run.from <= FEW) sortFew(sorting, run);
    else sortByDigit(sorting, run);
  }
  return { numbers: sorting.numbers, starts: sorting.starts };
}
