/** How each starts, with its bytes read as characters. */
const SIGNATURES = {
  gzip: /^\x1f\x8b/,
  zip: /^PK[\x03\x05]/,
  bz2: /^BZh[1-9]1AY&SY/,
  zst: /^\x28\xb5\x2f\xfd/,
  xz: /^\xfd7zXZ\0/,
  tar: /^[^]{257}ustar(?:\0| {2}\0)/,
};

export type Packing = keyof typeof SIGNATURES;
export const PACKING_BYTES = 265;

/** The packings that Portero does not read, and a command that writes out what they hold. */
export const UNPACKERS = { bz2: 'bzcat', zst: 'zstdcat', xz: 'xzcat', tar: 'tar -xOf' } as const;

export function packingOf(head: Uint8Array): Packing | null {
  const start = String.fromCharCode(...head.subarray(0, PACKING_BYTES));
  return (Object.keys(SIGNATURES) as Packing[]).find((packing) => SIGNATURES[packing].test(start)) ?? null;
}

/** Rotating a log by `copytruncate` can leave any number of NUL bytes at its start. Other files have up to three. */
export function isPadded(head: Uint8Array): boolean {
  return head.length >= 4 && head.subarray(0, 4).every((byte) => byte === 0);
}

export async function* withoutPadding(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let isAtStart: boolean | undefined;
  for await (const chunk of chunks) {
    isAtStart ??= isPadded(chunk);
    const from = isAtStart ? chunk.findIndex((byte) => byte !== 0) : 0;
    if (from < 0) continue;
    isAtStart = false;
    yield chunk.subarray(from);
  }
}
