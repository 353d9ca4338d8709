import type { TextEdit } from '../robots/edits/textEdit.ts';
import type { Problem } from './problem.ts';

/** The fixes of problems of one id as one change. Such fixes never overlap, but several may be the same. */
export function combinedFix(problems: readonly Problem[]): TextEdit[] {
  const edits = problems.flatMap(({ fix }) => fix ?? []);
  return [...new Map(edits.map((edit) => [`${edit.from} ${edit.to} ${edit.insert}`, edit])).values()];
}
