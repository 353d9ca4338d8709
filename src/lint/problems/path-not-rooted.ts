import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { kindOfStart } from '../hosts.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

interface Data {
  value: string;
  meant: string | null;
}

const NOT_A_PATH = /^(?:all|any|everything|none|nothing|no|yes|true|false|\$|[.-]*)$/i;
/** An extension or a parameter is meant wherever it stands. */
const ANYWHERE = /^(?:\.\w+(?:\.\w+)?[$*]?$|[?&]|[\w-]+=)/;

function meantPattern(value: string, isPath: (bare: string) => boolean): string | null {
  const bare = value.replace(/^(?:[:^"'“‘<]|\.+(?=\/))+[ \t]*|["'”’>]$/g, '');
  if (NOT_A_PATH.test(bare) || !isPath(bare)) return null;
  const path = bare.startsWith('\\') ? bare.replace(/\\\/?/g, '/') : bare;
  if (/^[/*]/.test(path)) return matchesAll(path) ? null : path;
  return ANYWHERE.test(path) ? `/*${path}` : `/${path}`;
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file, origin } = run;
  if (!isRuleField(line.field) || /^(?:[/*]|$)/.test(line.value)) return null;
  // With its anchor, the line is a regular expression, and has that problem.
  if (line.value.startsWith('^/')) return null;
  const meant = meantPattern(line.value, (bare) => kindOfStart(bare, file, origin) === 'path');
  return problem(
    file,
    line,
    { value: line.value, meant },
    {
      ...valueRange(file, line),
      example: meant === null ? null : missedByRule(run, line, line.field, meant),
      fix: meant === null ? null : replaceValue(file, line, meant),
    },
  );
}

export const pathNotRooted = defineCheck({ id: 'path-not-rooted', severity: 'error', needs: 'line', find });
