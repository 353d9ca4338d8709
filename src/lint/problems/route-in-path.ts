import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  placeholder: string;
};

/** A whole segment such as `:id`, `[slug]`, `[...path]`, `{id}` or `<int:id>`. Not `Special:Search` or `filter[size]`. */
const PLACEHOLDER =
  /(?<=\/)(?::[a-z]\w*|\[\[?(?:\.\.\.)?[a-z][\w-]*\]\]?|\{[a-z][\w-]*\}|<(?:\w+:)?[a-z]\w*>)(?=\/|\.\w+\$?$|[$*]?$)/gi;

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  const [path = '', query] = isRuleField(line.field) ? line.value.split(/(?=\?)/, 2) : [];
  const [placeholder] = path.match(PLACEHOLDER) ?? [];
  if (placeholder === undefined) return null;
  const meant =
    path.replace(PLACEHOLDER, '*').replace(/\*[*$]$/, '*') +
    (query === undefined ? '' : line.value.slice(path.length));
  // With no word left, the rule is for the broken links that a template leaves, such as `/*/{url}`.
  if (!/\w/.test(meant)) return null;
  const example = missedByRule(run, line, line.field, meant.replace(/\/\*$/, '/page'));
  const fix = replaceValue(file, line, meant);
  return example && problem(file, line, { placeholder }, { ...valueRange(file, line), example, fix });
}

export const routeInPath = defineCheck({ id: 'route-in-path', severity: 'warning', needs: 'line', find });
