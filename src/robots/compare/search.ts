import type { RuleSet } from '../matcher/ruleSet.ts';
import type { Rule } from '../rules.ts';
import type { Budget } from './budget.ts';
import { type HeadIndex, indexByHead, type ShapedRule } from './headIndex.ts';
import { intersect } from './intersect.ts';
import { unindexedRules } from './lookupCost.ts';
import { requestIn, spellFor } from './requests.ts';
import { mayOverlap, type Shape, shapesOf } from './shape.ts';
import { strengthOf } from './strength.ts';

const LOOKUP_COST = 20;
const STEPS_TO_TRY_RULE = 3;

function lookupCost(ruleSet: RuleSet): number {
  return LOOKUP_COST + STEPS_TO_TRY_RULE * unindexedRules(ruleSet);
}

/**
 * Looks for a path on which a rule that only one version has decides, against the other version's verdict.
 *
 * Such a path matches the rule and its rival, the rule that wins in the other version (if any does). Turn all
 * that neither of them spells out into gaps: the shape still matches both, and matches no rule that the path
 * did not. So it gets the same two verdicts, and trying the shapes that rule and rival share misses nothing.
 */
export class Search {
  readonly #own: RuleSet;
  readonly #other: RuleSet;
  readonly #budget: Budget;
  readonly #lookupCost: number;
  readonly #rivals = new Map<boolean, HeadIndex<ShapedRule>>();
  #leftDoubt = false;

  constructor(own: RuleSet, other: RuleSet, budget: Budget) {
    this.#own = own;
    this.#other = other;
    this.#budget = budget;
    this.#lookupCost = Math.max(lookupCost(own), lookupCost(other));
  }

  /** Whether finding nothing proves that there is nothing. */
  get isExhaustive(): boolean {
    return !this.#leftDoubt && !this.#budget.isSpent;
  }

  exampleFor(rule: Rule): string | null {
    for (const shape of shapesOf(rule.pattern)) {
      for (const candidate of this.#candidates(rule, shape)) {
        const path = this.#exampleIn(candidate, rule.allow);
        if (path !== null) return path;
      }
    }
    return null;
  }

  *#candidates(rule: Rule, shape: Shape): Generator<Shape> {
    const strength = strengthOf(rule);
    const isOutranked = (wider: Shape): boolean => this.#strengthOn(this.#own, wider) > strength;
    if (this.#budget.isSpent || isOutranked(shape)) return;
    // A rival ranked above the rule is itself a changed rule, and gets its own search.
    const floor = this.#strengthOn(this.#other, shape);
    if (floor >= strength) return;
    yield shape;
    for (const rival of this.#rivalsOf(rule).near(shape)) {
      this.#budget.spend(1);
      if (this.#budget.isSpent) return;
      const rivalStrength = strengthOf(rival.rule);
      if (rivalStrength < floor || rivalStrength > strength || !mayOverlap(shape, rival.shape)) continue;
      const isHopeless = (wider: Shape): boolean =>
        this.#strengthOn(this.#other, wider) > rivalStrength || isOutranked(wider);
      yield* intersect(shape, rival.shape, this.#budget, isHopeless);
    }
  }

  #rivalsOf({ allow }: Rule): HeadIndex<ShapedRule> {
    const index = this.#rivals.get(allow) ?? indexByHead(this.#other.rules.filter((r) => r.allow !== allow));
    this.#rivals.set(allow, index);
    return index;
  }

  #exampleIn(shape: Shape, allowed: boolean): string | null {
    const differs = (path: string): boolean => !this.#budget.isSpent && this.#differ(path, allowed);
    const path = requestIn(shape, this.#own.reading, differs);
    if (path === undefined) this.#leftDoubt = true;
    return path ?? null;
  }

  #differ(path: string, allowed: boolean): boolean {
    const allows = (ruleSet: RuleSet): boolean => this.#decide(ruleSet, path)?.allow ?? true;
    return allows(this.#own) === allowed && allows(this.#other) !== allowed;
  }

  /** The strength of the best rule that matches every path of a shape. */
  #strengthOn(ruleSet: RuleSet, shape: Shape): number {
    return strengthOf(this.#decide(ruleSet, spellFor(shape, ruleSet.reading)));
  }

  #decide(ruleSet: RuleSet, path: string): Rule | null {
    this.#budget.spend(this.#lookupCost + path.length);
    return ruleSet.decide(path);
  }
}
