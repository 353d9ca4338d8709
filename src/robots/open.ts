import { decode, type Encoding } from './decode.ts';
import { detectLineEnding, type LineEnding, withLineEnding } from './lineEnding.ts';

/** The largest robots.txt that Portero opens. */
export const MAX_ROBOTS_BYTES = 10_000_000;

/** A robots.txt as an editor holds it: LF throughout, with what is needed to save it as it came. */
export interface OpenedRobots {
  readonly text: string;
  readonly lineEnding: LineEnding;
  readonly encoding: Encoding;
}

export class OpenError extends Error {
  readonly reason: 'binary' | 'too-large';

  constructor(reason: OpenError['reason']) {
    super(reason);
    this.reason = reason;
  }
}

const BINARY_SIGNATURE = /^(%PDF-|PK\x03\x04|\x1f\u2039|‰PNG|GIF8|ÿØÿ|ÐÏ\x11à)/;

/** Real files hold a stray control character now and then; binary data is full of them. */
export function looksBinary(text: string): boolean {
  const start = text.slice(0, 4096);
  const controls = start.match(/[\0-\x08\x0e-\x1f]/g)?.length ?? 0;
  return BINARY_SIGNATURE.test(start) || controls > Math.max(2, start.length / 50);
}

export function openText(text: string, encoding: Encoding = 'utf-8'): OpenedRobots {
  if (text.length > MAX_ROBOTS_BYTES) throw new OpenError('too-large');
  return {
    text: withLineEnding(text.replace(/^\ufeff+/, ''), 'LF'),
    lineEnding: detectLineEnding(text),
    encoding,
  };
}

/** Decodes a user's file, or throws an `OpenError` when it cannot be a robots.txt. */
export function decodeRobots(bytes: Uint8Array): ReturnType<typeof decode> {
  if (bytes.length > MAX_ROBOTS_BYTES) throw new OpenError('too-large');
  const decoded = decode(bytes);
  if (looksBinary(decoded.text)) throw new OpenError('binary');
  return decoded;
}

export function openBytes(bytes: Uint8Array): OpenedRobots {
  const { text, encoding } = decodeRobots(bytes);
  return openText(text, encoding);
}
