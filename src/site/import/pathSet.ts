import { free } from '../free.ts';
import { hashOf } from '../sources/numbers.ts';
import { ImportError, MAX_UNPACKED_BYTES } from './importError.ts';
import { type Keys, sortKeys } from './sortKeys.ts';

const LINE_FEED = 10;
/** Each key starts with the number of its list, so one sort also groups the lists. */
const LIST_BYTES = 4;
/** Sorting and copying take whole words, and may run this far past the last key. */
const SPARE_BYTES = 4;
/** The numbers in a slot of the hash table. */
const SLOT = 3;
/** Sorted keys lie all over memory. In a short loop, the processor fetches many of them at once. */
const FETCHED_TOGETHER = 64;

const firstSlot = (slots: Int32Array, hash: number): number => SLOT * (hash & (slots.length / SLOT - 1));
const nextSlot = (slots: Int32Array, slot: number): number =>
  slot + SLOT === slots.length ? 0 : slot + SLOT;

export interface SortedList {
  readonly list: number;
  /** Joined by LF. */
  readonly paths: string;
  /** What `add` returned for each path. */
  readonly ids: Uint32Array;
}

interface ListStart {
  readonly list: number;
  readonly key: number;
  readonly byte: number;
}

/**
 * The distinct request paths of several lists, copied into one buffer. A `Set` of strings takes three times
 * the memory, and each sliced string in it would keep alive the chunk of the file that it came from.
 */
export class PathSet {
  size = 0;
  #bytes = new Uint8Array(4096);
  #view = new DataView(this.#bytes.buffer);
  /** Where each key starts, and where the next one will. */
  #starts = new Uint32Array(256);
  /** An open hash table: a key's hash, its id plus one, and its start, which saves a read from far away. */
  #slots = new Int32Array(SLOT * 512);

  /** The path's id: ids count up from 0, so a new path gets the `size` from before the call, or -1 if it may not be new. */
  add(list: number, asciiPath: string, mayBeNew = true): number {
    // The key is written after the last, and stays there only if it is new.
    const start = this.#start(this.size);
    const from = start + LIST_BYTES;
    const to = from + asciiPath.length;
    this.#reserve(to + 1 + SPARE_BYTES);
    const bytes = this.#bytes;
    this.#view.setUint32(start, list);
    // In a browser, a call to a `TextEncoder` costs several times this loop.
    for (let at = 0; at < asciiPath.length; at++) bytes[from + at] = asciiPath.charCodeAt(at);
    bytes[to] = LINE_FEED;

    const hash = hashOf(this.#view, start, to);
    const slot = this.#slotOf(hash, start, to + 1);
    const slots = this.#slots;
    if (slots[slot + 1] !== 0 || !mayBeNew) return slots[slot + 1]! - 1;
    slots[slot] = hash;
    slots[slot + 1] = ++this.size;
    slots[slot + 2] = start;
    this.#starts[this.size] = to + 1;
    if (this.size + 1 === this.#starts.length) this.#grow();
    return this.size - 1;
  }

  /** Gives the lists away: the set cannot be used afterwards. */
  *drain(): Generator<SortedList> {
    free(this.#slots);
    const keys = sortKeys(this.#view, this.#starts.subarray(0, this.size));
    const joined = new Uint8Array(this.#start(this.size) - LIST_BYTES * this.size + SPARE_BYTES);
    const firsts = this.#copyPaths(keys, new DataView(joined.buffer));
    // Before the strings are made, so that the paths are never held three times.
    free(this.#bytes);
    const decoder = new TextDecoder();
    for (const [at, { list, key, byte }] of firsts.entries()) {
      const next = firsts[at + 1] ?? { key: this.size, byte: joined.length - SPARE_BYTES };
      const paths = decoder.decode(joined.subarray(byte, next.byte - 1));
      yield { list, paths, ids: keys.numbers.subarray(key, next.key) };
    }
    free(joined);
  }

  /** Writes the keys' paths end to end, and says where each list starts. */
  #copyPaths({ numbers, starts }: Keys, target: DataView): ListStart[] {
    const source = this.#view;
    const firsts: ListStart[] = [];
    const lists = new Uint32Array(FETCHED_TOGETHER);
    const ends = numbers.map((id) => this.#start(id + 1));
    for (let from = 0, byte = 0, list = -1; from < starts.length; from += FETCHED_TOGETHER) {
      const to = Math.min(starts.length, from + FETCHED_TOGETHER);
      for (let key = from; key < to; key++) lists[key - from] = source.getUint32(starts[key]!);
      for (let key = from; key < to; key++) {
        if (lists[key - from] !== list) firsts.push({ list: (list = lists[key - from]!), key, byte });
        const path = starts[key]! + LIST_BYTES;
        const size = ends[key]! - path;
        for (let at = 0; at < size; at += 4)
          target.setInt32(byte + at, source.getInt32(path + at, true), true);
        byte += size;
      }
    }
    return firsts;
  }

  #start(id: number): number {
    return this.#starts[id] ?? 0;
  }

  /** The slot that holds a path, or else the free one where it belongs. */
  #slotOf(hash: number, from: number, to: number): number {
    const slots = this.#slots;
    let slot = firstSlot(slots, hash);
    while (slots[slot + 1] !== 0 && !(slots[slot] === hash && this.#isKey(slots[slot + 2]!, from, to)))
      slot = nextSlot(slots, slot);
    return slot;
  }

  #isKey(start: number, from: number, to: number): boolean {
    const keys = this.#view;
    const offset = start - from;
    while (from + 4 <= to && keys.getInt32(from, true) === keys.getInt32(from + offset, true)) from += 4;
    while (from < to && keys.getUint8(from) === keys.getUint8(from + offset)) from++;
    return from === to;
  }

  #reserve(length: number): void {
    if (length <= this.#bytes.length) return;
    // Escaping can make paths longer than the file was, and longer than a string can be.
    if (length > MAX_UNPACKED_BYTES) throw new ImportError({ id: 'too-large' });
    const bytes = new Uint8Array(Math.min(2 * length, MAX_UNPACKED_BYTES));
    bytes.set(this.#bytes);
    free(this.#bytes);
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer);
  }

  #grow(): void {
    const starts = new Uint32Array(2 * this.#starts.length);
    starts.set(this.#starts);
    this.#starts = starts;

    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 1] === 0) continue;
      const hash = old[at] ?? 0;
      let slot = firstSlot(slots, hash);
      while (slots[slot + 1] !== 0) slot = nextSlot(slots, slot);
      slots[slot] = hash;
      slots[slot + 1] = old[at + 1] ?? 0;
      slots[slot + 2] = old[at + 2] ?? 0;
    }
    free(old);
    this.#slots = slots;
  }
}
