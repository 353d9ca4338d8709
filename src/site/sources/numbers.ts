export type Numbers = Uint8Array | Uint16Array | Uint32Array | Float64Array;

/** The narrowest array that can hold `largest`. A million URLs cost a megabyte for each byte. */
export function numbersUpTo(largest: number, length: number): Numbers {
  if (largest < 2 ** 8) return new Uint8Array(length);
  if (largest < 2 ** 16) return new Uint16Array(length);
  return largest < 2 ** 32 ? new Uint32Array(length) : new Float64Array(length);
}

export function largestOf(values: ArrayLike<number> = []): number {
  let largest = 0;
  for (let at = 0; at < values.length; at++) if (values[at]! > largest) largest = values[at]!;
  return largest;
}

/** A copy in the narrowest array. */
export function narrowed(values: Numbers): Numbers {
  return grown(values, numbersUpTo(largestOf(values), values.length));
}

export function grown<Values extends Numbers>(values: Values, larger: Values): Values {
  larger.set(values);
  return larger;
}

/** No value is larger. It looks at them only where their array does not say. */
export function boundOf(values: ArrayLike<number>): number {
  const isNarrow =
    values instanceof Uint8Array || values instanceof Uint16Array || values instanceof Uint32Array;
  return isNarrow ? 2 ** (8 * values.BYTES_PER_ELEMENT) - 1 : largestOf(values);
}

const [COMMA, ZERO] = [44, 48];

/** Whole numbers in ASCII, with commas between them. It makes no string for each, as `join` does. */
export function withCommas(values: ArrayLike<number>): Uint8Array<ArrayBuffer> | string {
  const largest = largestOf(values);
  if (largest >= 2 ** 31) return Array.from(values).join();
  const text = new Uint8Array(values.length * `${largest},`.length);
  let start = text.length;
  for (let at = values.length - 1; at >= 0; at--) {
    let value = values[at]! | 0;
    do {
      const tens = (value / 10) | 0;
      text[--start] = ZERO + (value - 10 * tens);
      value = tens;
    } while (value > 0);
    if (at > 0) text[--start] = COMMA;
  }
  return text.subarray(start);
}

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export function hashOf(bytes: DataView, from: number, to: number): number {
  let hash = to - from;
  // Two words at a time, since each step must wait for the last.
  for (; from + 8 <= to; from += 8)
    hash = mixed(hash, bytes.getInt32(from, true) + mixed(0, bytes.getInt32(from + 4, true)));
  for (; from + 4 <= to; from += 4) hash = mixed(hash, bytes.getInt32(from, true));
  let rest = 0;
  for (; from < to; from++) rest = (rest << 8) | bytes.getUint8(from);
  return mixed(mixed(hash, rest), 0);
}
