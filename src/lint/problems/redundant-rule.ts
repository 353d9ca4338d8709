import { removeRecord } from '../../robots/edits/textEdit.ts';
import { lineAt } from '../../robots/parse.ts';
import { defineCheck, type Found, problem, type Slips } from '../check.ts';
import { needlessRules } from '../needlessRules.ts';
import type { Run } from '../run.ts';

type Data = {
  value: string;
  reason: 'duplicate' | 'covered' | 'overridden';
  byLine: number;
};

/** An `Allow` with nothing to reopen is redundant too, but people write those to be explicit. */
function* find({ file }: Run, slips: Slips): Generator<Found<Data>> {
  for (const { line: number, by, reason } of needlessRules(file, slips)) {
    const line = lineAt(file, number);
    if (by === null || reason === 'no-effect' || line.value === '') continue;
    yield problem(file, line, { value: line.value, reason, byLine: by }, { fix: [removeRecord(file, line)] });
  }
}

export const redundantRule = defineCheck({ id: 'redundant-rule', severity: 'note', needs: 'file', find });
