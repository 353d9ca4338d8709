// Each function finds the fields of one line, from byte `from` up to `to`, and says whether the line was whole.
import { type Fields, MOST_WORDS } from './fields.ts';
import { NO_SLOT } from './namedFields.ts';

const [TAB, SPACE, QUOTE, COMMA, COLON, EQUALS, BACKSLASH, BAR] = [9, 32, 34, 44, 58, 61, 92, 124];
const [OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [91, 93, 123, 125];

/** Where a byte comes next, or else `to`. Four are tested at once. */
function find(view: DataView, byte: number, from: number, to: number): number {
  const four = Math.imul(byte, 0x01010101);
  for (let at = from; at < to; at += 4) {
    const word = view.getInt32(at, true) ^ four;
    // The lowest bit that is set lies in the first byte that the `^` made zero.
    const found = (word - 0x01010101) & ~word & 0x80808080;
    if (found !== 0) return Math.min(to, at + ((31 - Math.clz32(found & -found)) >> 3));
  }
  return to;
}

function closingQuote(view: DataView, from: number, to: number): number {
  for (let at = from; ; at++) {
    at = find(view, QUOTE, at, to);
    let backslashes = 0;
    while (view.getUint8(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (at === to || backslashes % 2 === 0) return at;
  }
}

/** The kinds of character that a word can hold, a bit for each. */
const TRAITS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const kinds = [/\d/, /[a-z_-]/i, /\./, /:/, /[^\0- =]/, /[^]/];
  return 1 << kinds.findIndex((kind) => kind.test(String.fromCharCode(byte)));
});
const [DIGITS, NOT_IN_A_NAME, MAY_END_A_WORD] = [1, 8, 32];
const [THREE_DIGITS, BRACKETED] = [64, 128];
/** A word's kind is its traits, or that it was in quotes, or in HAProxy's braces. */
export const [QUOTED, CAPTURED] = [256, 512];

function traitsOf(bytes: Uint8Array, from: number, to: number): number {
  let traits = 0;
  for (let at = from; at < to; at++) traits |= TRAITS[bytes[at]!]!;
  return traits;
}

/** Nginx Proxy Manager labels a value thus: `[Client 192.0.2.1]`. Gives the place of that space, or else `to`. */
function labelEnd({ view, bytes }: Fields, from: number, to: number): number {
  if (TRAITS[bytes[from]!] === DIGITS) return to;
  const space = find(view, SPACE, from, to);
  return find(view, SPACE, space + 1, to) < to ? to : space;
}

/**
 * Splits at spaces, but keeps whole what is in quotes or brackets, and each header that HAProxy puts in braces.
 * A word such as `status=200` is a named field. A quote that never closes ends the line.
 */
export function splitWords(fields: Fields, from: number, to: number): boolean {
  const { bytes, view } = fields;
  fields.startLine(true);
  let words = 0;
  /** The slot that the last `name=` announced. */
  let named = -1;
  for (let at = from; at < to && words < MOST_WORDS; ) {
    const first = bytes[at]!;
    let start = at + 1;
    let end = at;
    let kind = 0;
    if (first <= SPACE || first === BAR) {
      at++;
      named = -1;
      continue;
    }
    if (first === QUOTE) {
      end = closingQuote(view, start, to);
      if (end === to) break;
      kind = QUOTED;
    } else if (first === OPEN_BRACKET || first === OPEN_BRACE) {
      const isBracket = first === OPEN_BRACKET;
      end = find(
        view,
        isBracket ? CLOSE_BRACKET : CLOSE_BRACE,
        start,
        Math.min(to, at + (isBracket ? 100 : 2000)),
      );
      // `[::1]:443` is an address.
      if (
        end < to &&
        bytes[end] === first + 2 &&
        !(bytes[end + 1] === COLON && TRAITS[bytes[end + 2]!] === DIGITS)
      )
        kind = isBracket ? BRACKETED : CAPTURED;
    }

    if (kind === BRACKETED) {
      const space = labelEnd(fields, start, end);
      if (space < end) [named, start] = [fields.slotNamed(start, space), space + 1];
    } else if (kind === CAPTURED) {
      for (let bar = find(view, BAR, start, end); bar < end; bar = find(view, BAR, start, end)) {
        if (words + 1 < MOST_WORDS) fields.put(++words, start, bar, CAPTURED | traitsOf(bytes, start, bar));
        start = bar + 1;
      }
      kind |= traitsOf(bytes, start, end);
    } else if (kind === 0) {
      for (start = end = at; end < to; end++) {
        const trait = TRAITS[bytes[end]!]!;
        if (
          trait === MAY_END_A_WORD &&
          (bytes[end] !== EQUALS || (named < 0 && kind > 0 && kind < NOT_IN_A_NAME))
        )
          break;
        kind |= trait;
      }
      if (end < to && bytes[end] === EQUALS) {
        named = fields.slotNamed(start, end);
        at = end + 1;
        continue;
      }
      if (kind === DIGITS && end - start === 3) kind = THREE_DIGITS;
    }
    fields.put(named < 0 ? ++words : named, start, end, kind);
    named = -1;
    at = end + 1;
  }
  return true;
}

/** The W3C format of IIS and CloudFront, and a table's row. `slots` are those of the headings. */
export function splitCells(
  fields: Fields,
  from: number,
  to: number,
  delimiter: number,
  slots: readonly number[],
): boolean {
  const { bytes, view } = fields;
  fields.startLine(false);
  let at = from;
  for (let column = 0; column < slots.length; column++) {
    if (delimiter === SPACE) while (at < to && bytes[at] === SPACE) at++;
    if (at > to) return false;
    const end = find(view, delimiter, at, to);
    fields.put(slots[column]!, at, end);
    at = end + 1;
  }
  return true;
}

/** LTSV: `name:value`, with tabs between. A time is in brackets. */
export function splitLabelled(fields: Fields, from: number, to: number): boolean {
  const { bytes, view } = fields;
  fields.startLine(true);
  for (let at = from, end = from; at < to; at = end + 1) {
    end = find(view, TAB, at, to);
    const colon = find(view, COLON, at, end);
    const brackets = Number(bytes[colon + 1] === OPEN_BRACKET && bytes[end - 1] === CLOSE_BRACKET);
    if (colon < end) fields.put(fields.slotNamed(at, colon), colon + 1 + brackets, end - brackets);
  }
  return true;
}

/** Where the object starts in a line that ends with one; otherwise -1. Syslog or Kubernetes may have written before it. */
export function objectStart({ bytes, view }: Fields, from: number, to: number): number {
  if (bytes[from] === OPEN_BRACE) return from;
  if (bytes[to - 1] !== CLOSE_BRACE) return -1;
  const brace = find(view, OPEN_BRACE, from, to);
  return bytes[brace + 1] === QUOTE || (bytes[brace + 1] === SPACE && bytes[brace + 2] === QUOTE)
    ? brace
    : -1;
}

const DEEPEST = 32;
/** For each object or array that is open: its slot, and which of the two it is. */
const parents = new Int32Array(DEEPEST + 1);
const openers = new Uint8Array(DEEPEST + 1);
const TIME_LENGTH = 30;

/** An object of JSON that starts at `brace`. Of an array, only the first value is taken. */
export function splitJson(fields: Fields, from: number, brace: number, to: number): boolean {
  const { bytes, view } = fields;
  fields.startLine(true);
  if (from < brace) fields.put(fields.slotNamed(from, from), from, Math.min(brace, from + TIME_LENGTH));
  let depth = 0;
  let slot = NO_SLOT;
  let isName = false;
  for (let at = brace; at < to; at++) {
    const byte = bytes[at]!;
    if (byte === QUOTE) {
      const end = closingQuote(view, at + 1, to);
      const parent = parents[depth]!;
      if (!isName) fields.put(slot, at + 1, end);
      else slot = depth > 1 && parent === NO_SLOT ? NO_SLOT : fields.slotNamed(at + 1, end, parent);
      at = isName && bytes[end + 1] === COLON ? end + 1 : end;
      isName = false;
    } else if (byte === COMMA) {
      isName = openers[depth] === OPEN_BRACE;
      slot = parents[depth]!;
    } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      if (depth === DEEPEST) return false;
      parents[++depth] = slot;
      openers[depth] = byte;
      isName = byte === OPEN_BRACE;
    } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
      if (--depth === 0) return true;
    } else if (byte > SPACE && byte !== COLON) {
      const start = at;
      while (
        at + 1 < to &&
        bytes[at + 1]! > SPACE &&
        bytes[at + 1] !== COMMA &&
        (bytes[at + 1]! | 32) !== CLOSE_BRACE
      )
        at++;
      // Anything else is `null`, `true`, `false` or below zero.
      if (TRAITS[byte] === DIGITS) fields.put(slot, start, at + 1);
    }
  }
  return false;
}
