export type LetterCase = 'exact' | 'any';

interface Paths {
  readonly text: string;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
}

interface Found {
  readonly literal: string;
  /** 1 for each block of the text in which the literal starts. */
  readonly blocks: Uint8Array;
  readonly count: number;
}

/** A search notes its finds by blocks of 128 characters. */
const BLOCK_BITS = 7;
/** A search that found no more than this share of the blocks serves for any longer literal. */
const NARROW = 0.01;

function finderOf(text: string, literal: string, letterCase: LetterCase): (from: number) => number {
  if (letterCase === 'exact') return (from) => text.indexOf(literal, from);
  const anyCase = new RegExp(literal.replace(/[^\w]/g, '\\$&'), 'gi');
  return (from) => {
    anyCase.lastIndex = from;
    return anyCase.test(text) ? anyCase.lastIndex - literal.length : -1;
  };
}

/** Engines limit the size of an expression, and this much of a literal is rare enough. */
const LONGEST_LITERAL = 200;

/** Searches all of a site's paths as one text, which is many times quicker than one by one. */
export class PathSearch {
  readonly #paths: Paths;
  /** Typing makes each literal out of the last. */
  readonly #last: Partial<Record<LetterCase, Found>> = {};

  constructor(paths: Paths) {
    this.#paths = paths;
  }

  mayHold(literal: string, letterCase: LetterCase): (entry: number) => boolean {
    const { starts, ends } = this.#paths;
    const last = this.#last[letterCase];
    const serves = last && last.count <= last.blocks.length * NARROW && literal.includes(last.literal);
    const found = serves ? last : this.#find(literal.slice(0, LONGEST_LITERAL), letterCase);
    this.#last[letterCase] = found;
    const { blocks } = found;
    return (entry) => {
      const end = ends[entry]! >> BLOCK_BITS;
      for (let block = starts[entry]! >> BLOCK_BITS; block <= end; block++) if (blocks[block]) return true;
      return false;
    };
  }

  #find(literal: string, letterCase: LetterCase): Found {
    const { text } = this.#paths;
    const next = finderOf(text, literal, letterCase);
    const blocks = new Uint8Array((text.length >> BLOCK_BITS) + 1);
    let count = 0;
    for (let at = next(0); at >= 0 && at < text.length; at = next(((at >> BLOCK_BITS) + 1) << BLOCK_BITS)) {
      blocks[at >> BLOCK_BITS] = 1;
      count++;
    }
    return { literal, blocks, count };
  }
}
