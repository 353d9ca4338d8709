import { oncePer } from '../cached.ts';
import type { RuleSet } from '../matcher/ruleSet.ts';

/** The matcher finds a wildcard rule by a literal run, if that is long and few other rules have it. */
const SHORTEST_KEYWORD = 3;
const MOST_SHARING = 8;

function countUnindexed({ rules }: RuleSet): number {
  const wildcards = rules
    .map(({ pattern }) => pattern.pieces)
    .filter((pieces) => pieces.some((piece, index) => index > 0 && piece !== ''));
  const uses = new Map<string, number>();
  for (const pieces of wildcards) for (const piece of pieces) uses.set(piece, (uses.get(piece) ?? 0) + 1);
  const isKeyword = (piece: string): boolean =>
    piece.length >= SHORTEST_KEYWORD && (uses.get(piece) as number) <= MOST_SHARING;
  return wildcards.filter((pieces) => !pieces.some(isKeyword)).length;
}

/**
 * How many rules one verdict may have to try in turn, such as `/*a*b`. Whatever asks for a verdict for each rule
 * must budget for this, or a file of such rules costs the square of its size.
 */
export const unindexedRules: (ruleSet: RuleSet) => number = oncePer(countUnindexed);
