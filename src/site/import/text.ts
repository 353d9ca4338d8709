import { decodeWindows1252, sniffUtf16 } from '../../robots/decode.ts';
import { grown } from '../sources/numbers.ts';
import { ImportError } from './importError.ts';

/** The most characters in a line or a table's row. */
export const MAX_LINE_LENGTH = 1_000_000;

/** Text in pieces of any size, with LF line ends. */
export type Text = AsyncIterable<string>;

type Decoder = (bytes: Uint8Array, isLast: boolean) => string;

const utf8 = new TextDecoder();

/** Logs and joined files mix encodings, so only the lines that are not UTF-8 are read as Windows-1252. */
function decodeMixed(bytes: Uint8Array): string {
  const whole = utf8.decode(bytes);
  if (!whole.includes('\ufffd')) return whole;
  const legacyLines = decodeWindows1252(bytes).split('\n');
  return whole
    .split('\n')
    .map((line, at) => (line.includes('\ufffd') ? legacyLines[at] : line))
    .join('\n');
}

function mixedDecoder(): Decoder {
  // One buffer serves every chunk. It starts with what was held back from the last.
  let buffer = new Uint8Array();
  let held = 0;
  return (chunk, isLast) => {
    const length = held + chunk.length;
    if (length > buffer.length) buffer = grown(buffer, new Uint8Array(2 * length));
    buffer.set(chunk, held);
    const bytes = buffer.subarray(0, length);
    // Cut after a line if there is one, and never inside a character.
    const cut = isLast ? bytes.length : bytes.lastIndexOf(10) + 1 || lastBoundary(bytes);
    const text = decodeMixed(bytes.subarray(0, cut));
    buffer.copyWithin(0, cut, length);
    held = length - cut;
    return text;
  };
}

function lastBoundary(bytes: Uint8Array): number {
  const start = bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  return start < bytes.length - 4 ? bytes.length : Math.max(0, start);
}

/** The encoding that an XML file declares, unless the usual guess covers it. */
function declaredEncoding(head: Uint8Array): string | null {
  const label = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(utf8.decode(head.subarray(0, 200)))?.[1];
  try {
    const { encoding } = new TextDecoder(label);
    return /^(utf-|windows-1252)/.test(encoding) ? null : encoding;
  } catch {
    return null;
  }
}

function decoderFor(head: Uint8Array): Decoder {
  const encoding = sniffUtf16(head) ?? declaredEncoding(head);
  if (!encoding) return mixedDecoder();
  const decoder = new TextDecoder(encoding);
  return (bytes, isLast) => decoder.decode(bytes, { stream: !isLast });
}

export async function* textOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decode: Decoder | undefined;
  let endedInReturn = false;
  function withLineFeeds(piece: string): string {
    const text = endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    if (piece !== '') endedInReturn = piece.endsWith('\r');
    return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  }
  for await (const chunk of chunks) {
    decode ??= decoderFor(chunk);
    yield withLineFeeds(decode(chunk, false));
  }
  if (decode) yield withLineFeeds(decode(new Uint8Array(), true));
}

const startsInAscii = (line: string): boolean => line.charCodeAt(0) > 32 && line.charCodeAt(0) < 127;

/** Gets each piece, and then the first look at the lines that lie whole in it. */
export interface InPlaceReader {
  load(piece: string): void;
  /** Whether it has dealt with the line. `to` is the place of its LF. */
  take(from: number, to: number, number: number): boolean;
}

/** Visits each line that is not blank, and that `inPlace` does not take. Lines count from 1. */
export async function forEachLine(
  text: Text,
  visit: (line: string, number: number) => void,
  inPlace?: InPlaceReader,
): Promise<void> {
  let rest = '';
  let number = 1;
  for await (const piece of text) {
    inPlace?.load(piece);
    let from = 0;
    for (let to = piece.indexOf('\n'); to >= 0; from = to + 1, to = piece.indexOf('\n', from), number++) {
      if (rest === '' && (to === from || inPlace?.take(from, to, number))) continue;
      const line = rest + piece.slice(from, to);
      rest = '';
      if (startsInAscii(line) || line.trim() !== '') visit(line, number);
    }
    rest += piece.slice(from);
    if (rest.length > MAX_LINE_LENGTH) throw new ImportError({ id: 'long-line', line: number });
  }
  if (rest.trim() !== '') visit(rest, number);
}

export function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
