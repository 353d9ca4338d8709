import { smallestEdit, type TextEdit } from '../robots/edits/textEdit.ts';
import type { Line } from '../robots/line.ts';
import { offsetsOf } from '../robots/offsets.ts';
import type { RobotsFile } from '../robots/parse.ts';

export function valueRange(file: RobotsFile, line: Line): { from: number; to: number } {
  const { valueFrom } = offsetsOf(file, line);
  return { from: valueFrom, to: valueFrom + line.value.length };
}

/** Another record of the line's field, with the line's indent and spacing. */
export function siblingOf(line: Line, value: string): string {
  return line.text.slice(0, line.valueAt).replace('\ufeff', '') + value;
}

/** Gives a line the first value, and each further value a line of its own. */
export function replaceValue(file: RobotsFile, line: Line, ...values: readonly string[]): TextEdit[] {
  const texts = [...new Set(values)].map((value, index) => (index === 0 ? value : siblingOf(line, value)));
  return [smallestEdit(line.value, texts.join('\n'), offsetsOf(file, line).valueFrom)];
}
