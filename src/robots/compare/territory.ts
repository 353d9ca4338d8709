import { RuleSet } from '../matcher/ruleSet.ts';
import { matchesAlike } from '../pattern.ts';
import { READINGS, type Reading } from '../readings.ts';
import { inPrecedence, type Rule } from '../rules.ts';
import type { Budget } from './budget.ts';
import { compareRuleSets } from './compareRuleSets.ts';
import { intersect } from './intersect.ts';
import { requestIn } from './requests.ts';
import { EVERY_PATH, mayOverlap, type Shape, shapesOf } from './shape.ts';
import { strengthOf } from './strength.ts';

/** How much of a site is open. `unknown` when the proof ran out of steps. */
export type Access = 'everything' | 'some' | 'nothing' | 'unknown';

export interface Extent {
  readonly access: Access;
  /** An allowed path, if one was found. */
  readonly open: string | null;
  /** A blocked path, if one was found. */
  readonly blocked: string | null;
}

/**
 * Common ground for rules that different readings have compiled. It sets aside two kinds of URL on which the
 * readings part whatever the file says: `/robots.txt` itself, and a letter spelt as an escape, as in `/%61dmin`.
 */
const PLAIN: Reading = { ...READINGS.standard, decodesEscapes: false };

/** Matching is indexed, so this many rules add about one step to a verdict. */
const RULES_PER_STEP = 16;

/** The shapes that hold exactly the paths which two rules both match. */
export function* sharedShapes(a: Rule, b: Rule, budget: Budget): Generator<Shape> {
  for (const ofA of shapesOf(a.pattern)) {
    for (const ofB of shapesOf(b.pattern)) {
      budget.spend(ofA.length + ofB.length);
      if (mayOverlap(ofA, ofB)) yield* intersect(ofA, ofB, budget, () => false);
    }
  }
}

/** The URLs that some rules leave open, whichever reading compiled them. */
export class Territory {
  readonly #rules: readonly Rule[];
  #ruleSet: RuleSet | undefined;
  #isInDoubt = false;

  /** `rules` are in the order of the file. */
  constructor(rules: readonly Rule[]) {
    this.#rules = rules;
  }

  get ruleSet(): RuleSet {
    return (this.#ruleSet ??= new RuleSet(inPrecedence(this.#rules), PLAIN));
  }

  /** A rule that decides any path also decides its own shape, so those shapes are all that need trying. */
  extent(budget: Budget): Extent {
    const example = (allow: boolean): string | null => {
      const passes = (path: string): boolean => this.#allows(path, budget) === allow;
      return this.pathIn(this.#shapes(allow), budget, passes);
    };
    const [open, blocked] = [example(true), example(false)];
    if (open !== null && blocked !== null) return { access: 'some', open, blocked };
    if (this.#isInDoubt || budget.isSpent) return { access: 'unknown', open, blocked };
    return { access: open === null ? 'nothing' : 'everything', open, blocked };
  }

  /** Whether the two are proved to give every URL the same verdict. */
  equals(other: Territory, budget: Budget): boolean {
    if (this.#hasRulesOf(other, budget)) {
      const isRankedAlike = this.#rules.every(
        (rule, at) => strengthOf(rule) === strengthOf(other.#rules[at]!),
      );
      return isRankedAlike || (this.pathApart(other, budget) === null && !this.#isInDoubt && !budget.isSpent);
    }
    if (this.pathApart(other, budget) !== null || budget.isSpent) return false;
    return compareRuleSets(this.ruleSet, other.ruleSet, budget).result === 'same';
  }

  /** A quick search for a path on which the two differ. It misses none if they have the same rules. */
  pathApart(other: Territory, budget: Budget): string | null {
    const differs = (path: string): boolean => this.#allows(path, budget) !== other.#allows(path, budget);
    if (this.#hasRulesOf(other, budget)) return this.pathIn(this.#contests(other, budget), budget, differs);
    return this.pathIn(this.#shapes(), budget, differs) ?? this.pathIn(other.#shapes(), budget, differs);
  }

  /** The first path of these shapes that a crawler can request, and that passes a test. */
  pathIn(shapes: Iterable<Shape>, budget: Budget, passes: (path: string) => boolean): string | null {
    for (const shape of shapes) {
      if (budget.isSpent) break;
      const path = requestIn(shape, PLAIN, passes);
      if (path) return path;
      this.#isInDoubt ||= path === undefined;
    }
    return null;
  }

  #allows(path: string, budget: Budget): boolean {
    budget.spend(path.length + this.#rules.length / RULES_PER_STEP);
    return this.ruleSet.allows(path);
  }

  *#shapes(allow?: boolean): Generator<Shape> {
    yield EVERY_PATH;
    for (const rule of this.#rules) if (rule.allow === (allow ?? rule.allow)) yield* shapesOf(rule.pattern);
  }

  #hasRulesOf(other: Territory, budget: Budget): boolean {
    const others = other.#rules;
    if (this.#rules.length !== others.length) return false;
    budget.spend(others.length);
    return this.#rules.every(
      ({ allow, pattern }, at) => allow === others[at]!.allow && matchesAlike(pattern, others[at]!.pattern),
    );
  }

  /** Where an `Allow` and a `Disallow` meet, and another reading of the same rules picks the other winner. */
  *#contests(other: Territory, budget: Budget): Generator<Shape> {
    const [own, others] = [this.#rules, other.#rules];
    const wins = (rules: readonly Rule[], a: number, b: number): boolean =>
      strengthOf(rules[a]!) > strengthOf(rules[b]!);
    for (let a = 0; a < own.length && !budget.isSpent; a++) {
      if (!own[a]!.allow) continue;
      budget.spend(own.length);
      for (let b = 0; b < own.length; b++) {
        if (!own[b]!.allow && wins(own, a, b) !== wins(others, a, b))
          yield* sharedShapes(own[a]!, own[b]!, budget);
      }
    }
  }
}
