import type { Line } from './line.ts';
import { LINE_ENDINGS } from './lineEnding.ts';
import { perFile, type RobotsFile } from './parse.ts';

/** Crawlers stop reading here: 500 KiB. */
export const READ_LIMIT = 512_000;

const NON_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();

export function utf8Length(text: string): number {
  return NON_ASCII.test(text) ? encoder.encode(text).length : text.length;
}

/** The longest start of `text` that fits in so many bytes of UTF-8. */
export function firstBytes(text: string, bytes: number): string {
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(bytes)).read);
}

function savedEndingLength(file: RobotsFile, line: Line): number {
  return line.ending !== '' && file.savedEnding ? LINE_ENDINGS[file.savedEnding].length : line.ending.length;
}

/** The size of the file as it will be downloaded. */
export const sizeOf: (file: RobotsFile) => number = perFile((file) =>
  file.lines.reduce(
    (bytes, line) => bytes + savedEndingLength(file, line) - line.ending.length,
    utf8Length(file.text),
  ),
);

export interface Cutoff {
  /** The last line that is read, in whole or in part. */
  readonly line: Line;
  readonly readText: string;
}

/** Where reading stops, or null when the file is read whole. */
export const cutoffOf: (file: RobotsFile) => Cutoff | null = perFile((file) => {
  if (sizeOf(file) <= READ_LIMIT) return null;
  let room = READ_LIMIT;
  for (const line of file.lines) {
    const bytes = utf8Length(line.text) + savedEndingLength(file, line);
    if (bytes > room) return { line, readText: firstBytes(line.text, room) };
    room -= bytes;
  }
  return null;
});
