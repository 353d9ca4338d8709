import { recordOf } from '../../robots/line.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { isAscii } from '../../robots/utf8.ts';
import { type LintOptions, type Problem, problem } from '../problem.ts';

export function notUtf8(file: RobotsFile, { encoding = 'utf-8' }: LintOptions): Problem[] {
  if (encoding === 'utf-8') return [];
  if (encoding !== 'windows-1252') {
    return [problem('not-utf8', lineAt(file, 1), { encoding, affectsRecords: true })];
  }
  const record = file.lines.find((line) => !isAscii(recordOf(line)));
  const line = record ?? file.lines.find(({ text }) => !isAscii(text)) ?? lineAt(file, 1);
  const data = { encoding, affectsRecords: record !== undefined };
  return [problem('not-utf8', line, data, { from: line.from, to: line.to })];
}
