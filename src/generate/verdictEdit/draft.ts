import type { TextEdit } from '../../robots/edits/textEdit.ts';
import { commentOf, type Line } from '../../robots/line.ts';
import { detectLineEnding } from '../../robots/lineEnding.ts';
import { parse, type RobotsFile } from '../../robots/parse.ts';

interface Entry {
  readonly text: string;
  /** The line of the original that this still is. */
  readonly origin: Line | null;
}

/**
 * A file that is changed in several steps, and gives one list of edits for them all.
 * Changes refer to the lines of `file`, and show there after `commit`.
 */
export class Draft {
  readonly original: RobotsFile;
  file: RobotsFile;
  #entries: Entry[];
  readonly #replaced = new Map<number, string | null>();
  readonly #inserted = new Map<number, string[]>();

  constructor(original: RobotsFile) {
    this.original = original;
    this.file = original;
    this.#entries = original.lines.map((line) => ({ text: line.text, origin: line }));
  }

  /** The number that a line had in the original; null for a new one. */
  originalNumber(number: number): number | null {
    return this.#entries[number - 1]?.origin?.number ?? null;
  }

  /** Line 0 is the top of the file. */
  insertAfter(number: number, texts: readonly string[]): void {
    this.#inserted.set(number, (this.#inserted.get(number) ?? []).concat(texts));
  }

  removeLine(line: Line): void {
    this.#replaced.set(line.number, null);
  }

  isRemoved(line: Line): boolean {
    return this.#replaced.get(line.number) === null;
  }

  /** Keeps the line's comment, which the user wrote too. */
  removeRecord(line: Line): void {
    this.#replaced.set(line.number, commentOf(line) || null);
  }

  replaceValue(line: Line, value: string): void {
    const from = line.valueFrom - line.from;
    this.#replaced.set(
      line.number,
      line.text.slice(0, from) + value + line.text.slice(from + line.value.length),
    );
  }

  /** Returns whether there was anything to do. */
  commit(): boolean {
    if (this.#replaced.size + this.#inserted.size === 0) return false;
    const added = (number: number): Entry[] =>
      (this.#inserted.get(number) ?? []).map((text) => ({ text, origin: null }));
    const rest = this.#entries.flatMap((entry, index) => {
      const text = this.#replaced.get(index + 1);
      const kept = text === undefined ? [entry] : text === null ? [] : [{ text, origin: null }];
      return kept.concat(added(index + 1));
    });
    this.#entries = added(0).concat(rest);
    this.#replaced.clear();
    this.#inserted.clear();
    this.file = parse(this.#entries.map((entry) => entry.text).join('\n'), {
      savedEnding: this.original.savedEnding ?? detectLineEnding(this.original.text),
    });
    return true;
  }

  edits(): TextEdit[] {
    const { lines, text } = this.original;
    const edits: TextEdit[] = [];
    let previous: Line | undefined;
    let added: string[] = [];
    for (const entry of this.#withRestoredLines()) {
      if (!entry.origin) {
        added.push(entry.text);
        continue;
      }
      const from = previous ? previous.to + previous.ending.length : 0;
      edits.push({ from, to: entry.origin.from, insert: added.map((line) => `${line}\n`).join('') });
      previous = entry.origin;
      added = [];
    }
    if (previous !== lines.at(-1) || added.length > 0) {
      edits.push({
        from: previous?.to ?? 0,
        to: text.length,
        insert: (previous ? ['', ...added] : added).join('\n'),
      });
    }
    return edits.filter((edit) => text.slice(edit.from, edit.to) !== edit.insert);
  }

  /** A line that was removed and then written again in the same place has not changed. */
  #withRestoredLines(): Entry[] {
    const { lines } = this.original;
    const kept = new Set(this.#entries.map((entry) => entry.origin));
    let next = 0;
    return this.#entries.map((entry) => {
      let origin = entry.origin;
      for (let index = next; !origin && index < lines.length; index++) {
        const line = lines[index] as Line;
        if (kept.has(line)) break;
        if (line.text === entry.text) origin = line;
      }
      next = origin?.number ?? next;
      return { text: entry.text, origin };
    });
  }
}
