import type { Encoding } from '../../robots/decode.ts';
import { recordOf } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { lineAt } from '../../robots/parse.ts';
import { isAscii } from '../../robots/utf8.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import type { Run } from '../run.ts';

type Data = {
  encoding: Encoding;
  affectsRecords: boolean;
};

function find({ file, encoding = 'utf-8' }: Run): Found<Data>[] {
  if (encoding === 'utf-8') return [];
  if (encoding !== 'windows-1252') {
    return [problem(file, lineAt(file, 1), { encoding, affectsRecords: true })];
  }
  const record = file.lines.find((line) => !isAscii(recordOf(line)));
  const line = record ?? file.lines.find(({ text }) => !isAscii(text)) ?? lineAt(file, 1);
  const data = { encoding, affectsRecords: record !== undefined };
  const { from, to } = offsetsOf(file, line);
  return [problem(file, line, data, { from, to })];
}

export const notUtf8 = defineCheck({ id: 'not-utf8', severity: 'error', needs: 'file', find });
