import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  value: string;
};

/** URLs hold commas too (`/map/40.4,-3.7`), so one counts only where a new pattern plainly starts after it. */
const SEPARATOR = /[,;|](?=\/[\w.~%-]|\/\*[\w.?&/]|\*\.\w)/;
/** A choice in brackets is a regular expression, a query's value may list paths, and `&amp;` is no separator. */
const IS_NO_LIST = /\(|=\/|&\w+;/;

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  if (!isRuleField(line.field) || !SEPARATOR.test(line.value) || IS_NO_LIST.test(line.value)) return null;
  const patterns = line.value.replace(/[,;|]$/, '').split(SEPARATOR);
  const [first = ''] = patterns;
  // `/*,/a` blocks what has a comma before `/a`.
  if (!/\w/.test(first)) return null;
  return problem(
    file,
    line,
    { value: line.value },
    {
      ...valueRange(file, line),
      example: missedByRule(run, line, line.field, first),
      fix: replaceValue(file, line, ...patterns),
    },
  );
}

export const severalPaths = defineCheck({ id: 'several-paths', severity: 'warning', needs: 'line', find });
