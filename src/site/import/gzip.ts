import { Gunzip } from 'fflate';
import { ImportError } from './importError.ts';
import { crc32, stepsOf } from './inflate.ts';
import { concatBytes, type Input, piecesOf } from './input.ts';
import type { Job } from './job.ts';

/** A member ends with its checksum and the low 32 bits of its size. fflate does not say where, so they are looked for. */
export function holdsTrailer(packed: Uint8Array, crc: number, size: number): boolean {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  for (let at = packed.length - 8; at >= 0; at--) {
    if (view.getUint32(at, true) === crc && view.getUint32(at + 4, true) === size % 2 ** 32) return true;
  }
  return false;
}

/** Past any byte-order mark and white space. */
function startsAsXml(bytes: Uint8Array): boolean {
  return bytes.find((byte) => byte > 0x20 && byte < 0x80) === 0x3c;
}

/**
 * Reads every member. Whatever follows the last whole one is ignored, as `gzip` does. XML that is cut off is given up
 * to the cut, since its reader can tell which entries are whole.
 */
export async function* unpack(input: Input): AsyncGenerator<Uint8Array> {
  const output: Uint8Array[] = [];
  let recent: Uint8Array = new Uint8Array();
  let crc = 0;
  let size = 0;
  let isXml: boolean | undefined;
  const gunzip = new Gunzip((bytes) => {
    if (bytes.length > 0) isXml ??= startsAsXml(bytes);
    crc = crc32(bytes, crc);
    size += bytes.length;
    output.push(bytes);
  });
  function endMember(): void {
    if (!holdsTrailer(recent, crc, size)) throw new ImportError({ id: 'damaged' });
    crc = 0;
    size = 0;
  }
  gunzip.onmember = endMember;

  for await (const step of stepsOf(input.chunks())) {
    recent = concatBytes(recent.subarray(-1024), step);
    const isWellFormed = push(gunzip, step);
    for (const bytes of output.splice(0)) yield* piecesOf(bytes);
    if (!isWellFormed && step.length === 0 && isXml) return;
    if (!isWellFormed) break;
  }
  endMember();
}

function push(gunzip: Gunzip, step: Uint8Array): boolean {
  try {
    gunzip.push(step, step.length === 0);
    return true;
  } catch (error) {
    if (error instanceof ImportError) throw error;
    return false;
  }
}

/** Inflating alone is far quicker than reading URLs, and the size that a gzip file states cannot be trusted. */
async function unpackedSize(input: Input, job: Job): Promise<number> {
  let size = 0;
  const gunzip = new Gunzip((bytes) => {
    size += bytes.length;
  });
  for await (const step of stepsOf(input.chunks())) {
    if (!push(gunzip, step) || size - input.size > job.bytesLeft) break;
    await job.breathe();
  }
  return size;
}

/** What a gzip file holds. One that is too large is refused before any of it is read. */
export async function openGzip(input: Input, job: Job): Promise<Input> {
  const size = await unpackedSize(input, job);
  job.expect(size - input.size);
  return { size, chunks: () => unpack(input) };
}
