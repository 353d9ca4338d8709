import { smallestEdit } from '../../robots/edits/textEdit.ts';
import { FIELD_NAMES, type Field } from '../../robots/fields.ts';
import { type Line, parseLine } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRecord } from '../examples.ts';
import type { Run } from '../run.ts';
import { isWithinSlips, skeleton } from '../spelling.ts';

type Data = {
  written: string;
  field: Field;
  googleReads: boolean;
};

/** Short names, such as `Host`, are one slip away from too many words. */
const CANDIDATES: readonly Field[] = [
  'user-agent',
  'disallow',
  'allow',
  'sitemap',
  'crawl-delay',
  'content-signal',
  'content-usage',
  'clean-param',
  'request-rate',
  'visit-time',
];

const SKELETONS = CANDIDATES.map((field) => [field, skeleton(field)] as const);

/** The field that a name is a slip for, if any. */
export function meantField(name: string): Field | null {
  const written = skeleton(name);
  const isSlipFor = (spelling: string): boolean =>
    isWithinSlips(written, spelling, spelling.length > 6 ? 2 : 1) || written === `${spelling}ed`;
  return SKELETONS.find(([, spelling]) => isSlipFor(spelling))?.[0] ?? null;
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  // `// Disallow: /a` and the like are meant as comments, and must not be brought to life.
  if (line.field !== null || /^(?:\/\/|;|<!--|\/\*)/.test(line.name)) return null;
  if (!line.hasColon && !/^[/*]\S*$/.test(line.value) && line.googleField === null) return null;
  const meant = meantField(line.name);
  const field = meant ?? line.googleField;
  if (field === null) return null;
  const record = `${FIELD_NAMES[field]}: ${line.value}`;
  const rename = smallestEdit(
    line.name,
    FIELD_NAMES[field] + (line.hasColon ? '' : ':'),
    offsetsOf(file, line).nameFrom,
  );
  return problem(
    file,
    line,
    { written: line.name, field, googleReads: line.googleField === field },
    {
      to: offsetsOf(file, line).nameFrom + line.name.length,
      example: meant && missedByRecord(run, line, parseLine(record)),
      // A name that only starts like a field, such as `Disallow-Training`, may mean something else.
      fix: meant && [rename],
    },
  );
}

export const misspeltField = defineCheck({ id: 'misspelt-field', severity: 'error', needs: 'line', find });
