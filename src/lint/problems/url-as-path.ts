import { isRuleField, lowerAscii } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { missedByRule } from '../examples.ts';
import { type LintOptions, type Problem, problem } from '../problem.ts';
import { replaceValue, valueRange } from '../records.ts';

const WITH_SCHEME = /^https?:\/\/([^/?]*)(.*)$/is;
const WITHOUT_SCHEME =
  /^(?:\/\/(?=www\.))?(www\.[\w-]+\.[\w.-]+|[\w.-]+\.(?:com|org|net|gov|edu))((?:[/?].*)?)$/is;

const bareHost = (host: string): string => lowerAscii(host).replace(/^(?:https?:\/\/)?(?:www\.)?/, '');

export function urlAsPath(line: Line, file: RobotsFile, { origin }: LintOptions): Problem | null {
  if (!isRuleField(line.field)) return null;
  const [, host, rest = ''] = WITH_SCHEME.exec(line.value) ?? WITHOUT_SCHEME.exec(line.value) ?? [];
  if (host === undefined) return null;
  const path = rest.startsWith('/') ? rest : `/${rest}`;
  const isOtherHost = !!origin && bareHost(origin) !== bareHost(host);
  // A bare host is nearly always another one, and its path would close this whole site.
  const isClear = !isOtherHost && !(line.field === 'disallow' && matchesAll(path));
  return problem(
    'url-as-path',
    line,
    { path, host, isOtherHost },
    {
      ...valueRange(line),
      example: isClear ? missedByRule(file, line, line.field, path) : null,
      fix: isClear ? replaceValue(line, path) : null,
    },
  );
}
