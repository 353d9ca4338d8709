import { oncePer } from './cached.ts';
import { type Line, parseLine } from './line.ts';
import type { LineEnding } from './lineEnding.ts';
import { utf8Length } from './utf8.ts';

/** A lossless parse: the lines' texts and endings add up to `text`. */
export interface RobotsFile {
  readonly text: string;
  /** The length of `text` in UTF-8. */
  readonly textBytes: number;
  /** Never empty. A final line end is followed by one more, empty, line. At most `LAST_LINE`. */
  readonly lines: readonly Line[];
  /** The line end that the file will be saved with, when that is not the one in `text`. */
  readonly savedEnding: LineEnding | undefined;
}

export interface ParseOptions {
  /** An editor holds LF whatever the file uses; size limits must count the ends as they will be saved. */
  readonly savedEnding?: LineEnding | undefined;
}

/**
 * Crawlers read 512,000 bytes, so they never reach this line. It takes all that is left of the text and acts as one
 * comment: ten million short lines would otherwise need over a gigabyte.
 */
export const LAST_LINE = 512_002;

export function parse(text: string, options?: ParseOptions): RobotsFile {
  if (typeof text !== 'string') throw new TypeError('parse takes a string. Pass bytes through decode first.');
  const lines: Line[] = [];
  const nextIndex = (character: string, from: number): number => {
    const index = text.indexOf(character, from);
    return index < 0 ? text.length : index;
  };
  let lineFeed = -1;
  let carriageReturn = -1;
  for (let from = 0; ; ) {
    if (lines.length + 1 === LAST_LINE) {
      lines.push({ ...parseLine('', LAST_LINE), text: text.slice(from) });
      break;
    }
    if (lineFeed < from) lineFeed = nextIndex('\n', from);
    if (carriageReturn < from) carriageReturn = nextIndex('\r', from);
    const to = Math.min(lineFeed, carriageReturn);
    const ending = to === carriageReturn && to + 1 === lineFeed ? text.slice(to, to + 2) : text.charAt(to);
    lines.push(parseLine(text.slice(from, to), lines.length + 1, ending));
    if (ending === '') break;
    from = to + ending.length;
  }
  return { text, textBytes: utf8Length(text), lines, savedEnding: options?.savedEnding };
}

export function print(file: RobotsFile): string {
  return file.lines.map((line) => line.text + line.ending).join('');
}

/** An editor still numbers the lines inside `LAST_LINE`, and any of those gives that one. */
export function lineAt(file: RobotsFile, number: number): Line {
  const line = file.lines[Math.min(number, LAST_LINE) - 1];
  if (!line) throw new RangeError(`The file has no line ${number}.`);
  return line;
}

/** Computes something once per parse. */
export function perFile<T>(compute: (file: RobotsFile) => T): (file: RobotsFile) => T {
  return oncePer(compute);
}
