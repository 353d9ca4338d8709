import { matches, type Pattern } from './pattern.ts';
import { Trie } from './trie.ts';

/** For each pattern with a `*`, the piece to search for: the one that fewest patterns share, then the longest. */
function keywordsOf(patterns: readonly Pattern[]): (string | null)[] {
  const uses = new Map<string, number>();
  for (const { pieces } of patterns) {
    if (pieces.length > 1) for (const piece of pieces) uses.set(piece, (uses.get(piece) ?? 0) + 1);
  }
  // A piece of one or two characters, such as `/`, is in most paths however few patterns have it.
  const cost = (piece: string): number =>
    piece.length < 3 ? patterns.length * 4 : (uses.get(piece) as number);
  const better = (a: string, b: string): string => ((cost(a) - cost(b) || b.length - a.length) <= 0 ? a : b);
  return patterns.map(({ pieces }) => (pieces.length > 1 ? pieces.reduce(better) : null));
}

/**
 * Finds the first of a list of patterns, among those with a `*`. One Aho–Corasick pass over the path
 * spots their keywords, and only the patterns whose keyword occurs are tried.
 */
export class WildcardIndex {
  readonly #patterns: readonly Pattern[];
  readonly #trie: Trie;
  /** The node of the longest proper suffix. */
  readonly #fallback: Int32Array;
  /** The nearest node, this one or along its fallbacks, at which a keyword ends. */
  readonly #keyword: Int32Array;
  /** The patterns of each keyword, as linked lists in order. */
  readonly #firstPattern: Int32Array;
  readonly #nextPattern: Int32Array;
  /** The last search that tried each keyword, so that a keyword that recurs is tried once. */
  readonly #triedIn: Float64Array;
  #search = 0;

  constructor(patterns: readonly Pattern[]) {
    const keywords = keywordsOf(patterns);
    this.#patterns = patterns;
    this.#trie = new Trie(keywords.reduce((total, keyword) => total + (keyword?.length ?? 0), 0));
    const nodes = keywords.map((keyword) => this.#trie.add(keyword ?? ''));
    const { size } = this.#trie;
    this.#fallback = new Int32Array(size);
    this.#keyword = new Int32Array(size);
    this.#triedIn = new Float64Array(size);
    this.#firstPattern = new Int32Array(size).fill(patterns.length);
    this.#nextPattern = new Int32Array(patterns.length);
    for (let rank = patterns.length - 1; rank >= 0; rank--) {
      if (keywords[rank] === null) continue;
      this.#nextPattern[rank] = this.#firstPattern[nodes[rank]!]!;
      this.#firstPattern[nodes[rank]!] = rank;
    }
    this.#linkFallbacks();
  }

  /** The index of the first match if that is below `best`; otherwise `best`. */
  firstMatch(text: string, start: number, best: number): number {
    best = this.#tryKeyword(0, text, start, best);
    if (this.#trie.size === 1) return best;
    const keyword = this.#keyword;
    const search = ++this.#search;
    let node = 0;
    for (let index = start; index < text.length; index++) {
      node = this.#step(node, text.charCodeAt(index));
      let found = keyword[node]!;
      while (found !== 0 && this.#triedIn[found] !== search) {
        this.#triedIn[found] = search;
        best = this.#tryKeyword(found, text, start, best);
        found = keyword[this.#fallback[found]!]!;
      }
    }
    return best;
  }

  #tryKeyword(node: number, text: string, start: number, best: number): number {
    for (let rank = this.#firstPattern[node]!; rank < best; rank = this.#nextPattern[rank]!) {
      if (matches(this.#patterns[rank] as Pattern, text, start)) return rank;
    }
    return best;
  }

  #step(node: number, code: number): number {
    for (;;) {
      const child = this.#trie.child(node, code);
      if (child !== 0 || node === 0) return child;
      node = this.#fallback[node]!;
    }
  }

  #linkFallbacks(): void {
    const queue = [0];
    for (const node of queue) {
      this.#trie.forEachChild(node, (child, code) => {
        const fallback = node === 0 ? 0 : this.#step(this.#fallback[node]!, code);
        const endsKeyword = this.#firstPattern[child]! < this.#patterns.length;
        this.#fallback[child] = fallback;
        this.#keyword[child] = endsKeyword ? child : this.#keyword[fallback]!;
        queue.push(child);
      });
    }
  }
}
