import { recordOf } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { isAscii } from '../../robots/utf8.ts';
import { type LintOptions, type Problem, problem } from '../problem.ts';

export function notUtf8(file: RobotsFile, { encoding = 'utf-8' }: LintOptions): Problem[] {
  if (encoding === 'utf-8') return [];
  if (encoding !== 'windows-1252') {
    return [problem('not-utf8', file, lineAt(file, 1), { encoding, affectsRecords: true })];
  }
  const record = file.lines.find((line) => !isAscii(recordOf(line)));
  const line = record ?? file.lines.find(({ text }) => !isAscii(text)) ?? lineAt(file, 1);
  const data = { encoding, affectsRecords: record !== undefined };
  const { from, to } = offsetsOf(file, line);
  return [problem('not-utf8', file, line, data, { from, to })];
}
