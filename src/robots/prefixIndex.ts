import type { Pattern } from './pattern.ts';
import { Trie } from './trie.ts';

/** Finds the first of a list of patterns, among those with no `*`, in one walk down a trie. */
export class PrefixIndex {
  readonly #trie: Trie;
  /** For each node, the first pattern that matches any path passing through it. */
  readonly #passing: Int32Array;
  /** For each node, the first anchored pattern that matches a path ending there. */
  readonly #ending: Int32Array;
  readonly #none: number;

  constructor(patterns: readonly Pattern[]) {
    const literalOf = ({ pieces }: Pattern): string => (pieces.length === 1 ? (pieces[0] as string) : '');
    this.#none = patterns.length;
    this.#trie = new Trie(patterns.reduce((total, pattern) => total + literalOf(pattern).length, 0));
    const nodes = patterns.map((pattern) => this.#trie.add(literalOf(pattern)));
    this.#passing = new Int32Array(this.#trie.size).fill(this.#none);
    this.#ending = this.#passing.slice();
    for (let rank = patterns.length - 1; rank >= 0; rank--) {
      const { pieces, anchored } = patterns[rank] as Pattern;
      if (pieces.length === 1) (anchored ? this.#ending : this.#passing)[nodes[rank]!] = rank;
    }
  }

  /** The index of the first match, or the length of the list. */
  firstMatch(text: string, start: number): number {
    const trie = this.#trie;
    const passing = this.#passing;
    let best = passing[0]!;
    let node = 0;
    for (let index = start; index < text.length; index++) {
      node = trie.child(node, text.charCodeAt(index));
      if (node === 0) return best;
      if (passing[node]! < best) best = passing[node]!;
    }
    return Math.min(best, this.#ending[node] ?? this.#none);
  }
}
