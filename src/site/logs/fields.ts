import { Key, Memo } from './memo.ts';
import { type Field, NO_SLOT, roleOf } from './namedFields.ts';

/** The slots after `NO_SLOT` are a text line's words, in order. Named fields have the rest. */
export const MOST_WORDS = 200;
const MOST_SLOTS = 3000;

/** How a field that has a name bears on the shape of a line. Any that has no role is `UNKNOWN`. */
const [UNKNOWN, KNOWN, TARGET, HEADER] = [0, 1, 3, 5];

const [LINE_FEED, DASH, HTTP] = [10, 45, 0x70747468];
/** Words are read several bytes at a time, and so a little past the end. */
const SPARE_BYTES = 8;

/** What a value looks like, by its first byte. */
const LOOKS = Uint8Array.from({ length: 256 }, (_, byte) =>
  [/[a-z]/, /[A-Z]/, /\d/, /\//, /[^]/].findIndex((kind) => kind.test(String.fromCharCode(byte))),
);
const [LOOKS_EMPTY, LOOKS_LIKE_A_URL] = [5, 6];

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Apache and nginx write a byte outside ASCII as `\xC3`. Unless told `escape=json`, nginx does so in JSON too. */
function unescaped(text: string): string {
  return text.replace(
    /\\(?:x([\da-f]{2})|u([\da-f]{4})|(.))/gi,
    (_, byte?: string, unit?: string, plain = '') => {
      if (byte) return `%${byte.toUpperCase()}`;
      return unit
        ? String.fromCharCode(Number.parseInt(unit, 16))
        : ({ n: '\n', r: '\r', t: '\t' }[plain as 'n'] ?? plain);
    },
  );
}

/**
 * A piece of a log as bytes, and where the fields of one of its lines lie. Making strings of them would take longer
 * than counting the request.
 */
export class Fields {
  bytes = new Uint8Array(0);
  view = new DataView(this.bytes.buffer);
  length = 0;
  /** By slot. Both are 0 for a field that the line lacks. */
  readonly from = new Int32Array(MOST_SLOTS);
  readonly to = new Int32Array(MOST_SLOTS);
  /** Whether a backslash starts an escape in this line. */
  hasEscapes = false;
  /** The piece itself, if each of its characters is one byte. */
  #ascii: string | null = null;
  readonly #filled = new Int32Array(MOST_SLOTS);
  #count = 0;
  readonly #kinds = new Uint16Array(MOST_SLOTS);
  readonly #names = Array<string>(1 + MOST_WORDS).fill('');
  readonly #bearings = new Uint8Array(MOST_SLOTS).fill(KNOWN);
  readonly #slotsByKey = new Memo();
  readonly #key = new Key();
  #knownShape = 0;
  #unknownShape = 0;
  #bearingsSeen = 0;

  load(piece: string): void {
    if (3 * piece.length + SPARE_BYTES > this.bytes.length) {
      this.bytes = new Uint8Array(4 * piece.length + SPARE_BYTES);
      this.view = new DataView(this.bytes.buffer);
    }
    this.length = encoder.encodeInto(piece, this.bytes).written;
    this.#ascii = this.length === piece.length ? piece : null;
  }

  lineEnd(from: number): number {
    const end = this.#ascii === null ? this.bytes.indexOf(LINE_FEED, from) : this.#ascii.indexOf('\n', from);
    return end < 0 || end > this.length ? this.length : end;
  }

  startLine(hasEscapes: boolean): void {
    for (let at = 0; at < this.#count; at++) this.from[this.#filled[at]!] = this.to[this.#filled[at]!] = 0;
    this.#count = this.#knownShape = this.#unknownShape = this.#bearingsSeen = 0;
    this.hasEscapes = hasEscapes;
  }

  /** Takes a field's first value. A `-` is no value. `kind` is whatever else tells this field from others. */
  put(slot: number, from: number, to: number, kind = 0): void {
    if (slot === NO_SLOT || this.to[slot] !== 0) return;
    const first = this.bytes[from]!;
    const isEmpty = from === to || (first === DASH && from + 1 === to);
    this.from[slot] = isEmpty ? to : from;
    this.to[slot] = to;
    this.#kinds[slot] = kind;
    this.#filled[this.#count++] = slot;

    const look = isEmpty
      ? LOOKS_EMPTY
      : this.view.getInt32(from, true) === HTTP
        ? LOOKS_LIKE_A_URL
        : LOOKS[first]!;
    let hash = Math.imul((slot << 16) | (kind << 3) | look, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;
    const bearing = this.#bearings[slot]!;
    this.#bearingsSeen |= bearing;
    // A sum, since some servers write the fields of JSON in any order.
    if (bearing === UNKNOWN) this.#unknownShape = (this.#unknownShape + hash) | 0;
    else this.#knownShape = (this.#knownShape + hash) | 0;
  }

  /** Lines of one shape have the same fields, with values that look alike, so one plan reads them all. */
  get shape(): number {
    const needsNoGuess = this.#bearingsSeen === (TARGET | HEADER);
    return needsNoGuess ? this.#knownShape : (this.#knownShape + this.#unknownShape) | 0;
  }

  /** The slot of the field whose name lies here. In JSON, it is named after its parent: `request.uri`. */
  slotNamed(from: number, to: number, parent = NO_SLOT): number {
    const key = this.#key.start(parent).add(this.view, from, to);
    const known = this.#slotsByKey.get(key);
    if (known !== undefined) return known;
    const name = this.slice(from, to);
    return this.#slotsByKey.set(
      key,
      this.slotOf(parent === NO_SLOT ? name : `${this.#names[parent]}.${name}`),
    );
  }

  slotOf(name: string): number {
    const known = this.#names.indexOf(name, 1 + MOST_WORDS);
    if (known >= 0) return known;
    const role = roleOf(name);
    // Some logs have endless names, which must leave room for those that matter.
    if (role === 'other-party' || this.#names.length >= (role ? MOST_SLOTS : MOST_SLOTS / 2)) return NO_SLOT;
    this.#bearings[this.#names.length] =
      role === null ? UNKNOWN : role === 'target' ? TARGET : role === 'header' ? HEADER : KNOWN;
    return this.#names.push(name) - 1;
  }

  slice(from: number, to: number): string {
    return this.#ascii?.slice(from, to) ?? decoder.decode(this.bytes.subarray(from, to));
  }

  /** The value of a field, or those from one field to another. */
  text(slot: number, lastSlot = slot): string {
    const text = this.slice(this.from[slot]!, this.to[lastSlot]!);
    return this.hasEscapes && text.includes('\\') ? unescaped(text) : text;
  }

  addTo(key: Key, slot: number): Key {
    return slot === NO_SLOT ? key : key.add(this.view, this.from[slot]!, this.to[slot]!);
  }

  /** The line's fields in order, as strings. */
  list(): Field[] {
    return Array.from(this.#filled.subarray(0, this.#count), (slot) => ({
      slot,
      name: this.#names[slot]!,
      value: this.text(slot),
      kind: slot <= MOST_WORDS ? this.#kinds[slot]! : null,
    }));
  }
}
