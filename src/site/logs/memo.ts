/** A 64-bit hash of some stretches of bytes. It stands for them, so that no string has to be made to look them up. */
export class Key {
  low = 0;
  high = 0;

  start(seed = 0): this {
    this.low = seed;
    this.high = seed;
    return this;
  }

  add(bytes: DataView, from: number, to: number): this {
    let low = (this.low + to - from) | 0;
    let high = this.high;
    for (let at = from; at < to; at += 8) {
      let first = bytes.getInt32(at, true);
      let second = bytes.getInt32(at + 4, true);
      // The last words may run past the stretch, and the buffer has room for that.
      const spare = at + 8 - to;
      if (spare > 4) first <<= 8 * (spare - 4);
      if (spare > 0) second = spare >= 4 ? 0 : second << (8 * spare);
      low = Math.imul(low ^ first, 0x9e3779b1);
      high = Math.imul(high ^ second, 0x85ebca6b);
      low = ((low ^ (low >>> 15)) + high) | 0;
      high ^= (high >>> 13) ^ low;
    }
    low = Math.imul(low ^ (low >>> 16), 0xc2b2ae35);
    this.low = low ^ (low >>> 15);
    this.high = high;
    return this;
  }
}

/** The numbers in a slot: the two halves of a key, a value, and one more to make a power of two. */
const SLOT = 4;
const FREE = -(2 ** 31);
const MOST_KEYS = 2 ** 18;

const emptySlots = (count: number): Int32Array => new Int32Array(SLOT * count).fill(FREE);

function slotOf(slots: Int32Array, low: number, high: number): number {
  const mask = slots.length - SLOT;
  for (let slot = low & mask; ; slot = (slot + SLOT) & mask) {
    if (slots[slot + 2] === FREE || (slots[slot] === low && slots[slot + 1] === high)) return slot;
  }
}

function put(slots: Int32Array, low: number, high: number, value: number): void {
  const slot = slotOf(slots, low, high);
  slots[slot] = low;
  slots[slot + 1] = high;
  slots[slot + 2] = value;
}

/** Whole numbers by key. A log repeats its URLs and headers but may hold any number, so the oldest are forgotten. */
export class Memo {
  #slots = emptySlots(256);
  #older = emptySlots(1);
  #size = 0;

  get({ low, high }: Key): number | undefined {
    let value = this.#slots[slotOf(this.#slots, low, high) + 2]!;
    if (value === FREE) value = this.#older[slotOf(this.#older, low, high) + 2]!;
    return value === FREE ? undefined : value;
  }

  set({ low, high }: Key, value: number): number {
    if (2 * SLOT * this.#size === this.#slots.length) this.#makeRoom();
    put(this.#slots, low, high, value);
    this.#size++;
    return value;
  }

  #makeRoom(): void {
    const full = this.#slots;
    if (this.#size === MOST_KEYS) {
      [this.#older, this.#slots, this.#size] = [full, emptySlots(2 * MOST_KEYS), 0];
      return;
    }
    this.#slots = emptySlots(4 * this.#size);
    for (let slot = 0; slot < full.length; slot += SLOT) {
      if (full[slot + 2] !== FREE) put(this.#slots, full[slot]!, full[slot + 1]!, full[slot + 2]!);
    }
  }
}
