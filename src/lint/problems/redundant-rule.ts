import { redundantRules } from '../../crawlers/redundancy.ts';
import { rulesUnderPolicy } from '../../editing/marks.ts';
import { removeRecord } from '../../robots/edits/textEdit.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { type Problem, problem } from '../problem.ts';

/** An `Allow` with nothing to reopen is redundant too, but people write those to be explicit. */
export function* redundantRule(file: RobotsFile): Generator<Problem> {
  for (const { line: number, by, reason } of redundantRules(file)) {
    const line = lineAt(file, number);
    if (by === null || reason === 'no-effect' || line.value === '' || rulesUnderPolicy(file).has(number))
      continue;
    yield problem(
      'redundant-rule',
      file,
      line,
      { value: line.value, reason, byLine: by },
      { fix: [removeRecord(file, line)] },
    );
  }
}
