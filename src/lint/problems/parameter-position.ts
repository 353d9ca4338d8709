import { insertAfter } from '../../robots/edits/textEdit.ts';
import { compilePattern } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { blockedBy, samplePath } from '../examples.ts';
import { readersAt, rulesOf } from '../readers.ts';
import { siblingOf, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  parameter: string;
  misses: 'first' | 'later';
};

/** One parameter, on any of several pages. A rule for one page and its query means that very URL. */
const ONE_PARAMETER = /^([^?&]*\*)([?&])([\w.%[\]-]+)(=[^?&]*)$/;

function* find(run: Run): Generator<Found<Data>> {
  const { file } = run;
  for (const line of file.lines) {
    const parts = line.field === 'disallow' ? ONE_PARAMETER.exec(line.value) : null;
    if (!parts) continue;
    const [, pages = '', separator, parameter = '', rest = ''] = parts;
    const other = parameter === 'page' ? 'sort=1' : 'page=2';
    const first = samplePath(`${pages}?${parameter}${rest}`);
    const later = first.replace('?', `?${other}&`);
    const [covered, missed] = separator === '?' ? [first, later] : [later, first];
    const agent = blockedBy(run, line, readersAt(file, line), covered)?.agent;
    if (agent === undefined) continue;
    // A rule that opens the other position on purpose settles the matter.
    const ruleSet = rulesOf(file, agent);
    const rule = ruleSet.decide(missed);
    if (rule && !(rule.allow && rule.pattern.length < compilePattern(line.value, ruleSet.reading).length))
      continue;

    const twin = `${pages}${separator === '?' ? '&' : '?'}${parameter}${rest}`;
    yield problem(
      file,
      line,
      { parameter, misses: separator === '?' ? 'later' : 'first' },
      {
        ...valueRange(file, line),
        example: { path: missed, agent, allowed: true },
        fix: [insertAfter(file, line, [siblingOf(line, twin)])],
      },
    );
  }
}

export const parameterPosition = defineCheck({
  id: 'parameter-position',
  severity: 'note',
  needs: 'file',
  find,
});
