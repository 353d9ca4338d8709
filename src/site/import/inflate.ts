import { piecesOf } from './input.ts';

/** Deflate grows at most 1,032 times, so one step never makes more than about 8 MB. */
const STEP_BYTES = 8192;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});

/** Carries a CRC-32 on over more bytes. fflate checks none, and a damaged archive would give wrong URLs. */
export function crc32(bytes: Uint8Array, before: number): number {
  let crc = ~before;
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Packed bytes in steps that are safe to inflate, and an empty one to mark the end. */
export async function* stepsOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) yield* piecesOf(chunk, STEP_BYTES);
  yield new Uint8Array();
}
