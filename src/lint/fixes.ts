import { applyEdits, type TextEdit } from '../robots/edits/textEdit.ts';
import type { Line } from '../robots/line.ts';
import { offsetsOf } from '../robots/offsets.ts';
import type { RobotsFile } from '../robots/parse.ts';
import type { Problem } from './problem.ts';

/** The fixes of problems of one id as one change. Such fixes never overlap, but several may be the same. */
export function combinedFix(problems: readonly Problem[]): TextEdit[] {
  const edits = problems.flatMap(({ fix }) => fix ?? []);
  return [...new Map(edits.map((edit) => [`${edit.from} ${edit.to} ${edit.insert}`, edit])).values()];
}

/** The text of a line after a problem's fix; null when the fix reaches past the line. */
export function fixedText(file: RobotsFile, line: Line, { fix }: Pick<Problem, 'fix'>): string | null {
  const { from: start, to: end } = offsetsOf(file, line);
  if (!fix || fix.some(({ from, to }) => from < start || to > end)) return null;
  return applyEdits(
    line.text,
    fix.map(({ from, to, insert }) => ({ from: from - start, to: to - start, insert })),
  );
}
