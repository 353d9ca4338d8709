import { isRuleField } from '../../robots/fields.ts';
import { type Line, recordOf } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import type { Run } from '../run.ts';
import { meantField } from './misspelt-field.ts';

type Data = {
  record: string;
};

/** Below a `User-agent` line that is merely misspelt, the rules are not at fault. */
function isMeantAsAgent(line: Line): boolean {
  return line.googleField === 'user-agent' || meantField(line.name) === 'user-agent';
}

function find(run: Run): Found<Data>[] {
  const { file } = run;
  const firstAgent = file.lines.findIndex(isMeantAsAgent);
  const above = firstAgent < 0 ? file.lines : file.lines.slice(0, firstAgent);
  const rules = above.filter((line) => isRuleField(line.field) && line.value !== '');
  const [first] = rules;
  if (!first) return [];
  // Nobody should close a site to every crawler with one click.
  const closesSite = rules.some((rule) => rule.field === 'disallow' && matchesAll(rule.value));
  const { nameFrom } = offsetsOf(file, first);
  const fix = closesSite ? null : [{ from: nameFrom, to: nameFrom, insert: 'User-agent: *\n' }];
  return rules.map((rule) =>
    problem(
      file,
      rule,
      { record: recordOf(rule) },
      { example: missedByRule(run, rule, rule.field, rule.value), fix },
    ),
  );
}

export const ruleOutsideGroup = defineCheck({
  id: 'rule-outside-group',
  severity: 'error',
  needs: 'file',
  find,
});
