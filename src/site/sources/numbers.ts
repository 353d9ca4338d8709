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
