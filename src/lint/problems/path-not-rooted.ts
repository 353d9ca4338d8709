import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { kindOfStart } from '../hosts.ts';
import { listedPatterns, rooted } from '../meantPaths.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  value: string;
  meant: string | null;
};

const NOT_A_PATH = /^(?:all|any|everything|none|nothing|no|yes|true|false|\$|[.-]*)$/i;

function meantPatterns(value: string, isPath: (bare: string) => boolean): string[] | null {
  const bare = value.replace(/^(?:[:^"'“‘<]|\.+(?=\/))+[ \t]*|["'”’>]$/g, '');
  if (NOT_A_PATH.test(bare) || !isPath(bare)) return null;
  const path = bare.startsWith('\\') ? bare.replace(/\\\/?/g, '/') : bare;
  // A slash before the first of several names would leave a rule that still matches nothing, but looks right.
  if (/^[^/*?=]*[,;|]/.test(path)) return listedPatterns(path);
  return matchesAll(path) ? null : [rooted(path)];
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file, origin } = run;
  if (!isRuleField(line.field) || /^(?:[/*]|$)/.test(line.value)) return null;
  // With its anchor, the line is a regular expression, and has that problem.
  if (line.value.startsWith('^/')) return null;
  const patterns = meantPatterns(line.value, (bare) => kindOfStart(bare, file, origin) === 'path');
  const meant = patterns?.[0] ?? null;
  return problem(
    file,
    line,
    { value: line.value, meant },
    {
      ...valueRange(file, line),
      example: meant === null ? null : missedByRule(run, line, line.field, meant),
      fix: patterns && replaceValue(file, line, ...patterns),
    },
  );
}

export const pathNotRooted = defineCheck({ id: 'path-not-rooted', severity: 'error', needs: 'line', find });
