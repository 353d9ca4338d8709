import { redundantRules } from '../crawlers/redundancy.ts';
import { isCommentLine, isRule, type Line } from '../robots/line.ts';
import { lineAt, perFile, type RobotsFile } from '../robots/parse.ts';
import type { Draft } from './draft.ts';
import { isCopy, rulesUnderPolicy } from './marks.ts';

/**
 * Takes out the rules that a draft added and that another rule makes needless: a copy of a rule that the file has
 * twice, say. The rules that were there before all stay, and so do those by which the AI policy is read back.
 */
export function dropNeedlessAdditions(
  draft: Draft,
  isAdded = ({ number }: Line): boolean => draft.originalNumber(number) === null,
): void {
  for (let { file } = draft; file.lines.some((line) => isRule(line) && isAdded(line)); file = draft.file) {
    const needless = redundantRules(file)
      .flatMap(({ line, by }) => (by === null ? [] : lineAt(file, line)))
      .filter((line) => isAdded(line) && (isCopy(line) || !rulesUnderPolicy(file).has(line.number)));
    if (needless.length === 0) return;
    for (const line of needless) draft.removeLine(line);
    // A template's comment goes with the last of the rules that it explains.
    for (const { number } of needless) {
      const above = lineAt(file, number - 1);
      if (!isCommentLine(above) || !isAdded(above)) continue;
      const below = file.lines.slice(number).find((line) => !draft.isRemoved(line) || !isRule(line));
      if (!below || !isRule(below) || !isAdded(below)) draft.removeLine(above);
    }
    draft.commit();
  }
}

const coveredBy = perFile((file) => new Map(redundantRules(file).map(({ line, by }) => [line, by])));

/** Of some rules that are to be copied together, those that none of the others makes needless. */
export function worthCopying(file: RobotsFile, rules: readonly Line[]): Line[] {
  const numbers = new Set(rules.map(({ number }) => number));
  return rules.filter(({ number }) => rules.length === 1 || !numbers.has(coveredBy(file).get(number) ?? 0));
}
