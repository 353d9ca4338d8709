import type { Readable, Writable } from 'node:stream';

export interface Streams {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean };
}

/** Controls that a terminal would obey, and marks that reorder or break a line. */
const UNSAFE = /[\0-\x08\n-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
const CHUNK_LENGTH = 65_536;
const CLEAR_LINE = '\r\x1b[K';

/** Spells unsafe characters as JSON does, so a line of JSON keeps its meaning. */
function printable(line: string): string {
  return line.replace(UNSAFE, (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Pads a table's cells. The columns in `figures` line up on the right. */
export function aligned(rows: readonly (readonly string[])[], figures: readonly number[]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((cells) => cells[column]!.length)));
  const padded = (cell: string, column: number): string =>
    figures.includes(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!);
  return rows.map((cells) => cells.map(padded).join('  ').trimEnd());
}

/** All output goes through here, a line at a time, so that no file or site can put escapes on the screen. */
export class Terminal {
  readonly #streams: Streams;
  #showsProgress = false;

  constructor(streams: Streams) {
    this.#streams = streams;
    // A failed write is handled in its callback; unheard, its event would end the process.
    for (const stream of [streams.stdout, streams.stderr]) stream.on('error', () => {});
  }

  /** Writes to standard output as fast as it is read, and stops quietly when the reader has gone. */
  async print(lines: Iterable<string>): Promise<void> {
    this.#clearProgress();
    let chunk = '';
    for (const line of lines) {
      chunk += `${printable(line)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      if (!(await this.#write(chunk))) return;
      chunk = '';
    }
    if (chunk !== '') await this.#write(chunk);
  }

  /** Writes a line to standard error. */
  note(line: string): void {
    this.#clearProgress();
    this.#streams.stderr.write(`${printable(line)}\n`);
  }

  /** Rewrites one line on a screen. A log gets a line now and then instead. */
  progress(line: string, isMilestone: boolean): void {
    if (this.#streams.stderr.isTTY) {
      this.#streams.stderr.write(CLEAR_LINE + printable(line));
      this.#showsProgress = true;
    } else if (isMilestone) this.note(line);
  }

  #clearProgress(): void {
    if (this.#showsProgress) this.#streams.stderr.write(CLEAR_LINE);
    this.#showsProgress = false;
  }

  #write(chunk: string): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#streams.stdout.write(chunk, (error: NodeJS.ErrnoException | null | undefined) => {
        if (!error) resolve(true);
        else if (error.code === 'EPIPE' || error.code === 'ECONNRESET') resolve(false);
        else reject(error);
      });
    });
  }
}
