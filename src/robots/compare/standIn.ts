import { matches, type Range } from '../pattern.ts';
import type { Rule } from '../rules.ts';
import { CoverIndex } from './coverIndex.ts';
import { type HeadIndex, indexByHead, type ShapedRule } from './headIndex.ts';
import { globOf, headOf, mayOverlap, type Shape, shapesOf } from './shape.ts';
import { strengthOf } from './strength.ts';

/** With more opposite rules than this nearby, a rule is taken to be needed. */
const MAX_RIVALS = 500;

/**
 * Whether a rule covers a shape only by stopping in the middle of a word, as `?id=2711` covers `?id=27116`.
 * That is an accident, and the longer rule is needed as soon as it is mended.
 */
function overreaches({ pattern }: Rule, shape: Shape): boolean {
  const ranges: Range[] = [];
  matches(pattern, shape, 0, ranges);
  const end = ranges.findLast(({ from, to }) => to > from)?.to ?? 0;
  return end > 0 && /^[a-z\d][\w.%-]$/i.test(shape.slice(end - 1, end + 1));
}

/** Indexing costs about as much as this many walks through all the rules. */
const WALKS_BEFORE_INDEXING = 4;

/** The rules of one kind. A long file is nearly all `Disallow`, and has few `Allow` rules to ask after those. */
class Rivals {
  readonly #rules: readonly Rule[];
  #index: HeadIndex<ShapedRule> | undefined;
  #walks = 0;

  constructor(rules: readonly Rule[]) {
    this.#rules = rules;
  }

  /** As `HeadIndex.near`, in any order. */
  *near(shape: Shape): Generator<ShapedRule> {
    if (++this.#walks > WALKS_BEFORE_INDEXING)
      return yield* (this.#index ??= indexByHead(this.#rules)).near(shape);
    const head = headOf(shape);
    for (const rule of this.#rules) {
      for (const other of shapesOf(rule.pattern))
        if (head.startsWith(headOf(other)) || other.startsWith(head)) yield { rule, shape: other };
    }
  }
}

/** Finds what would give a rule's verdicts without it, among the rules that one crawler follows. */
export class StandIns {
  readonly #covers: CoverIndex<Rule>;
  readonly #allows: Rivals;
  readonly #disallows: Rivals;

  /** `rules` are in the order of the file. */
  constructor(rules: readonly Rule[]) {
    this.#covers = new CoverIndex(rules);
    this.#allows = new Rivals(rules.filter((rule) => rule.allow));
    this.#disallows = new Rivals(rules.filter((rule) => !rule.allow));
  }

  /**
   * A rule on another line that matches all that `rule` does and either outranks it, or says the same with no
   * opposite rule ranked between them. `default` when an `Allow` has nothing to reopen.
   */
  find(rule: Rule, removedLines: ReadonlySet<number>): Rule | 'default' | 'needed' {
    const shapes = shapesOf(rule.pattern);
    // A pattern that matches no path is a mistake to correct, so only a repeat of it goes.
    const [first = globOf(rule.pattern), second = first] = shapes;
    const strength = strengthOf(rule);
    const covers = this.#covers
      .covering(first)
      .filter((cover) => cover.line !== rule.line && !removedLines.has(cover.line))
      .filter((cover) => matches(cover.pattern, second) && !overreaches(cover, first))
      .filter((cover) => cover.allow === rule.allow || strengthOf(cover) > strength)
      .sort((a, b) => strengthOf(b) - strengthOf(a) || a.line - b.line);
    const cover = covers.find((other) => strengthOf(other) === strength) ?? covers[0];
    if (cover && strengthOf(cover) >= strength) return cover;
    if (shapes.length === 0 || (!cover && !rule.allow)) return 'needed';
    if (shapes.some((shape) => this.#hasRival(rule, shape, strengthOf(cover ?? null)))) return 'needed';
    return cover ?? 'default';
  }

  #hasRival(rule: Rule, shape: Shape, floor: number): boolean {
    let tries = 0;
    for (const rival of (rule.allow ? this.#disallows : this.#allows).near(shape)) {
      if (++tries > MAX_RIVALS) return true;
      const strength = strengthOf(rival.rule);
      if (strength > floor && strength < strengthOf(rule) && mayOverlap(shape, rival.shape)) return true;
    }
    return false;
  }
}
