import { cached } from '../../robots/cached.ts';

const countsByCode = new WeakMap<Uint16Array, Uint32Array>();

/**
 * For each entry of an index, the place of the first pattern that matches it, as `PatternList.rank` gives it.
 * Most edits move patterns up or down a place and change no URL. So an entry holds a code, which stays, and a short
 * table says what each code stands for now.
 *
 * Sixteen bits are enough: crawlers read 512,000 bytes, and a rule takes at least eight.
 */
export class Ranks {
  /** By entry. Shared between passes, and never changed. */
  readonly codes: Uint16Array;
  readonly rankOfCode: Uint16Array;
  readonly #patterns: number;

  /** Without a table, each code is the rank itself. */
  constructor(
    codes: Uint16Array,
    patterns: number,
    rankOfCode: Uint16Array = new Uint16Array(patterns + 1).map((_, rank) => rank),
  ) {
    this.codes = codes;
    this.rankOfCode = rankOfCode;
    this.#patterns = patterns;
  }

  at(entry: number): number {
    return this.rankOfCode[this.codes[entry]!]!;
  }

  /** The same decisions in a list of so many patterns, in which each old place has moved to a new one. */
  moved(newRanks: ArrayLike<number>, patterns: number): Ranks {
    return new Ranks(
      this.codes,
      patterns,
      this.rankOfCode.map((rank) => newRanks[rank]!),
    );
  }

  /** Each entry's rank, in an array that the caller may change. */
  spelt(): Uint16Array {
    const { codes, rankOfCode } = this;
    const ranks = new Uint16Array(codes.length);
    for (let entry = 0; entry < codes.length; entry++) ranks[entry] = rankOfCode[codes[entry]!]!;
    return ranks;
  }

  /** By rank, how many entries have it. */
  counts(): Uint32Array {
    const { codes, rankOfCode } = this;
    const counts = new Uint32Array(this.#patterns + 1);
    cached(countsByCode, codes, () => countCodes(codes, rankOfCode.length)).forEach((count, code) => {
      counts[rankOfCode[code]!]! += count;
    });
    return counts;
  }
}

function countCodes(codes: Uint16Array, kinds: number): Uint32Array {
  const counts = new Uint32Array(kinds);
  for (let entry = 0; entry < codes.length; entry++) counts[codes[entry]!]!++;
  return counts;
}
