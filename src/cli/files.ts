import { randomUUID } from 'node:crypto';
import { createReadStream, openAsBlob, type Stats } from 'node:fs';
import { access, chmod, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { readUpTo } from '../live/download.ts';
import { type Context, InputError } from './context.ts';

export const STANDARD_INPUT = '-';

export function displayName(path: string, { messages }: Context): string {
  return path === STANDARD_INPUT ? messages.standardInput : path;
}

export function statOf(path: string): Promise<Stats | null> {
  return stat(path).catch(() => null);
}

/** A file, a pipe or standard input. Null when it holds more than `limit` bytes. */
export async function readBlob(path: string, limit: number, context: Context): Promise<Blob | null> {
  const readPipe = (pipe: Readable): Promise<Blob | null> =>
    readUpTo(Readable.toWeb(pipe) as ReadableStream<Uint8Array>, limit);
  try {
    if (path === STANDARD_INPUT) return await readPipe(context.stdin);
    const stats = await stat(path);
    if (!stats.isFile()) return await readPipe(createReadStream(path));
    await access(path, constants.R_OK);
    return stats.size > limit ? null : await openAsBlob(path);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new InputError(context.messages.cannotRead(displayName(path, context), code));
  }
}

/** Gives a file new content, whole or not at all. It keeps its mode, and a link to it stays a link. */
export async function replaceFile(path: string, content: Uint8Array | string): Promise<void> {
  const file = await realpath(path);
  await access(file, constants.W_OK);
  const draft = join(dirname(file), `.portero-${randomUUID()}`);
  try {
    await writeFile(draft, content, { flag: 'wx', mode: 0o600, flush: true });
    await chmod(draft, (await stat(file)).mode);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
