import { losesToEmptyDisallow } from '../edits/closer.ts';
import { editedFile } from '../edits/textEdit.ts';
import { groupLines } from '../groups.ts';
import { isReadByGoogleAlone, type Line } from '../line.ts';
import type { RobotsFile } from '../parse.ts';
import { READINGS, type Reading } from '../readings.ts';
import type { FormEdit } from './formEdit.ts';

function rulesByToken(file: RobotsFile, reading: Reading): Map<string, Set<string>> {
  const rules = new Map<string, Set<string>>();
  for (const group of groupLines(file.lines, reading)) {
    for (const token of group.tokens) {
      const known = rules.get(token) ?? new Set();
      for (const line of group.rules) {
        if (line.value !== '') known.add(`${reading.fieldOf(line)} ${line.value}`);
      }
      // An empty `Disallow` matters to Yandex only when it reopens the whole site.
      const hasEmpty = group.rules.some((line) => line.value === '' && line.field === 'disallow');
      if (hasEmpty && reading.emptyDisallowAllowsAll) known.add('');
      rules.set(token, known);
    }
  }
  for (const known of rules.values()) {
    if (
      ![...known].some(
        (rule) => rule.startsWith('disallow ') && losesToEmptyDisallow(rule.slice('disallow '.length)),
      )
    )
      known.delete('');
  }
  return rules;
}

function reachesOthers(
  before: RobotsFile,
  after: RobotsFile,
  concerns: readonly string[],
  reading: Reading,
): boolean {
  const concerned = new Set(concerns.flatMap((agent) => reading.tokensOf(agent)));
  const [old, edited] = [rulesByToken(before, reading), rulesByToken(after, reading)];
  return [...old.keys(), ...edited.keys()].some((token) => {
    const [a, b] = [old.get(token), edited.get(token)];
    return !concerned.has(token) && (!a || !b || a.size !== b.size || [...a].some((rule) => !b.has(rule)));
  });
}

/**
 * A misspelt line makes crawlers see different groups, and then an edit to one group can land in another.
 * Returns the nearest such line if this edit would change the rules of a crawler that it does not concern.
 */
export function misleadingLine(file: RobotsFile, { edits, concerns }: FormEdit): Line | null {
  const sloppy = file.lines.filter(isReadByGoogleAlone);
  const [edit] = edits;
  if (sloppy.length === 0 || !edit) return null;
  const edited = editedFile(file, edits);
  if (!Object.values(READINGS).some((reading) => reachesOthers(file, edited, concerns, reading))) return null;
  const distance = (line: Line): number => Math.abs(line.from - edit.from);
  return sloppy.reduce((nearest, line) => (distance(line) < distance(nearest) ? line : nearest));
}
