import type { RuleSet } from '../../robots/matcher/ruleSet.ts';
import type { SiteIndex } from '../siteIndex.ts';
import type { Sliced } from '../slices.ts';
import { rankEntries } from './passes.ts';
import type { Ranks } from './ranks.ts';

/** What one rule set says of every entry of an index. */
export class Decisions {
  readonly ranks: Ranks;
  readonly #signedLines: Int32Array;

  constructor(ranks: Ranks, { signedLines }: RuleSet) {
    this.ranks = ranks;
    this.#signedLines = signedLines;
  }

  isBlocked(entry: number): boolean {
    return this.#signedLines[this.ranks.at(entry)]! < 0;
  }

  /** The deciding line; 0 when no rule decides. */
  line(entry: number): number {
    return Math.abs(this.#signedLines[this.ranks.at(entry)]!);
  }
}

/** Judges a whole index. After a small edit, only the URLs that it can change are matched again. */
export function* decideAll(index: SiteIndex, ruleSet: RuleSet): Sliced<Decisions> {
  return new Decisions(yield* rankEntries(index, ruleSet), ruleSet);
}
