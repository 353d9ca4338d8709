import { oncePer } from '../robots/cached.ts';
import { HeadIndex, type ShapedRule } from '../robots/compare/headIndex.ts';
import { GAP, type Glob, globOf, headOf, mayOverlap, shapesOf } from '../robots/compare/shape.ts';
import { RuleSet } from '../robots/matcher/ruleSet.ts';
import { compilePattern, type Pattern } from '../robots/pattern.ts';
import { READINGS, type ReadingId } from '../robots/readings.ts';
import { byPrecedence, type Rule } from '../robots/rules.ts';
import { ROBOTS_PATH } from '../robots/url.ts';
import { intersection, isOnePath, uncovered } from './glob.ts';
import { Refused } from './refusal.ts';

/** Paths of a set that lack the asked verdict. */
export interface Mismatch {
  readonly glob: Glob;
  /** The set's pattern that they fall under. */
  readonly pattern: string;
  /** The rule that decides them; null when none does. */
  readonly winner: Rule | null;
}

/** A request never holds a raw space or control character, so such a rule is in nobody's way. */
const canMatch = (glob: Glob): boolean => !/[\0- \x7f]/.test(glob);

/** Each wildcard pattern of a set is held against each wildcard rule. That ends after some seconds' work. */
const MOST_STEPS = 10_000_000;
const STEPS_TO_INTERSECT = 100;

const reversed = (glob: Glob): Glob => glob.split('').reverse().join('');

/** The rules of one kind, found by how their paths start or, for `/*.pdf$`, by how they end. */
class Opposed {
  readonly #shaped: readonly ShapedRule[];
  #byHead: HeadIndex<ShapedRule> | undefined;
  #byTail: HeadIndex<{ readonly shape: Glob; readonly shaped: ShapedRule }> | undefined;

  constructor({ rules }: RuleSet, allow: boolean) {
    this.#shaped = rules
      .filter((rule) => rule.allow === allow)
      .map((rule) => ({ rule, shape: globOf(rule.pattern) }))
      .filter(({ shape }) => canMatch(shape));
  }

  *near(glob: Glob): Generator<ShapedRule> {
    if (headOf(glob).length > 1 || glob.endsWith(GAP))
      return yield* (this.#byHead ??= new HeadIndex(this.#shaped)).near(glob);
    this.#byTail ??= new HeadIndex(this.#shaped.map((shaped) => ({ shape: reversed(shaped.shape), shaped })));
    for (const { shaped } of this.#byTail.near(reversed(glob))) yield shaped;
  }
}

const allowsOf = oncePer((ruleSet: RuleSet) => new Opposed(ruleSet, true));
const disallowsOf = oncePer((ruleSet: RuleSet) => new Opposed(ruleSet, false));

/** The URLs that some patterns match. */
export class UrlSet {
  readonly patterns: readonly string[];
  readonly #indexes: Partial<Record<ReadingId, RuleSet>> = {};

  constructor(patterns: readonly string[]) {
    const globs = new Map(
      patterns.map((pattern) => [globOf(compilePattern(pattern, READINGS.google)), pattern]),
    );
    const shaped = Array.from(globs, ([shape, pattern]) => ({ shape, pattern }));
    this.patterns = uncovered(shaped).map(({ pattern }) => pattern);
  }

  /** Whether every path that a pattern matches is in the set. */
  contains(pattern: Pattern, readingId: ReadingId): boolean {
    const reading = READINGS[readingId];
    const index = (this.#indexes[readingId] ??= new RuleSet(
      this.patterns.map((own) => ({
        allow: true,
        pattern: compilePattern(own, reading),
        line: 0,
        implied: null,
      })),
      { ...reading, robotsTxtAlwaysAllowed: false },
    ));
    const shapes = shapesOf(pattern);
    return shapes.length > 0 && shapes.every((shape) => index.decide(shape) !== null);
  }

  /** Exact: with no mismatch, every path of the set has the verdict. */
  *mismatches(ruleSet: RuleSet, allow: boolean): Generator<Mismatch> {
    const { reading } = ruleSet;
    const opposed = allow ? disallowsOf(ruleSet) : allowsOf(ruleSet);
    let steps = 0;
    for (const pattern of this.patterns) {
      const whole = globOf(compilePattern(pattern, reading));
      const overall = ruleSet.decide(whole);
      const holdsOverall = (overall?.allow ?? true) === allow;
      if (!holdsOverall) yield { glob: whole, pattern, winner: overall };
      if (isOnePath(whole)) continue;
      for (const { rule, shape } of opposed.near(whole)) {
        if (++steps > MOST_STEPS) throw new Refused('too-intricate');
        if (!mayOverlap(whole, shape) || (overall && byPrecedence(overall, rule) <= 0)) continue;
        steps += STEPS_TO_INTERSECT;
        for (const glob of intersection(whole, shape)) {
          if (glob === ROBOTS_PATH && reading.robotsTxtAlwaysAllowed) continue;
          const winner = ruleSet.decide(glob);
          if (winner && winner.allow !== allow) yield { glob, pattern, winner };
        }
      }
    }
  }

  hasVerdict(ruleSet: RuleSet, allow: boolean): boolean {
    return this.mismatches(ruleSet, allow).next().done === true;
  }
}
