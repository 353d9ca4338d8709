import { safeUrl } from '../../robots/edits/values.ts';
import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { listedPatterns } from '../meantPaths.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  value: string;
  isList: boolean;
};

const STARTS_PATTERN = /^(?:\/|\*\.)/;

function meantPatterns(value: string): string[] | null {
  const words = value.split(/[ \t]+/);
  const [first = '', second = ''] = words;
  if (words.length === 2 && first === '/' && /^\w/.test(second)) return [first + second];
  const listed = words.map((word) => word.replace(/[,;]$/, ''));
  if (listed.every((word) => STARTS_PATTERN.test(word) && !word.startsWith('//') && !matchesAll(word))) {
    return listed;
  }
  return listedPatterns(value) ?? (isOnePath(words) ? [safeUrl(value)] : null);
}

/** `/media library/` goes on after its space. `/search internal`, `/a/ b/` or `/a (old)` may hold a remark or a list. */
function isOnePath(words: readonly string[]): boolean {
  const [first = '', ...others] = words;
  const goesOn = first.includes('?') || /\/|.\.[a-z\d]{2,5}[$*]?$/i.test(others.at(-1) ?? '');
  const hasEnded = (word: string): boolean => /[/,;$]$|\.[a-z]{2,5}$|^(?:and|or)$/.test(word);
  return (
    goesOn &&
    !matchesAll(first) &&
    !words.slice(0, -1).some(hasEnded) &&
    !others.some((word) => STARTS_PATTERN.test(word))
  );
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  // The form escapes a typed space, but one that is a whole segment, or follows a comma, can be the gap in a list.
  const gap = listedPatterns(line.value) ? /([,;])%20/g : /(\/)%20(?=\/.)/g;
  const value = line.value.replace(gap, '$1 ');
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
