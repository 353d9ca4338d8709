const NO_CHILD = 254;
const FORK = 255;

/** A trie while it grows: each node points to its latest child, and each child to the one before. */
class Draft {
  /** Three numbers a node, in one array: its character, its latest child and its previous sibling. */
  #nodes = new Int32Array(3 * 16);
  size = 1;

  codeOf(node: number): number {
    return this.#nodes[3 * node]!;
  }

  lastChild(node: number): number {
    return this.#nodes[3 * node + 1]!;
  }

  sibling(node: number): number {
    return this.#nodes[3 * node + 2]!;
  }

  /** Returns the node at which the word ends. */
  add(word: string): number {
    let node = 0;
    for (let index = 0; index < word.length; index++) {
      const code = word.charCodeAt(index);
      let child = this.lastChild(node);
      while (child !== 0 && this.codeOf(child) !== code) child = this.sibling(child);
      node = child || this.#addChild(node, code);
    }
    return node;
  }

  #addChild(parent: number, code: number): number {
    if (3 * this.size === this.#nodes.length) {
      const larger = new Int32Array(this.#nodes.length * 2);
      larger.set(this.#nodes);
      this.#nodes = larger;
    }
    this.#nodes[3 * this.size] = code;
    this.#nodes[3 * this.size + 2] = this.lastChild(parent);
    this.#nodes[3 * parent + 1] = this.size;
    return this.size++;
  }
}

/**
 * A trie of ASCII words in typed arrays. Node 0 is the root, and also stands for "no such child". A child's number
 * is above its parent's. Most nodes have one child and hold it directly; only a fork gets a row of the table.
 */
export class Trie {
  readonly size: number;
  /** The node at which each word ends. */
  readonly ends: readonly number[];
  /**
   * The low byte is the only child's character, or NO_CHILD, or FORK. Above it is that child or where the fork's row
   * starts: 24 bits, which is ample for the 512,000 bytes that crawlers read.
   */
  readonly #nodes: Int32Array;
  /** A row is its lowest character, its width, and then the child for each character in that range. */
  readonly #table: Int32Array;

  constructor(words: readonly string[]) {
    const draft = new Draft();
    this.ends = words.map((word) => draft.add(word));
    this.size = draft.size;
    this.#nodes = new Int32Array(draft.size);
    const table: number[] = [];
    for (let node = 0; node < draft.size; node++) {
      const last = draft.lastChild(node);
      const isFork = last !== 0 && draft.sibling(last) !== 0;
      const label = isFork ? FORK : last === 0 ? NO_CHILD : draft.codeOf(last);
      this.#nodes[node] = ((isFork ? addRow(table, draft, last) : last) << 8) | label;
    }
    this.#table = Int32Array.from(table);
  }

  child(node: number, code: number): number {
    const packed = this.#nodes[node]!;
    const label = packed & 255;
    if (label === code) return packed >>> 8;
    if (label !== FORK) return 0;
    const table = this.#table;
    const row = packed >>> 8;
    const offset = code - table[row]!;
    return offset >= 0 && offset < table[row + 1]! ? table[row + 2 + offset]! : 0;
  }

  /** The node that the text from `start` ends at or, if it leaves the trie sooner, `~node` for the last on its way. */
  walk(text: string, start: number): number {
    let node = 0;
    for (let index = start; index < text.length; index++) {
      const child = this.child(node, text.charCodeAt(index));
      if (child === 0) return ~node;
      node = child;
    }
    return node;
  }

  forEachChild(node: number, visit: (child: number, code: number) => void): void {
    const label = this.#nodes[node]! & 255;
    const link = this.#nodes[node]! >>> 8;
    if (label === NO_CHILD) return;
    if (label !== FORK) return visit(link, label);
    for (let offset = 0; offset < this.#table[link + 1]!; offset++) {
      const child = this.#table[link + 2 + offset]!;
      if (child !== 0) visit(child, this.#table[link]! + offset);
    }
  }
}

/** Returns where the row starts. */
function addRow(table: number[], draft: Draft, lastChild: number): number {
  let low = Infinity;
  let high = 0;
  for (let child = lastChild; child !== 0; child = draft.sibling(child)) {
    low = Math.min(low, draft.codeOf(child));
    high = Math.max(high, draft.codeOf(child));
  }
  const row = table.push(low, high - low + 1) - 2;
  for (let code = low; code <= high; code++) table.push(0);
  for (let child = lastChild; child !== 0; child = draft.sibling(child))
    table[row + 2 + draft.codeOf(child) - low] = child;
  return row;
}
