import { ImportError } from './importError.ts';

const CHUNK_BYTES = 65_536;
const READ_BYTES = 16 * CHUNK_BYTES;

/** Bytes of a known size that can be streamed from the start any number of times. */
export interface Input {
  readonly size: number;
  chunks(): AsyncIterable<Uint8Array>;
  /** Present when the bytes can be read in any order. */
  readonly blob?: Blob;
}

export async function bytesOf(blob: Blob, from: number, to: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.slice(from, to).arrayBuffer());
  } catch {
    // The file was moved or changed after it was picked, or it is a folder.
    throw new ImportError({ id: 'unreadable' });
  }
}

export function* piecesOf(bytes: Uint8Array, size = CHUNK_BYTES): Generator<Uint8Array> {
  for (let from = 0; from < bytes.length; from += size) yield bytes.subarray(from, from + size);
}

export function concatBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

export function inputOf(blob: Blob): Input {
  return {
    blob,
    size: blob.size,
    async *chunks() {
      for (let from = 0; from < blob.size; from += READ_BYTES) {
        yield* piecesOf(await bytesOf(blob, from, Math.min(blob.size, from + READ_BYTES)));
      }
    },
  };
}

/** At least the first `length` bytes, if there are as many. */
export async function headOf(input: Input, length: number): Promise<Uint8Array> {
  let head: Uint8Array = new Uint8Array();
  for await (const chunk of input.chunks()) {
    head = concatBytes(head, chunk);
    if (head.length >= length) break;
  }
  return head;
}
