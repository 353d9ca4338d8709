export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
}

const UTF8_MARK = [0xef, 0xbb, 0xbf];
const SNIFFED_BYTES = 4096;

// Node 20 decodes this label as Latin-1, so the 32 characters that differ are mapped here.
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252_HIGH.charAt(control.charCodeAt(0) - 0x80));
}

/** Tells UTF-16 by its mark or, without one, by the zero half of its ASCII characters. */
export function sniffUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
  let evenZeros = 0;
  let oddZeros = 0;
  for (let pair = 0; pair < pairs; pair++) {
    if (bytes[2 * pair] === 0) evenZeros++;
    if (bytes[2 * pair + 1] === 0) oddZeros++;
  }
  if (oddZeros > Math.max(1, pairs / 5) && evenZeros < oddZeros / 10) return 'utf-16le';
  if (evenZeros > Math.max(1, pairs / 5) && oddZeros < evenZeros / 10) return 'utf-16be';
  return null;
}

function strictUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Windows-1252 is the guess for whatever is not Unicode. A byte-order mark is dropped, even a broken one. */
export function decode(bytes: Uint8Array): Decoded {
  if (!ArrayBuffer.isView(bytes))
    throw new TypeError('decode takes a Uint8Array. A string goes straight to parse.');
  const utf16 = sniffUtf16(bytes);
  if (utf16) return { text: new TextDecoder(utf16).decode(bytes), encoding: utf16 };

  let markLength = 0;
  while (markLength < UTF8_MARK.length && bytes[markLength] === UTF8_MARK[markLength]) markLength++;
  const body = bytes.subarray(markLength);
  // The whole is tried first, as other characters start with the same bytes as the mark.
  const text = strictUtf8(bytes) ?? (markLength > 0 ? strictUtf8(body) : null);
  if (text !== null) return { text, encoding: 'utf-8' };
  return { text: decodeWindows1252(body), encoding: 'windows-1252' };
}
