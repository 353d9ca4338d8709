import { cached } from '../../robots/cached.ts';
import { grown } from '../sources/numbers.ts';

/** URLs with numbers this close get slots side by side, so a run of new ones stays in the processor's cache. */
const NEIGHBOURS = 16;

/** An open hash table of one day's rows. A slot holds a row's number plus one, and at most half are in use. */
interface Table {
  slots: Uint32Array;
  size: number;
}

/**
 * Adds up requests and bytes for each pair of a URL and a kind of visit.
 * A log is in order of time, so a table for each day keeps the one in use small, and in the processor's cache.
 */
export class RequestRows {
  size = 0;
  url = new Uint32Array(1024);
  visit = new Uint32Array(1024);
  count = new Uint32Array(1024);
  bytes = new Float64Array(1024);
  readonly #tables = new Map<number, Table>();
  #last: { day: number; table: Table } | undefined;

  /** A visit must always come with the same day. */
  add(day: number, url: number, visit: number, count: number, bytes: number): void {
    const table = day === this.#last?.day ? this.#last.table : this.#turnTo(day);
    const slot = this.#slotOf(table.slots, url, visit);
    const row = table.slots[slot] ? table.slots[slot] - 1 : this.#append(table, slot, url, visit);
    this.count[row]! += count;
    this.bytes[row]! += bytes;
  }

  #turnTo(day: number): Table {
    this.#last = { day, table: cached(this.#tables, day, () => ({ slots: new Uint32Array(16), size: 0 })) };
    return this.#last.table;
  }

  #slotOf(slots: Uint32Array, url: number, visit: number): number {
    const mask = slots.length - 1;
    const hash = Math.imul((url & -NEIGHBOURS) ^ Math.imul(visit, 0x85ebca6b), 0x9e3779b1);
    for (
      let slot = ((hash ^ (hash >>> 15)) + (url % NEIGHBOURS)) & mask;
      ;
      slot = (slot + NEIGHBOURS + 1) & mask
    ) {
      const row = slots[slot]! - 1;
      if (row < 0 || (this.url[row] === url && this.visit[row] === visit)) return slot;
    }
  }

  #append(table: Table, slot: number, url: number, visit: number): number {
    if (this.size === this.url.length) {
      const length = 2 * this.size;
      this.url = grown(this.url, new Uint32Array(length));
      this.visit = grown(this.visit, new Uint32Array(length));
      this.count = grown(this.count, new Uint32Array(length));
      this.bytes = grown(this.bytes, new Float64Array(length));
    }
    this.url[this.size] = url;
    this.visit[this.size] = visit;
    table.slots[slot] = ++this.size;
    if (2 * ++table.size > table.slots.length) {
      const slots = new Uint32Array(2 * table.slots.length);
      for (const taken of table.slots) {
        if (taken > 0) slots[this.#slotOf(slots, this.url[taken - 1]!, this.visit[taken - 1]!)] = taken;
      }
      table.slots = slots;
    }
    return this.size - 1;
  }
}
