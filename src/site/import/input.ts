import { ImportError } from './importError.ts';

const CHUNK_BYTES = 65_536;
const READ_BYTES = 16 * CHUNK_BYTES;

/** Bytes of a known size that can be streamed from the start any number of times. */
export interface Input {
  readonly size: number;
  chunks(): AsyncIterable<Uint8Array>;
  /** Present when the bytes can be read in any order. */
  readonly blob?: Blob;
  /** The gzip file that these bytes are unpacked from. Its `size` stands in for theirs until they are measured. */
  readonly packed?: Input;
}

export type Chunked = Pick<Input, 'chunks'>;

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

export function concatBytes(...parts: readonly Uint8Array[]): Uint8Array {
  const filled = parts.filter((part) => part.length > 0);
  if (filled.length === 1) return filled[0]!;
  const whole = new Uint8Array(filled.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of filled) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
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
export async function headOf(input: Chunked, length: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of input.chunks()) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= length) break;
  }
  return concatBytes(...chunks);
}
