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
