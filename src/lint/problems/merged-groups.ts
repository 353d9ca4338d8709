import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { insertAfter } from '../../robots/edits/textEdit.ts';
import { FILE_FIELDS, lowerAscii } from '../../robots/fields.ts';
import { type Group, groupsOf } from '../../robots/groups.ts';
import { hasRecord, isBlank, type Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { blockedBy, samplePath } from '../examples.ts';
import { type Example, type Problem, problem } from '../problem.ts';
import { closerWithout, readersOf } from '../readers.ts';
import { meantField } from './misspelt-field.ts';

const RULES_TRIED = 20;
const COMMENTED_RULE = /^\s*#+\s*(?:dis)?allow\s*:/i;

/** Whether what stands between two `User-agent` lines shows that the second was meant to start a group. */
function looksLikeBreak(file: RobotsFile, above: Line, below: Line): boolean {
  const gap = file.lines.slice(above.number, below.number - 1);
  // A broken line has its own problem, and mending that may part the groups.
  if (gap.some((line) => line.field === null && hasRecord(line) && !isUnknownRecord(line))) return false;
  if (gap.some((line) => hasRecord(line) || COMMENTED_RULE.test(line.text))) return true;
  const isDoubleSpaced = isBlank(file.lines[below.number] ?? below);
  return above.value === ANY_AGENT && gap.some(isBlank) && !isDoubleSpaced;
}

function isUnknownRecord(line: Line): boolean {
  return line.hasColon && line.googleField === null && meantField(line.name) === null;
}

/** A URL that the group's rules close to the agents of its earlier part. */
function closedTo(file: RobotsFile, rules: readonly Line[], agents: readonly Line[]): [Line, Example] | null {
  for (const rule of rules) {
    const example = blockedBy(file, rule, readersOf(file, agents), samplePath(rule.value));
    if (example) return [rule, example];
  }
  return null;
}

function* breaksIn(file: RobotsFile, group: Group): Generator<Problem> {
  const rules = group.rules
    .filter(({ field, value }) => field === 'disallow' && value !== '')
    .slice(0, RULES_TRIED);
  const lastMention = new Map(group.agents.map(({ value, number }) => [lowerAscii(value), number]));
  let partFrom = 0;
  for (const [index, below] of group.agents.entries()) {
    const above = group.agents[index - 1];
    if (!above || !looksLikeBreak(file, above, below)) continue;
    const part = group.agents
      .slice(partFrom, index)
      .filter(({ value }) => (lastMention.get(lowerAscii(value)) as number) < below.number);
    partFrom = index;
    const [rule, example] = closedTo(file, rules, part) ?? [];
    if (!rule || !example) continue;

    const last = file.lines
      .slice(above.number - 1, below.number - 1)
      .findLast((line) => hasRecord(line) && !FILE_FIELDS.has(line.field)) as Line;
    const own = part.find(({ value }) => crawlerFor(value).token === example.agent);
    const agentLine = (own ?? part.find(({ value }) => value === ANY_AGENT) ?? above).number;
    const blocksEverything = matchesAll(rule.value) && group.rules.every(({ field }) => field === 'disallow');
    // Sharing the rules of `*` is what the crawler would do with no group at all, and parting would free it.
    const isBenign = !blocksEverything && (lastMention.get(ANY_AGENT) ?? 0) >= below.number;
    yield problem(
      'merged-groups',
      below,
      { agentLine, ruleLine: rule.number, blocksEverything },
      isBenign
        ? { example, severity: 'note' }
        : { example, fix: [insertAfter(last, [closerWithout(file, group, part)])] },
    );
  }
}

export function* mergedGroups(file: RobotsFile): Generator<Problem> {
  for (const group of groupsOf(file, 'standard')) yield* breaksIn(file, group);
}
