import { recordOf } from '../../robots/line.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { type LintOptions, type Problem, problem } from '../problem.ts';

const NON_ASCII = /[^\0-\x7f]/;

export function notUtf8(file: RobotsFile, { encoding = 'utf-8' }: LintOptions): Problem[] {
  if (encoding === 'utf-8') return [];
  if (encoding !== 'windows-1252') {
    return [problem('not-utf8', lineAt(file, 1), { encoding, affectsRecords: true })];
  }
  const record = file.lines.find((line) => NON_ASCII.test(recordOf(line)));
  const line = record ?? file.lines.find(({ text }) => NON_ASCII.test(text)) ?? lineAt(file, 1);
  const data = { encoding, affectsRecords: record !== undefined };
  return [problem('not-utf8', line, data, { from: line.from, to: line.to })];
}
