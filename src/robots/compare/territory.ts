import { cached, oncePer } from '../cached.ts';
import { RuleSet } from '../matcher/ruleSet.ts';
import { matches, matchesAlike } from '../pattern.ts';
import { READINGS, type Reading } from '../readings.ts';
import { byPrecedence, inPrecedence, type Rule } from '../rules.ts';
import { ROBOTS_PATH } from '../url.ts';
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

/** This many rules are passed over in about one step. */
const RULES_PER_STEP = 16;
/** Where two sets of rules differ, one of their first rules mostly shows it. */
const RULES_TO_PROBE = 200;
const STEPS_TO_COMPARE_RULE = 50;

export const shapesOfRule: (rule: Rule) => readonly Shape[] = oncePer((rule) => shapesOf(rule.pattern));

/** The shapes that hold exactly the paths which two rules both match. */
export function* sharedShapes(a: Rule, b: Rule, budget: Budget): Generator<Shape> {
  for (const ofA of shapesOfRule(a)) {
    for (const ofB of shapesOfRule(b)) {
      budget.spend(ofA.length);
      if (mayOverlap(ofA, ofB)) yield* intersect(ofA, ofB, budget, () => false);
    }
  }
}

/** A bit for each pair of neighbouring characters. A rule can match a path only if the path has all of its bits. */
function pairsIn(texts: readonly string[]): number {
  let bits = 0;
  for (const text of texts)
    for (let at = 1; at < text.length; at++) bits |= 1 << (text.charCodeAt(at - 1) * 7 + text.charCodeAt(at));
  return bits;
}

/** An edit keeps most rules. */
const knownPairs = new WeakMap<Rule, number>();

function pairsOfRules(rules: readonly Rule[]): Int32Array {
  const pairs = new Int32Array(rules.length);
  rules.forEach((rule, at) => {
    let bits = knownPairs.get(rule);
    if (bits === undefined) knownPairs.set(rule, (bits = pairsIn(rule.pattern.pieces)));
    pairs[at] = bits;
  });
  return pairs;
}

/**
 * The URLs that some rules leave open, whichever reading compiled them. It is made anew at each key press and asked
 * about few paths, so it scans its rules where the matcher would index them.
 */
export class Territory {
  /** In the order of the file. */
  readonly rules: readonly Rule[];
  readonly #matched = new Map<string, readonly Rule[]>();
  #pairs: Int32Array | undefined;
  /** How many searches have ended with neither a path nor the proof that there is none. */
  doubts = 0;

  constructor(rules: readonly Rule[]) {
    this.rules = rules;
  }

  /** The rules that match a path, the winner first. */
  matching(path: string, budget: Budget): readonly Rule[] {
    budget.spend(path.length);
    return path === ROBOTS_PATH ? [] : cached(this.#matched, path, () => this.#scan(path, budget));
  }

  #scan(path: string, budget: Budget): Rule[] {
    const { rules } = this;
    const pairs = (this.#pairs ??= pairsOfRules(rules));
    const lacking = ~pairsIn([path]);
    const found: Rule[] = [];
    let tried = 0;
    for (let at = 0; at < pairs.length; at++) {
      if (pairs[at]! & lacking) continue;
      tried++;
      if (matches(rules[at]!.pattern, path)) found.push(rules[at]!);
    }
    budget.spend((rules.length + tried * path.length) / RULES_PER_STEP + tried);
    return found.sort(byPrecedence);
  }

  allows(path: string, budget: Budget): boolean {
    return this.matching(path, budget)[0]?.allow ?? true;
  }

  /** The first path of these shapes that a crawler can request, and that passes a test. */
  pathIn(shapes: Iterable<Shape>, budget: Budget, passes: (path: string) => boolean): string | null {
    let isInDoubt = false;
    for (const shape of shapes) {
      const path = budget.isSpent ? null : requestIn(shape, PLAIN, passes);
      if (path) return path;
      if (budget.isSpent) break;
      isInDoubt ||= path === undefined;
    }
    if (isInDoubt || budget.isSpent) this.doubts++;
    return null;
  }

  /** A rule that decides any path also decides its own shape, so those shapes are all that need trying. */
  extent(budget: Budget): Extent {
    const { doubts } = this;
    const example = (allow: boolean): string | null => {
      const shapes = shapesIn(this.rules.filter((rule) => rule.allow === allow));
      return this.pathIn(shapes, budget, (path) => this.allows(path, budget) === allow);
    };
    const [open, blocked] = [example(true), example(false)];
    if (this.doubts > doubts) return { access: 'unknown', open, blocked };
    return { access: open === null ? 'nothing' : blocked === null ? 'everything' : 'some', open, blocked };
  }

  /** Whether the two are proved to give every URL the same verdict. */
  equals(other: Territory, budget: Budget): boolean {
    const { doubts } = this;
    const hasSameRules = areAlike(this.rules, other.rules, budget);
    if (this.pathApart(other, budget, hasSameRules) !== null || budget.isSpent) return false;
    if (hasSameRules) return this.doubts === doubts;
    const [own, others] = [this, other].map(({ rules }) => new RuleSet(inPrecedence(rules), PLAIN));
    budget.spend((this.rules.length + other.rules.length) * STEPS_TO_COMPARE_RULE);
    return compareRuleSets(own!, others!, budget).result === 'same';
  }

  /** A quick search for a path on which the two differ. It misses none if they have the same rules. */
  pathApart(
    other: Territory,
    budget: Budget,
    hasSameRules = areAlike(this.rules, other.rules, budget),
  ): string | null {
    const shapes = hasSameRules
      ? contests(this.rules, other.rules, budget)
      : shapesIn([this, other].flatMap(({ rules }) => rules.slice(0, RULES_TO_PROBE)));
    return this.pathIn(shapes, budget, (path) => this.allows(path, budget) !== other.allows(path, budget));
  }
}

function* shapesIn(rules: readonly Rule[]): Generator<Shape> {
  yield EVERY_PATH;
  for (const rule of rules) yield* shapesOfRule(rule);
}

function areAlike(rules: readonly Rule[], others: readonly Rule[], budget: Budget): boolean {
  if (rules.length !== others.length) return false;
  budget.spend(rules.length);
  return rules.every(
    (rule, at) => rule.allow === others[at]!.allow && matchesAlike(rule.pattern, others[at]!.pattern),
  );
}

/** Where an `Allow` and a `Disallow` meet, and two readings of the same rules pick different winners. */
function* contests(own: readonly Rule[], others: readonly Rule[], budget: Budget): Generator<Shape> {
  if (own.every((rule, at) => strengthOf(rule) === strengthOf(others[at]!))) return;
  const wins = (rules: readonly Rule[], a: number, b: number): boolean =>
    strengthOf(rules[a]!) > strengthOf(rules[b]!);
  for (let a = 0; a < own.length && !budget.isSpent; a++) {
    if (!own[a]!.allow) continue;
    budget.spend(own.length);
    for (let b = 0; b < own.length; b++)
      if (!own[b]!.allow && wins(own, a, b) !== wins(others, a, b))
        yield* sharedShapes(own[a]!, own[b]!, budget);
  }
}
