import { free } from '../free.ts';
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

  /** The path's id: ids count up from 0, so a new path gets the `size` from before the call. */
  add(list: number, asciiPath: string): number {
    const found = this.find(list, asciiPath);
    if (found >= 0) return found;
    this.#slots[~found + 2] = this.#start(this.size);
    this.#slots[~found + 1] = ++this.size;
    this.#starts[this.size] = this.#start(this.size - 1) + LIST_BYTES + asciiPath.length + 1;
    if (this.size + 1 === this.#starts.length) this.#grow();
    return this.size - 1;
  }

  /**
   * The id of any text that is in the set. Otherwise it is negative: `~slot`, for the free slot in which the text's hash
   * has been put, as its key has been put after the last.
   */
  find(list: number, text: string): number {
    const from = this.#start(this.size);
    const to = from + LIST_BYTES + text.length + 1;
    this.#reserve(to + SPARE_BYTES);
    const bytes = this.#bytes;
    this.#view.setUint32(from, list);
    let hash = Math.imul(0x811c9dc5 ^ list, 0x01000193);
    let allBits = 0;
    // In a browser, a call to a `TextEncoder` costs several times this loop.
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      bytes[from + LIST_BYTES + at] = code;
      allBits |= code;
      hash = Math.imul(hash ^ code, 0x01000193);
    }
    bytes[to - 1] = LINE_FEED;
    hash ^= hash >>> 15;

    const slots = this.#slots;
    let slot = firstSlot(slots, hash);
    for (; slots[slot + 1] !== 0; slot = nextSlot(slots, slot)) {
      if (slots[slot] === hash && allBits < 128 && this.#equals(slots[slot + 2]!, from, to))
        return slots[slot + 1]! - 1;
    }
    slots[slot] = hash;
    return ~slot;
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

  #equals(start: number, from: number, to: number): boolean {
    const offset = start - from;
    const view = this.#view;
    while (from + 4 <= to && view.getInt32(from, true) === view.getInt32(from + offset, true)) from += 4;
    while (from < to && view.getUint8(from) === view.getUint8(from + offset)) from++;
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
