import { redundantRules } from '../../crawlers/redundancy.ts';
import { rulesUnderPolicy } from '../../editing/marks.ts';
import { removeRecord } from '../../robots/edits/textEdit.ts';
import { lineAt } from '../../robots/parse.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import type { Run } from '../run.ts';

interface Data {
  value: string;
  reason: 'duplicate' | 'covered' | 'overridden';
  byLine: number;
}

/** An `Allow` with nothing to reopen is redundant too, but people write those to be explicit. */
function* find({ file }: Run): Generator<Found<Data>> {
  for (const { line: number, by, reason } of redundantRules(file)) {
    const line = lineAt(file, number);
    if (by === null || reason === 'no-effect' || line.value === '' || rulesUnderPolicy(file).has(number))
      continue;
    yield problem(file, line, { value: line.value, reason, byLine: by }, { fix: [removeRecord(file, line)] });
  }
}

export const redundantRule = defineCheck({ id: 'redundant-rule', severity: 'note', needs: 'file', find });
