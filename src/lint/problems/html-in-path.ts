import { insertAfter } from '../../robots/edits/textEdit.ts';
import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { defineCheck, type Found, problem, type Slips } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { siblingOf, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  meant: string;
};

/** With no parameter after it, or written twice, it is there for the broken links that do hold it. */
const BEFORE_PARAMETER = /&amp;(?!amp\b)\*?\w/;

/** The fix adds a twin, since some broken links really hold `&amp;`. */
function missedBy(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  if (!isRuleField(line.field) || !BEFORE_PARAMETER.test(line.value) || line.value.includes('&amp;amp'))
    return null;
  const meant = line.value.replaceAll('&amp;', '&');
  const example = missedByRule(run, line, line.field, meant);
  const fix = [insertAfter(file, line, [siblingOf(line, meant)])];
  return example && problem(file, line, { meant }, { ...valueRange(file, line), example, fix });
}

/** It needs the whole file, as only the other rules tell whether the twin is there. */
function find(run: Run, slips: Slips): Found<Data>[] {
  const found = run.file.lines.flatMap((line) => missedBy(run, line) ?? []);
  // The twin of a line that has another slip would have it too.
  return found.map((each) => (slips.has(each.line) ? { ...each, fix: null } : each));
}

export const htmlInPath = defineCheck({ id: 'html-in-path', severity: 'warning', needs: 'file', find });
