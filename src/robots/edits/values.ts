import { percentEncode } from '../escapes.ts';
import { requestPath } from '../url.ts';

// Whatever a user types or pastes passes through here, so that it stays one value of one record.

const LINE_BREAKS = /[\r\n\u0085\u2028\u2029]+/g;

/** One line with no comment in it, for a crawler's name, a delay or any other plain value. */
export function safeValue(typed: string): string {
  return typed
    .replace(LINE_BREAKS, ' ')
    .replace(/[\0-\x1f\x7f#]/g, '')
    .trim();
}

/** Line breaks are dropped, as browsers drop them from URLs. Spaces and `#` become the escapes a crawler requests. */
export function safeUrl(typed: string): string {
  return typed.replace(LINE_BREAKS, '').replace(/[\0-\x20\x7f#]/g, percentEncode);
}

/** As `safeUrl`, and a full URL becomes its path. */
export function safePattern(typed: string): string {
  return /^\s*https?:\/\/[^/?#\s]+(?:[/?#]|\s*$)/i.test(typed) ? requestPath(typed) : safeUrl(typed);
}

/** A pattern that takes a request path literally, as far as every reading allows: `*` has no common escape. */
export function literalPattern(path: string): string {
  return path.endsWith('$') ? `${path}*` : path;
}
