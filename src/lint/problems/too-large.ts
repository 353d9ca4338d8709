import { isRuleField } from '../../robots/fields.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { LAST_LINE, lineAt, type RobotsFile } from '../../robots/parse.ts';
import { cutoffOf, isNearLimit, sizeOf } from '../../robots/size.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import type { Run } from '../run.ts';

type Data = {
  bytes: number;
  isOver: boolean;
  unreadRules: number;
};

const RULES_TRIED = 50;

/** The rules among the lines that are not parsed one by one. */
function rulesInRest({ lines }: RobotsFile): number {
  return lines[LAST_LINE - 1]?.text.match(/^[ \t]*(?:dis)?allow[ \t]*:/gim)?.length ?? 0;
}

function find(run: Run): Found<Data>[] {
  const { file } = run;
  const bytes = sizeOf(file);
  if (!isNearLimit(file)) return [];
  const cutoff = cutoffOf(file);
  if (!cutoff) {
    const last = file.lines.findLast(({ text }) => text !== '') ?? lineAt(file, 1);
    const data = { bytes, isOver: false, unreadRules: 0 };
    const { from, to } = offsetsOf(file, last);
    return [problem(file, last, data, { severity: 'warning', from, to })];
  }
  const { line, readText } = cutoff;
  const { from, to } = offsetsOf(file, line);
  const firstUnread = readText === line.text ? line.number : line.number - 1;
  const unread = file.lines.slice(firstUnread).filter(({ field }) => isRuleField(field));
  const examples = unread
    .slice(0, RULES_TRIED)
    .map((rule) => missedByRule(run, rule, rule.field, rule.value));
  return [
    problem(
      file,
      line,
      { bytes, isOver: true, unreadRules: unread.length + rulesInRest(file) },
      { from: from + readText.length, to, example: examples.find(Boolean) ?? null },
    ),
  ];
}

export const tooLarge = defineCheck({ id: 'too-large', severity: 'error', needs: 'file', find });
