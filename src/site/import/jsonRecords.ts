import { ImportError } from './importError.ts';
import { MAX_LINE_LENGTH } from './text.ts';

/** An array of objects, alone or under a key, or objects that each take several lines. */
const SPREAD =
  /^\s*(?:\[\s*(?=\{)|\{\s*(?:"\w+"\s*:\s*(?:[\w.]+|"[^"]*")\s*,\s*){0,8}"\w+"\s*:\s*\[\s*(?=\{)|(?=\{ *\n))/;

/** Where the first record starts in JSON that is not a record to a line; otherwise -1. */
export function firstSpreadRecord(head: string): number {
  return SPREAD.exec(head.slice(0, 2000))?.[0].length ?? -1;
}

/** Cuts streamed JSON into its outermost objects. The whole may be far too large for `JSON.parse`. */
export class RecordSplitter {
  #rest = '';
  #depth = 0;
  #inString = false;
  #isEscaped = false;
  #line = 1;

  push(piece: string, visit: (record: string, line: number) => void): void {
    let from = 0;
    for (let at = 0; at < piece.length; at++) {
      const character = piece[at];
      if (character === '\n') this.#line++;
      if (this.#isEscaped) this.#isEscaped = false;
      else if (character === '"') this.#inString = !this.#inString;
      else if (this.#inString) this.#isEscaped = character === '\\';
      else if (character === '{' && this.#depth++ === 0) from = at;
      else if (character === '}' && this.#depth > 0 && --this.#depth === 0) {
        visit(this.#rest + piece.slice(from, at + 1), this.#line);
        this.#rest = '';
      }
    }
    if (this.#depth > 0) this.#rest += piece.slice(from);
    if (this.#rest.length > MAX_LINE_LENGTH) throw new ImportError({ id: 'long-line', line: this.#line });
  }

  /** Reports a last record that was cut off. */
  end(visit: (record: string, line: number) => void): void {
    if (this.#depth > 0) visit(this.#rest, this.#line);
  }
}
