export const ALPHABET = 128;
const LEAF = 254;
const FORK = 255;

/**
 * A trie over ASCII in typed arrays. Node 0 is the root, and also stands for "no such child".
 * Most nodes have one child and hold it directly; only a fork gets a row of the table.
 */
export class Trie {
  /** The only child's character, or LEAF, or FORK. */
  readonly #label: Uint8Array;
  /** The only child or, for a fork, where its row starts. */
  readonly #link: Int32Array;
  readonly #parent: Int32Array;
  #table = new Int32Array(0);
  #tableLength = 0;
  #size = 1;

  /** `capacity` is the total length of the words that will be added. */
  constructor(capacity: number) {
    this.#label = new Uint8Array(capacity + 1).fill(LEAF);
    this.#link = new Int32Array(capacity + 1);
    this.#parent = new Int32Array(capacity + 1);
  }

  get size(): number {
    return this.#size;
  }

  child(node: number, code: number): number {
    const label = this.#label[node];
    if (label === code) return this.#link[node]!;
    return label === FORK ? this.#table[this.#link[node]! + code]! : 0;
  }

  /** A node's number is always above its parent's. */
  parent(node: number): number {
    return this.#parent[node]!;
  }

  /** The node that the text from `start` ends at or, if it leaves the trie sooner, `~node` for the last on its way. */
  walk(text: string, start: number): number {
    const labels = this.#label;
    const links = this.#link;
    const table = this.#table;
    let node = 0;
    for (let index = start; index < text.length; index++) {
      const code = text.charCodeAt(index);
      const label = labels[node];
      const child = label === code ? links[node]! : label === FORK ? table[links[node]! + code]! : 0;
      if (child === 0) return ~node;
      node = child;
    }
    return node;
  }

  forEachChild(node: number, visit: (child: number, code: number) => void): void {
    const label = this.#label[node]!;
    if (label < ALPHABET) visit(this.#link[node]!, label);
    if (label !== FORK) return;
    for (let code = 0; code < ALPHABET; code++) {
      const child = this.child(node, code);
      if (child !== 0) visit(child, code);
    }
  }

  /** Returns the node at which the word ends. */
  add(word: string): number {
    let node = 0;
    for (let index = 0; index < word.length; index++) {
      const code = word.charCodeAt(index);
      node = this.child(node, code) || this.#addChild(node, code);
    }
    return node;
  }

  #addChild(node: number, code: number): number {
    const child = this.#size++;
    this.#parent[child] = node;
    const label = this.#label[node]!;
    if (label === LEAF) {
      this.#label[node] = code;
      this.#link[node] = child;
      return child;
    }
    if (label !== FORK) {
      const row = this.#newRow();
      this.#table[row + label] = this.#link[node]!;
      this.#label[node] = FORK;
      this.#link[node] = row;
    }
    this.#table[this.#link[node]! + code] = child;
    return child;
  }

  #newRow(): number {
    if (this.#tableLength === this.#table.length) {
      const larger = new Int32Array(this.#table.length * 2 + ALPHABET);
      larger.set(this.#table);
      this.#table = larger;
    }
    this.#tableLength += ALPHABET;
    return this.#tableLength - ALPHABET;
  }
}
