import { oncePer } from '../robots/cached.ts';
import { PatternList } from '../robots/matcher/patternList.ts';
import type { Pattern } from '../robots/pattern.ts';
import { READINGS } from '../robots/readings.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import { inSlices, type Sliced } from '../site/slices.ts';
import { longestOf } from '../site/verdicts/candidates.ts';

export const PRINTABLE_ESCAPE = /%(?:[2-6][\da-f]|7[\da-e])/gi;

/** In lower case, and with its escapes decoded. */
export function loosen(text: string): string {
  return (text.includes('%') ? text.replace(PRINTABLE_ESCAPE, decodeURIComponent) : text).toLowerCase();
}

/** A pattern whose pieces have been loosened, and its glob. */
export interface LoosePattern {
  readonly pattern: Pattern;
  readonly glob: string;
}

/** Up to this many patterns, a search of the text for each is quicker than trying every path. */
const FEW_PATTERNS = 6;
/** A pass finds only the first pattern for each path, so those that it hides need another. */
const MOST_PASSES = 4;

const mayBeEscaped = oncePer((index: SiteIndex) => index.mayHold('%'));

/** What has been learnt of one site. It is searched only for the patterns that an edit has brought. */
class LooseSearch {
  /** 1 for each entry that some pattern has loosely matched. */
  readonly matched: Uint8Array;
  readonly #index: SiteIndex;
  /** By glob, whether it may match any path. */
  readonly #mayMatch = new Map<string, boolean>();

  constructor(index: SiteIndex) {
    this.#index = index;
    this.matched = new Uint8Array(index.size);
  }

  /** For a pattern that has been sought. */
  mayMatch({ glob }: LoosePattern): boolean {
    return this.#mayMatch.get(glob) === true;
  }

  *seek(patterns: readonly LoosePattern[]): Sliced<void> {
    const unsought = patterns.filter(({ glob }) => !this.#mayMatch.has(glob));
    let left = unsought;
    let isCandidate = this.#candidatesFor(unsought);
    let barren: readonly LoosePattern[] = [];
    for (let pass = 0; pass < MOST_PASSES && left.length > barren.length; pass++) {
      const isFound = yield* this.#pass(left, isCandidate);
      if (isFound.includes(1)) left = left.filter((_, at) => !isFound[at]);
      else barren = left;
      isCandidate = (entry) => this.matched[entry] === 1;
    }
    for (const { glob } of unsought) this.#mayMatch.set(glob, true);
    for (const { glob } of barren) this.#mayMatch.set(glob, false);
  }

  #candidatesFor(patterns: readonly LoosePattern[]): (entry: number) => boolean {
    const index = this.#index;
    if (patterns.length === 0 || patterns.length > FEW_PATTERNS) return () => true;
    const tests = patterns.map(({ pattern }) => index.mayHold(longestOf(pattern.pieces), 'any'));
    const isEscaped = mayBeEscaped(index);
    return (entry) => {
      for (let at = 0; at < tests.length; at++) if (tests[at]!(entry)) return true;
      return isEscaped(entry);
    };
  }

  /** 1 for each pattern that is the first to match some path. */
  *#pass(patterns: readonly LoosePattern[], isCandidate: (entry: number) => boolean): Sliced<Uint8Array> {
    const index = this.#index;
    const list = new PatternList(
      patterns.map(({ pattern }) => pattern),
      READINGS.google,
    );
    const isFound = new Uint8Array(patterns.length);
    yield* inSlices(index.size, (from, to) => {
      for (let entry = from; entry < to; entry++) {
        const rank = isCandidate(entry) ? list.rank(loosen(index.path(entry))) : patterns.length;
        if (rank < patterns.length) this.matched[entry] = isFound[rank] = 1;
      }
    });
    return isFound;
  }
}

export const looseSearchOf = oncePer((index: SiteIndex) => new LooseSearch(index));
