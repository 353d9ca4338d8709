import { globOf } from '../../robots/compare/shape.ts';
import { isRuleField } from '../../robots/fields.ts';
import { groupsOf } from '../../robots/groups.ts';
import { type Line, parseLine } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { READINGS, type Reading } from '../../robots/readings.ts';
import { byPrecedence, type Rule, rankedRules, rulesOfLine } from '../../robots/rules.ts';
import type { Draft } from './draft.ts';
import type { RuleChange } from './enforce.ts';
import { intersection, patternOf } from './glob.ts';
import type { Target } from './target.ts';

export const SPILL_CAUSES = ['star', 'removed', 'index-page', 'spelling'] as const;

/** URLs outside the target whose verdict may change too. */
export interface Spill {
  /**
   * `star`: the path holds a `*`, which rules cannot take literally. `removed`: a wider rule had to go.
   * `index-page`: Google applies an `Allow` of index.html to its folder. `spelling`: the same URL, escaped otherwise.
   */
  readonly cause: (typeof SPILL_CAUSES)[number];
  readonly pattern: string;
}

export interface StrayRule {
  readonly line: Line;
  readonly rule: Rule;
  readonly reading: Reading;
  readonly spill: Spill;
}

function rulesIn(line: Line, reading: Reading): Rule[] {
  return isRuleField(reading.fieldOf(line)) ? rulesOfLine(line, reading) : [];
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
          return { line, rule, reading, spill: { cause, pattern } };
        }),
    );
  });
}

/** The rules that some crawler reads together with a rule like this one. */
function companions(file: RobotsFile, { line, reading }: StrayRule): Rule[] {
  const groups = groupsOf(file, reading.id);
  const isSame = (other: Line): boolean =>
    other.value === line.value && other.googleField === line.googleField;
  const tokens = new Set(
    groups.filter((group) => group.rules.some(isSame)).flatMap((group) => [...group.tokens]),
  );
  return rankedRules(
    groups.filter((group) => [...group.tokens].some((token) => tokens.has(token))),
    reading,
  );
}

/** An `Allow` decides nothing unless it outranks a `Disallow`. */
function matters(file: RobotsFile, stray: StrayRule, target: Target): boolean {
  const { rule, reading } = stray;
  const glob = globOf(rule.pattern);
  const isOutranked = (other: Rule): boolean =>
    !other.allow &&
    byPrecedence(rule, other) < 0 &&
    !target.contains(other.pattern, reading.id) &&
    intersection(glob, globOf(other.pattern)).length > 0;
  return !rule.allow || companions(file, stray).some(isOutranked);
}

export function spillsOf({ original, file }: Draft, strays: readonly StrayRule[], target: Target): Spill[] {
  const spills = strays
    .filter((stray) => matters(original, stray, target) || matters(file, stray, target))
    .map((stray) => stray.spill);
  return [...new Map(spills.map((spill) => [`${spill.cause} ${spill.pattern}`, spill])).values()];
}
