import { closeSync, openSync, readSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { findCrawler } from '../crawlers/catalogue.ts';
import { ADDRESS_FILES, addressFileFor, addressFileNamed } from '../crawlers/data/addressFiles.ts';
import { importMessages } from '../i18n/import/index.ts';
import { trafficCommandMessages } from '../i18n/traffic/command/index.ts';
import { trafficMessages } from '../i18n/traffic/index.ts';
import { decode } from '../robots/decode.ts';
import { ImportError } from '../site/import/importError.ts';
import { importInput } from '../site/import/importFile.ts';
import { type Input, piecesOf } from '../site/import/input.ts';
import type { ImportOptions } from '../site/import/job.ts';
import { countUrls } from '../site/import/origins.ts';
import { MAX_RANGES_BYTES, type Ranges, readPrefixes } from '../site/logs/ranges.ts';
import { logsOf } from '../site/sources/repeatedLogs.ts';
import { MAX_URLS, type Source } from '../site/sources/source.ts';
import { type Context, InputError } from './context.ts';
import { displayName, readBlob, STANDARD_INPUT } from './files.ts';

/** The crawlers that `--ranges NAME=…` is for: all that share a crawler's file, or an operator's. */
function agentsNamed(name: string, path: string, context: Context): readonly string[] {
  const isOperators = ({ agents }: (typeof ADDRESS_FILES)[number]): boolean =>
    findCrawler(agents[0])?.operator?.toLowerCase() === name.toLowerCase();
  const files = ADDRESS_FILES.filter(isOperators);
  if (files.length === 0)
    return addressFileFor(findCrawler(name)?.token ?? '')?.agents ?? [findCrawler(name)?.token ?? name];
  const file = files.length === 1 ? files[0] : files.find((own) => own === addressFileNamed(path));
  if (file) return file.agents;
  const choices = files.map(({ agents }) => agents[0]);
  throw new InputError(context.messagesOf(trafficCommandMessages).whichCrawler(name, choices));
}

/** Reads the `NAME=FILE` of `--ranges`. */
export async function readRanges(argument: string, context: Context): Promise<Ranges> {
  const [, name = '', path = ''] = /^([^=]+)=(.+)$/s.exec(argument) ?? [];
  if (name.trim() === '')
    throw new InputError(context.messagesOf(trafficCommandMessages).badRanges(argument));
  const agents = agentsNamed(name.trim(), path, context);
  const blob = await readBlob(path, MAX_RANGES_BYTES, context);
  const prefixes = readPrefixes(blob ? decode(new Uint8Array(await blob.arrayBuffer())).text : '');
  if (Array.isArray(prefixes)) return { agents, prefixes };
  throw new InputError(
    `${displayName(path, context)}: ${context.messagesOf(trafficMessages).rangesFault(prefixes)}`,
  );
}

/** Enough to tell a format by. */
const REPLAYED_BYTES = 16_000_000;

/** A pipe can be read once, so its start is kept for those who look at it first. Its size is not known. */
function inputOfPipe(pipe: AsyncIterable<Uint8Array>): Input {
  const source = pipe[Symbol.asyncIterator]();
  const kept: Uint8Array[] = [];
  let length = 0;
  return {
    size: 0,
    async *chunks() {
      if (length > REPLAYED_BYTES) throw new ImportError({ id: 'too-large' });
      yield* kept.flatMap((chunk) => [...piecesOf(chunk)]);
      for (let next = await source.next(); !next.done; next = await source.next()) {
        length += next.value.length;
        if (length <= REPLAYED_BYTES) kept.push(next.value);
        yield* piecesOf(next.value);
      }
    },
  };
}

const CHUNK_BYTES = 65_536;

/** Not through a `Blob`, which in Node 20 cannot pass 4 GB. Nothing else is waiting to run, so the reads may block. */
async function* chunksOfFile(path: string): AsyncGenerator<Uint8Array> {
  const file = openSync(path, 'r');
  try {
    for (;;) {
      // It is about to be filled, so zeroing it would be wasted.
      const chunk = new Uint8Array(Buffer.allocUnsafeSlow(CHUNK_BYTES).buffer);
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

async function openLog(path: string, context: Context): Promise<Input> {
  if (path === STANDARD_INPUT) return inputOfPipe(context.stdin);
  try {
    const file = await open(path);
    const stats = await file.stat();
    if (stats.isFIFO() || stats.isCharacterDevice()) return inputOfPipe(file.createReadStream());
    await file.close();
    if (stats.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    return { size: stats.size, chunks: () => chunksOfFile(path) };
  } catch (error) {
    throw new InputError(context.messages.cannotRead(path, (error as NodeJS.ErrnoException).code ?? ''));
  }
}

/** Reads logs one after another. An empty one is passed over, as a log just rotated is. */
export async function readLogs(
  paths: readonly string[],
  options: ImportOptions,
  context: Context,
): Promise<Source[]> {
  const m = context.messagesOf(trafficCommandMessages);
  const logs: Source[] = [];
  for (const path of paths) {
    const name = displayName(path, context);
    try {
      const { source } = await importInput(await openLog(path, context), name, {
        ...options,
        earlierLogs: [...(options.earlierLogs ?? []), ...logsOf(logs)],
        room: MAX_URLS - countUrls(logs),
        onProgress: ({ fraction }) => context.terminal.progress(m.reading(name, fraction), false),
      });
      if (!source.logs) throw new InputError(`${name}: ${m.notALog}`);
      logs.push(source);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      const isOtherText = ['no-urls', 'no-url-column', 'json', 'html', 'robots'].includes(error.failure.id);
      const message = `${name}: ${isOtherText ? m.notALog : context.messagesOf(importMessages).failure(error.failure)}`;
      if (error.failure.id !== 'empty' || (path === paths.at(-1) && logs.length === 0))
        throw new InputError(message);
      context.terminal.note(message);
    }
  }
  return logs;
}
