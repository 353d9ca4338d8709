import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { MAX_ROBOTS_BYTES } from '../robots/open.ts';
import { replaceFile } from './files.ts';

/** Some editors empty a file and then fill it, so one that has only just changed is given time. */
const SETTLING_MS = 100;

const revisionOf = (content: Buffer): string => `"${createHash('sha256').update(content).digest('hex')}"`;

/** The one file that a run of `portero open` reads and writes for the page. No request names a path. */
export class GivenFile {
  readonly #path: string;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.#path = path;
  }

  async read(): Promise<{ readonly content: Buffer; readonly revision: string }> {
    const { mtimeMs, size } = await stat(this.#path);
    if (size > MAX_ROBOTS_BYTES) throw Object.assign(new Error(), { code: 'EFBIG' });
    if (Math.abs(Date.now() - mtimeMs) < SETTLING_MS) await setTimeout(SETTLING_MS);
    const content = await readFile(this.#path);
    return { content, revision: revisionOf(content) };
  }

  /** Gives the new revision, or null without writing if the file is no longer at the expected one. */
  write(content: Buffer, expected: string | undefined): Promise<string | null> {
    const writing = this.#lastWrite.then(async () => {
      const before = await this.read();
      if (before.revision !== expected) return null;
      if (!before.content.equals(content)) await replaceFile(this.#path, content);
      return revisionOf(content);
    });
    this.#lastWrite = writing.catch(() => {});
    return writing;
  }
}
