import { type Line, parseLine } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { READINGS, type Reading } from '../../robots/readings.ts';
import { byPrecedence, type Rule, rulesOfLine } from '../../robots/rules.ts';
import type { RuleChange } from './enforce.ts';
import { globOf, intersection, patternOf } from './glob.ts';
import type { Target } from './target.ts';

/** URLs outside the target whose verdict may change too. */
export interface Spill {
  /**
   * `star`: the path holds a `*`, which rules cannot take literally. `removed`: a wider rule had to go.
   * `index-page`: Google applies an `Allow` of index.html to its folder. `spelling`: the same URL, escaped otherwise.
   */
  readonly cause: 'star' | 'removed' | 'index-page' | 'spelling';
  readonly pattern: string;
}

export interface StrayRule {
  readonly rule: Rule;
  readonly reading: Reading;
  readonly spill: Spill;
}

function rulesIn(line: Line, reading: Reading): Rule[] {
  const field = reading.fieldOf(line);
  return field === 'allow' || field === 'disallow' ? rulesOfLine(line, reading) : [];
}

/** The changed rules that match something outside the target, under each reading. */
export function strayRules(changes: readonly RuleChange[], target: Target): StrayRule[] {
  const distinct = new Map(changes.map((change) => [`${change.removed} ${change.record}`, change]));
  return [...distinct.values()].flatMap(({ record, removed }) => {
    const line = parseLine(record);
    return Object.values(READINGS).flatMap((reading) =>
      rulesIn(line, reading)
        .filter((rule) => !target.contains(rule.pattern, reading.id))
        .map((rule): StrayRule => {
          const cause = rule.implied === 'index-page' ? 'index-page' : removed ? 'removed' : 'spelling';
          const pattern = rule.implied ? patternOf(globOf(rule.pattern), reading) : line.value;
          return { rule, reading, spill: { cause, pattern } };
        }),
    );
  });
}

/** An `Allow` decides nothing unless it outranks a `Disallow`. */
function matters(file: RobotsFile, { rule, reading }: StrayRule, target: Target): boolean {
  const glob = globOf(rule.pattern);
  const isOutranked = (other: Rule): boolean =>
    !other.allow &&
    byPrecedence(rule, other) < 0 &&
    !target.contains(other.pattern, reading.id) &&
    intersection(glob, globOf(other.pattern)).length > 0;
  return !rule.allow || file.lines.some((line) => rulesIn(line, reading).some(isOutranked));
}

export function spillsOf(file: RobotsFile, strays: readonly StrayRule[], target: Target): Spill[] {
  const spills = strays.filter((stray) => matters(file, stray, target)).map((stray) => stray.spill);
  return [...new Map(spills.map((spill) => [`${spill.cause} ${spill.pattern}`, spill])).values()];
}
