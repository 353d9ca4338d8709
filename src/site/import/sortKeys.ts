/**
 * Orders distinct LF-ended keys by their bytes, and returns their numbers. Key `n` starts at `starts[n]`.
 * This is a three-way radix quicksort on four bytes at a time, so a long shared prefix is read once a key
 * and not once a comparison.
 */
export function sortKeys(bytes: Uint8Array, starts: Uint32Array): Uint32Array {
  const view = new DataView(bytes.buffer);
  const order = starts.map((_, key) => key);
  const words = new Uint32Array(order.length);
  const ranges: [from: number, to: number, depth: number][] = [];

  function descend(from: number, to: number, depth: number): void {
    if (to - from < 2) return;
    for (let at = from; at < to; at++) words[at] = view.getUint32((starts[order[at] ?? 0] ?? 0) + depth);
    ranges.push([from, to, depth]);
  }

  function swap(a: number, b: number): void {
    const key = order[a] ?? 0;
    const word = words[a] ?? 0;
    order[a] = order[b] ?? 0;
    words[a] = words[b] ?? 0;
    order[b] = key;
    words[b] = word;
  }

  descend(0, order.length, 0);
  for (let range = ranges.pop(); range; range = ranges.pop()) {
    const [from, to, depth] = range;
    const pivot = words[from + Math.floor(Math.random() * (to - from))] ?? 0;
    let equalFrom = from;
    let equalTo = to;
    for (let at = from; at < equalTo; ) {
      const word = words[at] ?? 0;
      if (word < pivot) swap(equalFrom++, at++);
      else if (word > pivot) swap(at, --equalTo);
      else at++;
    }
    if (equalFrom - from > 1) ranges.push([from, equalFrom, depth]);
    if (to - equalTo > 1) ranges.push([equalTo, to, depth]);
    descend(equalFrom, equalTo, depth + 4);
  }
  return order;
}
