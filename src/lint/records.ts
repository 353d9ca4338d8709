import { smallestEdit, type TextEdit } from '../robots/edits/textEdit.ts';
import type { Field } from '../robots/fields.ts';
import type { Line } from '../robots/line.ts';

/** A line as written, without its indent, its comment or the ASCII white space before that. */
export function recordOf(line: Line): string {
  if (line.value === '' && !line.hasColon) return line.name;
  const to = line.value === '' ? line.text.indexOf(':') + 1 : line.valueFrom - line.from + line.value.length;
  return line.text.slice(line.nameFrom - line.from, to);
}

export function isRuleField(field: Field | null): field is 'allow' | 'disallow' {
  return field === 'allow' || field === 'disallow';
}

/** Whether a pattern matches every URL. */
export function matchesAll(value: string): boolean {
  return /^(?:\*|\*?\/\*?|(?:\*?\/)?\*\$)$/.test(value.includes('**') ? value.replace(/\*+/g, '*') : value);
}

export function valueRange(line: Line): { from: number; to: number } {
  return { from: line.valueFrom, to: line.valueFrom + line.value.length };
}

/** Another record of the line's field, with the line's indent and spacing. */
export function siblingOf(line: Line, value: string): string {
  return line.text.slice(0, line.valueFrom - line.from).replace('\ufeff', '') + value;
}

/** Gives a line the first value, and each further value a line of its own. */
export function replaceValue(line: Line, ...values: readonly string[]): TextEdit[] {
  const texts = values.map((value, index) => (index === 0 ? value : siblingOf(line, value)));
  return [smallestEdit(line.value, texts.join('\n'), line.valueFrom)];
}
