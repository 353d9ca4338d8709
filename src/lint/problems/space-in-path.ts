import { safeUrl } from '../../robots/edits/values.ts';
import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

interface Data {
  value: string;
  isList: boolean;
}

const STARTS_PATTERN = /^(?:\/|\*\.)/;

function meantPatterns(value: string): string[] | null {
  const words = value.split(/[ \t]+/);
  const [first = '', second = ''] = words;
  if (words.length === 2 && first === '/' && /^\w/.test(second)) return [first + second];
  const listed = words.map((word) => word.replace(/[,;]$/, ''));
  if (listed.every((word) => STARTS_PATTERN.test(word) && !word.startsWith('//') && !matchesAll(word))) {
    return listed;
  }
  // With a second path among the words, a whole one before them or none, it is anyone's guess.
  const isUnclear =
    matchesAll(first) || first.endsWith('/') || words.slice(1).some((word) => STARTS_PATTERN.test(word));
  return isUnclear ? null : [safeUrl(value)];
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  // The form escapes a typed space, but one that is a whole segment is still the gap in a list.
  const value = line.value.replace(/\/%20\/(?=.)/g, '/ /');
  if (!isRuleField(line.field) || !/[ \t]/.test(value)) return null;
  const meant = meantPatterns(value);
  return problem(
    file,
    line,
    { value: line.value, isList: meant !== null && meant.length > 1 },
    {
      ...valueRange(file, line),
      example: missedByRule(run, line, line.field, meant?.[0] ?? ''),
      fix: meant && replaceValue(file, line, ...meant),
    },
  );
}

export const spaceInPath = defineCheck({ id: 'space-in-path', severity: 'warning', needs: 'line', find });
