import { cached } from '../cached.ts';
import { inPrecedence, type Rule } from '../rules.ts';
import type { Budget } from './budget.ts';
import { EVERY_PATH, type Shape } from './shape.ts';
import { shapesOfRule, sharedShapes, type Territory } from './territory.ts';

export interface OutlineRule {
  readonly rule: Rule;
  /** A path that gets its verdict from this rule, or from a narrower one that only repeats it. */
  readonly example: string;
}

export interface OutlineRules {
  /** The widest first. */
  readonly found: readonly OutlineRule[];
  /** False when there may be more. */
  readonly isWhole: boolean;
}

/** The rules that draw the border of a territory. By themselves they give every URL the verdict that it has. */
export interface Outline {
  /** Whether a rule blocks the whole site, so that only the `allows` are open. That rule is not among the `blocks`. */
  readonly isClosed: boolean;
  readonly blocks: OutlineRules;
  readonly allows: OutlineRules;
}

/** Each rule is tried against all the others, so of more rules than this only a few are looked for. */
const MOST_RULES = 2000;
const FEW = 8;

/**
 * Of the rules that match a path, the winner and the next few may agree. The last of those is on the border, since
 * the others only repeat it, unless it is an `Allow` with no `Disallow` behind it. Rules that never win are passed over.
 */
export function outlineOf(territory: Territory, budget: Budget): Outline {
  const rules = inPrecedence(territory.rules);
  const winnerOn = (shape: Shape): Rule | undefined => territory.matching(shape, budget)[0];
  const winners = new Map<Rule, boolean>();
  const everWins = (rule: Rule): boolean =>
    cached(winners, rule, () => shapesOfRule(rule).some((shape) => winnerOn(shape) === rule));

  function borderAt(path: string): Rule | undefined {
    const matching = territory.matching(path, budget).filter(everWins);
    const turn = matching.findIndex(({ allow }) => allow !== matching[0]!.allow);
    if (turn >= 0) return matching[turn - 1];
    return matching[0]?.allow ? undefined : matching.at(-1);
  }

  function* shapesToTry(rule: Rule, rank: number): Generator<Shape> {
    yield* shapesOfRule(rule);
    for (let weaker = rank + 1; weaker < rules.length && !budget.isSpent; weaker++)
      if (rules[weaker]!.allow !== rule.allow) yield* sharedShapes(rule, rules[weaker]!, budget);
  }

  const wholeSite = winnerOn(EVERY_PATH);

  function find(allow: boolean): OutlineRules {
    const { doubts } = territory;
    const found: OutlineRule[] = [];
    for (let rank = rules.length - 1; rank >= 0; rank--) {
      const rule = rules[rank]!;
      if (rule.allow !== allow || rule === wholeSite) continue;
      if (budget.isSpent || (rules.length > MOST_RULES && found.length === FEW))
        return { found, isWhole: false };
      const example =
        everWins(rule) &&
        territory.pathIn(shapesToTry(rule, rank), budget, (path) => borderAt(path) === rule);
      if (example) found.push({ rule, example });
    }
    return { found, isWhole: territory.doubts === doubts && !budget.isSpent };
  }

  return { isClosed: wholeSite?.allow === false, allows: find(true), blocks: find(false) };
}
