import { startOfLog } from '../sources/repeatedLogs.ts';
import { formatOf, headOfText, LOG } from './formats.ts';
import { ImportError } from './importError.ts';
import type { Input } from './input.ts';
import type { Job } from './job.ts';
import { withoutPadding } from './packing.ts';
import { countLineFeeds, MAX_LINE_LENGTH, textOf } from './text.ts';

const HEAD_LENGTH = 50_000;
const HEAD_LINES = 10;

/** The start of a text past any white space, in whole lines where it has more than one. */
async function textHeadOf(input: Input, job: Job): Promise<string> {
  let head = '';
  for await (const piece of textOf(withoutPadding(input.chunks()))) {
    await job.breathe();
    head = head === '' ? piece.replace(/^\s*\n/, '') : head + piece;
    if (head.trim() === '') head = '';
    const isEnough = head.length > (countLineFeeds(head) < HEAD_LINES ? MAX_LINE_LENGTH : HEAD_LENGTH);
    if (isEnough) return head.slice(0, head.lastIndexOf('\n') + 1 || HEAD_LENGTH);
  }
  return head;
}

/** Holds an input to the limit on an import's size, before any of it is read. */
export async function admitted(input: Input, job: Job): Promise<Input> {
  job.expect(0);
  return input.packed ? (await import('./gzip.ts')).openGzip(await admitted(input.packed, job), job) : input;
}

/** Tells the format of a text from its start, and reads it. */
export async function readText(input: Input, job: Job): Promise<void> {
  const head = headOfText(await textHeadOf(input, job));
  const format = formatOf(head, job.options.readAs);
  const { read } = format;
  if (typeof read === 'string') throw new ImportError({ id: read });
  if (format !== LOG) return read(textOf(withoutPadding(job.read(await admitted(input, job)))), job, head);

  // Only counts are kept of a log, so it may be of any size.
  const { packed } = input;
  const chunks = packed
    ? (await import('./gzip.ts')).unpack({ size: packed.size, chunks: () => job.read(packed) })
    : job.read(input);
  let size = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of withoutPadding(chunks)) {
      size += chunk.length;
      // A little packed input can unpack to a great deal, and a cancel must not wait for it.
      if (packed) await job.breathe();
      yield chunk;
    }
  }
  await read(textOf(measured()), job, head);
  job.requestCounter?.endLog({ start: startOfLog(head.text), size });
}
