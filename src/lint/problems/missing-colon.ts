import { replaceRecord } from '../../robots/edits/textEdit.ts';
import { exactField, type Field, isRuleField } from '../../robots/fields.ts';
import { type Line, parseLine, recordOf } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { missedByRecord } from '../examples.ts';
import { type Problem, problem } from '../problem.ts';

/** A name, what stands in the place of the colon, and a value. */
const PARTS = /^(user[ _]agent|[a-z]+(?:-[a-z]+)?)([ \t]*[;=：][ \t]*|[ \t]+|(?=[/*])|$)(.*)$/is;

/** Tells a record from a sentence that starts with the same word, such as "Allow all crawlers". */
function isPlausible(field: Field, value: string): boolean {
  if (value.startsWith(':') || field === 'comment') return false;
  if (value === '') return isRuleField(field);
  if (field === 'user-agent') return !value.includes(':');
  return /^(?:[/*\d]|https?:|[\w-]+=)/i.test(value) || !/[ \t:]/.test(value);
}

export function missingColon(line: Line, file: RobotsFile): Problem | null {
  if (line.field !== null) return null;
  const [, written = '', , value = ''] = PARTS.exec(recordOf(line)) ?? [];
  const name = written.replace(/[ _]/, '-');
  const field = exactField(name);
  if (field === null || !isPlausible(field, value)) return null;
  const record = value === '' ? `${name}:` : `${name}: ${value}`;
  return problem(
    'missing-colon',
    file,
    line,
    { field, googleReads: line.googleField === field && line.value === value },
    {
      example: missedByRecord(file, line, parseLine(record)),
      fix: [replaceRecord(file, line, record)],
    },
  );
}
