import { isRuleField } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import { replaceValue } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  syntax: string;
};

// URLs do hold brackets, bars and pluses (`filter[size]`, `/lost+found`), so only unmistakable syntax counts.
const CLASS =
  /(?:\[(?:\^[^[\]]+|[^[\]]{0,20}(?:\d-\d|(?<![a-z]{2}-)\ba-z|A-Z)[^[\]]{0,20})\]|\\[dw])(?:[+*]|\{\d+(?:,\d*)?\})?/;
const CHOICE = /\((?:\?:)?([^()|]+(?:\|[^()|]+)+)\)/;
const ESCAPE = /\\[.?/&=+-]/;
/** `/.*` and `/.*.swp` are how dot files are blocked, and `/index.*` is a name with any extension. */
const ANY_RUN = /(?<=[/?=])\.[*+](?=[\w?=\\]|\/.)|(?<=[?=]|\w\/)\.[*+]\$?$|(?<=\w\/)\.\+|\(\.[*+]\)/;
const START = /^\^(?=\/)/;
/** URLs do hold `$` at the start of a name (`/$metadata`, `/*$edit`), but hardly at its end. */
const EARLY_END = /(?<=[\w/])\$(?=[/?$])|(?<=\*\.\w{1,8})\$(?=\W)/;

const SYNTAX = new RegExp(
  [START, CLASS, CHOICE, ESCAPE, ANY_RUN, EARLY_END].map(({ source }) => source).join('|'),
);
/** What is left of a regular expression when the rest has been translated. */
const LEFTOVER = /[\\^()|{}]|[\]*]\+/;

const MOST_CHOICES = 100;

const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern, 'g');

/**
 * The same patterns in robots.txt's own terms, but for classes, which it cannot express. Once a value is known
 * for a regular expression, every `.*` in it is a wildcard.
 */
function translate(value: string): string[] {
  const plain = value
    .replace(START, '')
    .replace(/\(\.[*+]\)|(?<!\\)\.[*+]/g, '*')
    .replace(everywhere(ESCAPE), (escape) => escape.slice(1))
    .replace(/(?<=[^$])\*\$?$/, '');
  const choices = CHOICE.exec(plain)?.[1]?.split('|');
  return choices?.slice(0, MOST_CHOICES + 1).map((choice) => plain.replace(CHOICE, () => choice)) ?? [plain];
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  const found = isRuleField(line.field) ? SYNTAX.exec(line.value) : null;
  if (!found) return null;
  const meant = translate(line.value);
  const instance = (meant[0] as string).replace(everywhere(CLASS), (set) =>
    /^\\d|^\[[^^]*\d-/.test(set) ? (/\d/.exec(set)?.[0] ?? '1') : set.startsWith('[A-Z') ? 'A' : 'a',
  );
  const isExact =
    meant.length <= MOST_CHOICES &&
    !/\)[?*+]/.test(line.value) &&
    meant.every((pattern) => !SYNTAX.test(pattern) && !LEFTOVER.test(pattern) && !matchesAll(pattern));
  const from = offsetsOf(file, line).valueFrom + found.index;
  return problem(
    file,
    line,
    { syntax: found[0] },
    {
      from,
      to: from + found[0].length,
      example: SYNTAX.test(instance) ? null : missedByRule(run, line, line.field, instance),
      fix: isExact ? replaceValue(file, line, ...meant) : null,
    },
  );
}

export const regexInPath = defineCheck({ id: 'regex-in-path', severity: 'warning', needs: 'line', find });
