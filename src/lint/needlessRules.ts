import { type Redundancy, redundantRules } from '../crawlers/redundancy.ts';
import { rulesUnderPolicy } from '../editing/marks.ts';
import { isRuleField } from '../robots/fields.ts';
import { isRule } from '../robots/line.ts';
import { lineAt, parse, type RobotsFile } from '../robots/parse.ts';
import type { Slips } from './check.ts';
import { fixedText } from './fixes.ts';
import { groupAt } from './readers.ts';

/** The redundant rules of the file as it will be once its slips are mended, by the numbers of today's lines. */
function redundantOnceMended(file: RobotsFile, slips: Slips): Redundancy[] {
  const inDoubt = new Set<unknown>();
  // Rules above the first group were meant for everyone. Lines that are not the owner's own have no number.
  const lines = [{ text: 'User-agent: *\nAllow:', number: 0 }];
  for (const line of file.lines) {
    const slip = slips.get(line.number);
    const fixed = slip ? fixedText(file, line, slip) : line.text;
    const isLost =
      fixed === null && (isRuleField(line.field) || isRule(line) || line.text.trim().startsWith('/'));
    if (isLost) inDoubt.add(groupAt(file, line));
    lines.push({ text: fixed ?? (isLost ? 'Allow:' : line.text), number: slip ? 0 : line.number });
  }
  const numbers = lines.flatMap(({ text, number }) => text.split('\n').map(() => number));
  return (
    redundantRules(parse(lines.map(({ text }) => text).join('\n')))
      .map(({ line, by, reason }) => ({ line: numbers[line - 1]!, by: by && numbers[by - 1]!, reason }))
      .filter(({ line, by }) => line !== 0 && by !== 0)
      // Beside a rule whose meaning is unknown, any rule but a repeat may turn out to be needed.
      .filter(({ line, reason }) => reason === 'duplicate' || !inDoubt.has(groupAt(file, lineAt(file, line))))
  );
}

/** Rules that can go: they decide nothing now, nor once the file's slips are mended or the AI policy is switched off. */
export function needlessRules(file: RobotsFile, slips: Slips): Redundancy[] {
  const now = redundantRules(file).filter(({ line }) => !rulesUnderPolicy(file).has(line));
  const hasStrayRules = file.lines.some((line) => isRule(line) && !groupAt(file, line));
  if (now.length === 0 || (slips.size === 0 && !hasStrayRules)) return now;
  const lines = new Set(now.map(({ line }) => line));
  return redundantOnceMended(file, slips).filter(({ line }) => lines.has(line));
}
