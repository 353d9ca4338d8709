import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { missedByRule } from '../examples.ts';
import { type Problem, problem } from '../problem.ts';
import { replaceValue, valueRange } from '../records.ts';

/** URLs hold commas too (`/map/40.4,-3.7`), so one counts only where a new pattern plainly starts after it. */
const SEPARATOR = /[,;|](?=\/[\w.~%-]|\/\*[\w.?&/]|\*\.\w)/;
/** A choice in brackets is a regular expression, a query's value may list paths, and `&amp;` is no separator. */
const IS_NO_LIST = /\(|=\/|&\w+;/;

export function severalPaths(line: Line, file: RobotsFile): Problem | null {
  if (!isRuleField(line.field) || !SEPARATOR.test(line.value) || IS_NO_LIST.test(line.value)) return null;
  const patterns = line.value.replace(/[,;|]$/, '').split(SEPARATOR);
  const [first = ''] = patterns;
  // `/*,/a` blocks what has a comma before `/a`.
  if (!/\w/.test(first)) return null;
  return problem(
    'several-paths',
    file,
    line,
    { value: line.value },
    {
      ...valueRange(file, line),
      example: missedByRule(file, line, line.field, first),
      fix: replaceValue(file, line, ...patterns),
    },
  );
}
