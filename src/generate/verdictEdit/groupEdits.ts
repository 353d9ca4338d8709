import { closerFor } from '../../robots/edits/closer.ts';
import { FILE_FIELDS, isRuleField } from '../../robots/fields.ts';
import { agentsIn, type Group, groupsOf } from '../../robots/groups.ts';
import { hasRecord, isBlank, isRule, type Line } from '../../robots/line.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { READING_IDS, READINGS, type ReadingId } from '../../robots/readings.ts';
import type { Draft } from './draft.ts';
import { headedAgents, headingOf } from './headings.ts';

const isAgent = (line: Line): boolean => line.googleField === 'user-agent';

/** A group's rules, and its other records such as `Crawl-delay`. */
export function bodyOf(file: RobotsFile, group: Group, readingId: ReadingId): Line[] {
  const lastAgent = group.agents.at(-1)?.number ?? 0;
  const body: Line[] = [];
  // What follows a misspelt `User-agent` line was meant for that crawler: only its rules have an effect here.
  let isOwn = true;
  for (let number = group.agents[0]?.number ?? 1; number <= file.lines.length; number++) {
    const line = lineAt(file, number);
    const field = READINGS[readingId].fieldOf(line) ?? line.field;
    if (field === 'user-agent' && number > lastAgent) break;
    if (isAgent(line)) isOwn = number <= lastAgent;
    else if (field !== null && !FILE_FIELDS.has(field) && (isOwn || isRule(line))) body.push(line);
  }
  return body;
}

/** The line after which a group takes more rules. */
export function endOf(file: RobotsFile, group: Group, readingId: ReadingId): Line {
  const lastAgent = group.agents.at(-1) as Line;
  const last =
    group.rules.findLast((line) => line.field !== null) ??
    group.rules.at(-1) ??
    bodyOf(file, group, readingId).at(-1);
  return last && last.number > lastAgent.number ? last : lastAgent;
}

/** Adds rules after some lines and removes others. A group that loses its last rule gets an empty one, to stay apart. */
export function changeRules(
  draft: Draft,
  added: ReadonlyMap<number, readonly string[]>,
  removed: ReadonlySet<number>,
): void {
  const { file } = draft;
  for (const [number, records] of added) {
    const indent = /^[ \t]*/.exec(lineAt(file, number).text)?.[0] ?? '';
    draft.insertAfter(
      number,
      records.map((record) => indent + record),
    );
  }
  const refilled = new Set(added.keys());
  for (const group of READING_IDS.flatMap((reading) => groupsOf(file, reading))) {
    const last = group.rules.at(-1);
    if (!last || !group.rules.every(({ number }) => removed.has(number) && !refilled.has(number))) continue;
    // An empty rule is only ever in the way as Yandex's `Allow: /`.
    const closer = last.value === '' ? 'Allow:' : closerFor(file, agentsIn(group), last.number);
    draft.insertAfter(last.number, [closer]);
    refilled.add(last.number);
  }
  for (const number of removed) draft.removeRecord(lineAt(file, number));
}

/** After the last group that has rules, since one that has none would merge with whatever follows it. */
function placeForGroup({ lines }: RobotsFile): number {
  const lastRule = lines.findLastIndex((line) => isRuleField(line.field)) + 1;
  const nextAgent = lines.findIndex((line, index) => index >= lastRule && isAgent(line));
  const between = lines.slice(lastRule, nextAgent < 0 ? lines.length : nextAgent);
  const ownRecords = between.findLastIndex((line) => hasRecord(line) && !FILE_FIELDS.has(line.field)) + 1;
  const blank = between.findIndex((line, index) => index >= ownRecords && isBlank(line));
  if (blank >= 0) return lastRule + blank;
  // A comment just above a group belongs to that group.
  return lastRule + (nextAgent < 0 ? between.length : between.findLastIndex(hasRecord) + 1);
}

/** Adds a paragraph, which must hold a rule. */
export function addGroup(draft: Draft, lines: readonly string[]): void {
  const place = placeForGroup(draft.file);
  if (place > 0) draft.insertAfter(place, ['', ...lines]);
  else draft.insertAfter(0, draft.file.text === '' ? lines : [...lines, '']);
  draft.commit();
}

/** Takes away the blank line that set a removed group apart. */
function closeGap(draft: Draft, group: Group, last: Line): void {
  const { lines } = draft.file;
  const heading = headingOf(draft.file, group);
  const after = lines[last.number];
  if (!heading && after && !isBlank(after)) return;
  const before = lines.slice(0, last.number).findLast((line) => !draft.isRemoved(line));
  const gap = before ?? (after === lines.at(-1) ? undefined : after);
  if (gap && isBlank(gap)) draft.removeLine(gap);
}

/** Removes `User-agent` lines, a heading left with none, and the records that would pass to the group above. */
export function removeAgentLines(draft: Draft, removed: ReadonlyMap<Line, ReadingId>): void {
  const { file } = draft;
  const numbers = new Set([...removed.keys()].map((line) => line.number));
  for (const line of removed.keys()) draft.removeRecord(line);
  const emptied = new Map<number, [Group, Line]>();
  for (const reading of new Set(removed.values())) {
    for (const group of groupsOf(file, reading)) {
      for (const { heading, agents } of headedAgents(file, group)) {
        if (agents.every((line) => numbers.has(line.number))) draft.removeLine(heading);
      }
      const [first] = group.agents;
      if (!first || !numbers.has(first.number)) continue;
      const firstKept = group.agents.find((line) => !numbers.has(line.number))?.number ?? Infinity;
      const orphans = bodyOf(file, group, reading).filter((line) => line.number < firstKept);
      for (const line of orphans) draft.removeRecord(line);
      if (firstKept === Infinity)
        emptied.set(first.number, [group, orphans.at(-1) ?? (group.agents.at(-1) as Line)]);
    }
  }
  for (const [, [group, last]] of [...emptied].sort(([a], [b]) => a - b)) closeGap(draft, group, last);
  draft.commit();
}
