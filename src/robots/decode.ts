import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
}

/** Notepad and Excel save as UTF-8, as UTF-16 with a mark, or as Windows-1252. */
export function encodingOf(bytes: Uint8Array): Encoding {
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

/** Google skips UTF-8's mark even when only its first byte or two are there. */
function markLength([first, second = 0, third = 0]: Uint8Array): number {
  if (first !== 0xef) return 0;
  if (second === 0xbb) return third === 0xbf ? 3 : third < 0x80 ? 2 : 0;
  return second < 0x80 ? 1 : 0;
}

/** The text of a robots.txt, without its byte-order mark. */
export function decode(bytes: Uint8Array): Decoded {
  if (!ArrayBuffer.isView(bytes))
    throw new TypeError('decode takes a Uint8Array. A string goes straight to parse.');
  const body = bytes.subarray(markLength(bytes));
  const encoding = encodingOf(body);
  return { text: legacyHookDecode(body, encoding), encoding };
}
