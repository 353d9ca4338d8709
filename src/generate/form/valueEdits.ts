import { smallestEdit, type TextEdit } from '../../robots/edits/textEdit.ts';
import { safeUrl, safeValue } from '../../robots/edits/values.ts';
import { hasComment, type Line } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import type { RobotsFile } from '../../robots/parse.ts';

export type ValueKind = 'url' | 'plain';

/**
 * What a field should hold after the user has changed it from `old` to `typed`. Only what they inserted is made
 * safe, so that the rest of the value stays as it was written.
 */
export function acceptTyping(old: string, typed: string, kind: ValueKind): string {
  const { from, to, insert } = smallestEdit(old, typed.replace(/(?<![ \t\r\n])[ \t\r\n]+$/, ''));
  const inserted = insert.length > 1 && from === 0 ? insert.trimStart() : insert;
  return old.slice(0, from) + (kind === 'plain' ? safeValue(inserted) : safeUrl(inserted)) + old.slice(to);
}

/** Sets a line's value, which must be safe already. An emptied line keeps its record, and so its row. */
export function setValue(file: RobotsFile, line: Line, value: string): TextEdit[] {
  if (value === line.value) return [];
  const { from, nameFrom, valueFrom, commentFrom } = offsetsOf(file, line);
  if (line.value !== '') {
    const edit = smallestEdit(line.value, value, valueFrom);
    const nameTo = nameFrom + line.name.length;
    return value === '' && !line.hasColon ? [{ from: nameTo, to: nameTo, insert: ':' }, edit] : [edit];
  }
  const afterColon = from + line.text.indexOf(':') + 1;
  const hasSpace = valueFrom > afterColon;
  const at = hasSpace ? afterColon + 1 : afterColon;
  const gap = hasComment(line) && at === commentFrom ? ' ' : '';
  return [{ from: at, to: at, insert: `${hasSpace ? '' : ' '}${value}${gap}` }];
}
