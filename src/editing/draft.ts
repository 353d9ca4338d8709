import { cached } from '../robots/cached.ts';
import { smallestEdit, type TextEdit } from '../robots/edits/textEdit.ts';
import { commentOf, type Line } from '../robots/line.ts';
import { detectLineEnding, LINE_ENDINGS } from '../robots/lineEnding.ts';
import { offsetsOf } from '../robots/offsets.ts';
import { parse, type RobotsFile } from '../robots/parse.ts';

interface DraftLine {
  readonly text: string;
  /** The line of the original that this still is; null for a new or changed one. */
  readonly origin: Line | null;
}

/**
 * A file that is changed line by line, in any number of steps, and gives one list of edits for them all.
 * The changes of one step all refer to the lines of `file`, which shows them after `commit`.
 */
export class Draft {
  readonly original: RobotsFile;
  #file: RobotsFile | null;
  #lines: DraftLine[];
  readonly #usualEnding: string;
  readonly #replaced = new Map<number, string | null>();
  readonly #inserted = new Map<number, string[]>();

  constructor(original: RobotsFile) {
    this.original = original;
    this.#file = original;
    this.#lines = original.lines.map((line) => ({ text: line.text, origin: line }));
    this.#usualEnding = original.text.includes('\r') ? LINE_ENDINGS[detectLineEnding(original.text)] : '\n';
  }

  /** The draft as of the last commit. */
  get file(): RobotsFile {
    const { savedEnding } = this.original;
    return (this.#file ??= parse(this.#withEndings(this.#lines).join(''), { savedEnding }));
  }

  /** The number that a line had in the original; null for a new one. */
  originalNumber(number: number): number | null {
    return this.#lines[number - 1]?.origin?.number ?? null;
  }

  /** Line 0 is the top of the file. */
  insertAfter(number: number, texts: readonly string[]): void {
    const inserted = cached(this.#inserted, number, () => []);
    for (const text of texts) inserted.push(text);
  }

  replaceLine(line: Line, text: string): void {
    this.#replaced.set(line.number, text);
  }

  removeLine(line: Line): void {
    this.#replaced.set(line.number, null);
  }

  /** Keeps the line's comment, which the user wrote too. */
  removeRecord(line: Line): void {
    this.#replaced.set(line.number, commentOf(line) || null);
  }

  isRemoved(line: Line): boolean {
    return this.#replaced.get(line.number) === null;
  }

  commit(): void {
    if (this.#replaced.size + this.#inserted.size === 0) return;
    const lines: DraftLine[] = [];
    for (let number = 0; number <= this.#lines.length; number++) {
      const [line, text] = [this.#lines[number - 1], this.#replaced.get(number)];
      if (line && text !== null) lines.push(text === undefined ? line : { text, origin: null });
      for (const added of this.#inserted.get(number) ?? []) lines.push({ text: added, origin: null });
    }
    this.#lines = lines.length > 0 ? lines : [{ text: '', origin: null }];
    this.#replaced.clear();
    this.#inserted.clear();
    this.#file = null;
  }

  /** What turns the original into the committed draft: one edit for each run of changed lines. */
  edits(): TextEdit[] {
    const { text } = this.original;
    const lines = this.#withRewrittenLinesRestored();
    const edits: TextEdit[] = [];
    let from = 0;
    let insert = '';
    const replaceUpTo = (to: number): void => {
      if (text.slice(from, to) !== insert) edits.push(smallestEdit(text.slice(from, to), insert, from));
      insert = '';
    };
    this.#withEndings(this.#lines).forEach((written, index) => {
      const origin = lines[index]?.origin;
      if (origin && written === origin.text + origin.ending) {
        const start = offsetsOf(this.original, origin).from;
        replaceUpTo(start);
        from = start + written.length;
      } else {
        insert += written;
      }
    });
    replaceUpTo(text.length);
    return edits;
  }

  #withEndings(lines: readonly DraftLine[]): string[] {
    let ending = '';
    return lines.map(({ text, origin }, index) => {
      const own = origin?.ending || this.#usualEnding;
      // A lone CR and the LF of an empty line would read as one line end.
      ending = ending === '\r' && text === '' && own === '\n' ? '\r' : own;
      return index === lines.length - 1 ? text : text + ending;
    });
  }

  /** A line that one step removed and another wrote again in the same place has not changed. */
  #withRewrittenLinesRestored(): DraftLine[] {
    const kept = new Set(this.#lines.map(({ origin }) => origin));
    /** The lines that are gone, last first, by the kept line above them and their text. */
    const gone = new Map<string, Line[]>();
    let above = 0;
    for (const line of this.original.lines) {
      if (kept.has(line)) above = line.number;
      else cached(gone, `${above} ${line.text}`, () => []).push(line);
    }
    for (const lines of gone.values()) lines.reverse();

    let keptAbove = 0;
    let lastNumber = 0;
    return this.#lines.map((line) => {
      keptAbove = line.origin?.number ?? keptAbove;
      const candidates = line.origin ? [] : (gone.get(`${keptAbove} ${line.text}`) ?? []);
      while ((candidates.at(-1)?.number ?? Infinity) <= lastNumber) candidates.pop();
      const origin = line.origin ?? candidates.pop() ?? null;
      lastNumber = origin?.number ?? lastNumber;
      return { text: line.text, origin };
    });
  }
}
