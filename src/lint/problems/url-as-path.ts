import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { bareHost, kindOfStart, ownHost } from '../hosts.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  path: string;
  host: string;
  isOtherHost: boolean;
};

const WITH_SCHEME = /^https?:\/\/([^/?]*)(.*)$/is;
const WITHOUT_SCHEME = /^([^/?]*)(.*)$/s;

function partsOf(value: string, file: RobotsFile, origin: string | undefined): string[] | null {
  // `//admin` is a path with a slash too many.
  const bare = value.replace(/^\/\/(?=www\.)/i, '');
  return (
    WITH_SCHEME.exec(value) ?? (kindOfStart(bare, file, origin) === 'host' ? WITHOUT_SCHEME.exec(bare) : null)
  );
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file, origin } = run;
  if (!isRuleField(line.field) || /^(?:\*|\/[^/])/.test(line.value)) return null;
  const [, host, rest = ''] = partsOf(line.value, file, origin) ?? [];
  if (host === undefined) return null;
  const path = rest.startsWith('/') ? rest : `/${rest}`;
  const isOtherHost = (ownHost(file, origin) ?? bareHost(host)) !== bareHost(host);
  // A bare host is nearly always another one, and its path would close this whole site.
  const isClear = !isOtherHost && !(line.field === 'disallow' && matchesAll(path));
  return problem(
    file,
    line,
    { path, host, isOtherHost },
    {
      ...valueRange(file, line),
      example: isClear ? missedByRule(run, line, line.field, path) : null,
      fix: isClear ? replaceValue(file, line, path) : null,
    },
  );
}

export const urlAsPath = defineCheck({ id: 'url-as-path', severity: 'error', needs: 'line', find });
