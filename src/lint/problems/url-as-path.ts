import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { missedByRule } from '../examples.ts';
import { bareHost, kindOfStart } from '../hosts.ts';
import { type LintOptions, type Problem, problem } from '../problem.ts';
import { replaceValue, valueRange } from '../records.ts';

const WITH_SCHEME = /^https?:\/\/([^/?]*)(.*)$/is;
const WITHOUT_SCHEME = /^([^/?]*)(.*)$/s;

function partsOf(value: string, file: RobotsFile, origin: string | undefined): string[] | null {
  // `//admin` is a path with a slash too many.
  const bare = value.replace(/^\/\/(?=www\.)/i, '');
  return (
    WITH_SCHEME.exec(value) ?? (kindOfStart(bare, file, origin) === 'host' ? WITHOUT_SCHEME.exec(bare) : null)
  );
}

export function urlAsPath(line: Line, file: RobotsFile, { origin }: LintOptions): Problem | null {
  if (!isRuleField(line.field) || /^(?:\*|\/[^/])/.test(line.value)) return null;
  const [, host, rest = ''] = partsOf(line.value, file, origin) ?? [];
  if (host === undefined) return null;
  const path = rest.startsWith('/') ? rest : `/${rest}`;
  const isOtherHost = !!origin && bareHost(origin) !== bareHost(host);
  // A bare host is nearly always another one, and its path would close this whole site.
  const isClear = !isOtherHost && !(line.field === 'disallow' && matchesAll(path));
  return problem(
    'url-as-path',
    file,
    line,
    { path, host, isOtherHost },
    {
      ...valueRange(file, line),
      example: isClear ? missedByRule(file, line, line.field, path) : null,
      fix: isClear ? replaceValue(file, line, path) : null,
    },
  );
}
