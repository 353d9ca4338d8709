import { legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { decodeText } from '../../robots/decode.ts';
import { ImportError } from './importError.ts';
import { concatBytes } from './input.ts';

/** The most characters in a line or a table's row. */
export const MAX_LINE_LENGTH = 1_000_000;

/** Text in pieces of any size, with LF line ends. */
export type Text = AsyncIterable<string>;

type Decoder = (bytes: Uint8Array, isLast: boolean) => string;

/** Logs and joined files mix encodings, so a stray byte must spoil no line but its own. */
function decodeLines(bytes: Uint8Array): string {
  const whole = legacyHookDecode(bytes);
  if (!whole.includes('\ufffd')) return whole;
  let text = '';
  for (let from = 0, to = 0; from < bytes.length; from = to) {
    to = bytes.indexOf(10, from) + 1 || bytes.length;
    text += decodeText(bytes.subarray(from, to));
  }
  return text;
}

/** Holds back what follows a chunk's last ASCII byte, which may be half a character. */
function undeclaredDecoder(): Decoder {
  let held: Uint8Array = new Uint8Array();
  return (chunk, isLast) => {
    const bytes = concatBytes(held, chunk);
    const cut = isLast ? bytes.length : bytes.findLastIndex((byte) => byte < 0x80) + 1;
    held = Uint8Array.from(bytes.subarray(cut));
    if (held.length > 4 * MAX_LINE_LENGTH) throw new ImportError({ id: 'binary' });
    return decodeLines(bytes.subarray(0, cut));
  };
}

function decoderFor(head: Uint8Array): Decoder {
  const declared = getEncoding(head, { defaultEncoding: 'UTF-8' });
  if (declared === 'UTF-8' || declared === 'replacement') return undeclaredDecoder();
  const decoder = new TextDecoder(declared);
  return (bytes, isLast) => decoder.decode(bytes, { stream: !isLast });
}

export async function* textOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decode: Decoder | undefined;
  let endedInReturn = false;
  function withLineFeeds(piece: string): string {
    const text = endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    if (piece !== '') endedInReturn = piece.endsWith('\r');
    // Two plain searches take a fraction of the time of one for `\r\n?`.
    return text.includes('\r') ? text.replace(/\r\n/g, '\n').replace(/\r/g, '\n') : text;
  }
  for await (const chunk of chunks) {
    decode ??= decoderFor(chunk);
    yield withLineFeeds(decode(chunk, false));
  }
  if (decode) yield withLineFeeds(decode(new Uint8Array(), true));
}

const startsInAscii = (line: string): boolean => line.charCodeAt(0) > 32 && line.charCodeAt(0) < 127;

/** Visits each line that is not blank. Lines count from 1. */
export async function forEachLine(text: Text, visit: (line: string, number: number) => void): Promise<void> {
  let rest = '';
  let number = 1;
  for await (const piece of text) {
    let from = 0;
    for (let to = piece.indexOf('\n'); to >= 0; from = to + 1, to = piece.indexOf('\n', from), number++) {
      if (rest === '' && to === from) continue;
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
