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
  /** The only child's character, or NO_CHILD, or FORK. */
  readonly #label: Uint8Array;
  /** The only child or, for a fork, where its row starts. */
  readonly #link: Int32Array;
  /** A row is its lowest character, its width, and then the child for each character in that range. */
  readonly #table: Int32Array;

  constructor(words: readonly string[]) {
    const draft = new Draft();
    this.ends = words.map((word) => draft.add(word));
    this.size = draft.size;
    this.#label = new Uint8Array(draft.size);
    this.#link = new Int32Array(draft.size);
    const table: number[] = [];
    for (let node = 0; node < draft.size; node++) {
      const last = draft.lastChild(node);
      const isFork = last !== 0 && draft.sibling(last) !== 0;
      this.#label[node] = isFork ? FORK : last === 0 ? NO_CHILD : draft.codeOf(last);
      this.#link[node] = isFork ? addRow(table, draft, last) : last;
    }
    this.#table = Int32Array.from(table);
  }

  child(node: number, code: number): number {
    const label = this.#label[node];
    if (label === code) return this.#link[node]!;
    if (label !== FORK) return 0;
    const table = this.#table;
    const row = this.#link[node]!;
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
    const label = this.#label[node]!;
    const link = this.#link[node]!;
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
