import { replaceRecord } from '../../robots/edits/textEdit.ts';
import { exactField, type Field, isRuleField } from '../../robots/fields.ts';
import { type Line, parseLine, recordOf } from '../../robots/line.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRecord } from '../examples.ts';
import type { Run } from '../run.ts';

type Data = {
  field: Field;
  googleReads: boolean;
};

/** A name, what stands in the place of the colon, and a value. */
const PARTS = /^(user[ _]agent|[a-z]+(?:-[a-z]+)?)([ \t]*[;=：][ \t]*|[ \t]+|(?=[/*])|$)(.*)$/is;

/** Tells a record from a sentence that starts with the same word, such as "Allow all crawlers". */
function isPlausible(field: Field, value: string): boolean {
  if (value.startsWith(':') || field === 'comment') return false;
  if (value === '') return isRuleField(field);
  if (field === 'user-agent') return !value.includes(':');
  return /^(?:[/*\d]|https?:|[\w-]+=)/i.test(value) || !/[ \t:]/.test(value);
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  if (line.field !== null) return null;
  const [, written = '', , value = ''] = PARTS.exec(recordOf(line)) ?? [];
  const name = written.replace(/[ _]/, '-');
  const field = exactField(name);
  if (field === null || !isPlausible(field, value)) return null;
  const record = value === '' ? `${name}:` : `${name}: ${value}`;
  return problem(
    file,
    line,
    { field, googleReads: line.googleField === field && line.value === value },
    {
      example: missedByRecord(run, line, parseLine(record)),
      fix: [replaceRecord(file, line, record)],
    },
  );
}

export const missingColon = defineCheck({ id: 'missing-colon', severity: 'error', needs: 'line', find });
