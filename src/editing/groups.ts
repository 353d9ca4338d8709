import { cached } from '../robots/cached.ts';
import { FILE_FIELDS, lowerAscii } from '../robots/fields.ts';
import { agentsIn } from '../robots/groups.ts';
import { commentOf, isBlank, isCommentLine, type Line } from '../robots/line.ts';
import { offsetsOf } from '../robots/offsets.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { READING_IDS, type ReadingId } from '../robots/readings.ts';
import type { Draft } from './draft.ts';
import { emptyRuleFor, emptyRulesWithout } from './emptyRule.ts';
import {
  type GroupLayout,
  hasHeading,
  headedAgents,
  isGroupRecord,
  layoutAt,
  layoutsOf,
  linesOf,
  placeForGroup,
} from './layout.ts';
import { isCopy, isMarked, isPaused, isPausedAgent, paused } from './marks.ts';
import { changesMore } from './refusal.ts';

// The operations on groups. They take lines and layouts of `draft.file`, and all but `dropRecord` commit.

export const agentRecord = (agent: string): string => `User-agent: ${agent}`;

export const ruleRecord = (allow: boolean, pattern: string): string =>
  `${allow ? 'Allow' : 'Disallow'}: ${pattern}`;

/** The user's comment on a record stays. The AI policy's goes with it. */
export function dropRecord(draft: Draft, line: Line): void {
  if (draft.isRemoved(line) || isMarked(line) || isCopy(line) || isPaused(line)) draft.removeLine(line);
  else draft.removeRecord(line);
}

/** What a group needs before another may follow it: an empty rule, unless it has one that every crawler reads. */
function endingFor(file: RobotsFile, group: GroupLayout): string[] {
  return group.rules.some(({ field }) => field !== null) ? [] : [emptyRuleFor(file, agentsIn(group))];
}

/** Whether a group's only rule is an empty one that no verdict depends on. */
export function hasPlaceholder(file: RobotsFile, group: GroupLayout): boolean {
  const [rule, another] = group.rules;
  if (another || rule?.value !== '') return false;
  return rule.field === 'allow' || emptyRuleFor(file, agentsIn(group)) === 'Disallow:';
}

export interface RuleChanges {
  readonly add?: ReadonlyMap<GroupLayout, readonly string[]>;
  readonly remove?: readonly Line[];
  /** Rules that become comments, which the AI policy can turn back into rules. */
  readonly pause?: readonly Line[];
}

/**
 * Adds lines after groups' rules, and takes others out. An empty rule gives way to real ones, and takes the place
 * of a group's last, without which the group would merge with the next:
 *
 *     User-agent: a      add /x to a       User-agent: a
 *     Disallow:          remove /y         Disallow: /x
 *     User-agent: b      ──────────▶       User-agent: b
 *     Disallow: /y                         Disallow:
 */
export function changeRules(draft: Draft, { add = new Map(), remove = [], pause = [] }: RuleChanges): void {
  const { file } = draft;
  const refilled = new Set<number>();
  for (const [group, texts] of add) {
    if (texts.length === 0) continue;
    const indent = /^[ \t]*/.exec(group.rulesEnd.text)?.[0] ?? '';
    draft.insertAfter(
      group.rulesEnd.number,
      texts.map((text) => indent + text),
    );
    refilled.add(group.rulesEnd.number);
    if (hasPlaceholder(file, group)) dropRecord(draft, group.rulesEnd);
  }
  for (const line of remove) dropRecord(draft, line);
  for (const line of pause) draft.replaceLine(line, paused(line));

  const going = new Set([...remove, ...pause].map(({ number }) => number));
  const isGoing = ({ number }: Line): boolean => going.has(number);
  const emptyRuleOf = emptyRulesWithout(file, isGoing);
  for (const group of going.size > 0 ? READING_IDS.flatMap((reading) => layoutsOf(file, reading)) : []) {
    const last = group.rules.at(-1);
    if (!last || !group.rules.every((rule) => isGoing(rule) && !refilled.has(rule.number))) continue;
    // An empty rule is only ever in the way as Yandex's `Allow: /`.
    const emptyRule = last.value === '' ? 'Allow:' : emptyRuleOf(agentsIn(group));
    draft.insertAfter(last.number, [emptyRule]);
    refilled.add(last.number);
  }
  draft.commit();
}

/**
 * Adds a group as a paragraph, whose lines must hold a rule: after a given group, or else where it disturbs none.
 * Returns the number of its first line.
 */
export function addGroup(draft: Draft, texts: readonly string[], after?: GroupLayout): number {
  const { file } = draft;
  const place = after?.last.number ?? placeForGroup(file);
  const gap = place === 0 ? [] : [...(after ? endingFor(file, after) : []), ''];
  draft.insertAfter(place, [...gap, ...texts, ...(place === 0 && file.text !== '' ? [''] : [])]);
  draft.commit();
  return place + gap.length + 1;
}

/** From the index of a removed line, an index further up with none but removed lines between the two. */
type Skips = Map<number, number>;

/** Takes away the blank line that set a group apart, if nothing is left of the group. */
function closeGap(draft: Draft, group: GroupLayout, skips: Skips): void {
  const { lines } = draft.file;
  const left = linesOf(draft.file, group).filter((line) => !draft.isRemoved(line));
  const after = lines[group.last.number];
  // The policy adds its groups with a blank line above, whatever stands below.
  const isAdded = hasHeading(draft.file, group);
  if (!isAdded && (left.length > 0 || (after && !isBlank(after)))) return;
  const start = (group.agents[0] as Line).number - 2;
  let above = start;
  while (above >= 0 && draft.isRemoved(lines[above] as Line)) above = skips.get(above) ?? above - 1;
  if (above < start) skips.set(start, above);
  const below = lines[(group.body.at(-1) ?? group.last).number];
  const gap = lines[above] ?? (below === lines.at(-1) ? undefined : below);
  if (gap && isBlank(gap)) draft.removeLine(gap);
}

/**
 * Removes `User-agent` lines, each with the reading by which it names a crawler. A group that is left with none
 * loses its records too, which would otherwise pass to the group above. Comments, sitemaps and unknown lines stay.
 */
export function removeAgents(draft: Draft, removed: ReadonlyMap<Line, ReadingId>): void {
  const { file } = draft;
  const numbers = new Set([...removed.keys()].map(({ number }) => number));
  const isRemoved = ({ number }: Line): boolean => numbers.has(number);
  const groups = new Set<GroupLayout>();
  for (const [line, reading] of removed) {
    dropRecord(draft, line);
    groups.add(layoutAt(file, line.number, reading) as GroupLayout);
  }
  const dropped = new Set<Line>();
  const emptied = new Map<Line, GroupLayout>();
  for (const group of [...groups].sort((a, b) => a.first.number - b.first.number)) {
    for (const { heading, agents } of headedAgents(file, group)) {
      if (agents.every(isRemoved)) draft.removeLine(heading);
    }
    const firstKept = group.agents.find((line) => !isRemoved(line))?.number ?? Infinity;
    for (const line of group.body)
      if (firstKept === Infinity || (line.number < firstKept && !isPausedAgent(line))) dropped.add(line);
    if (firstKept === Infinity) emptied.set(group.first, group);
  }
  for (const line of dropped) dropRecord(draft, line);
  // A misspelt rule that only Google reads is no part of the others' groups, and would be left with no crawler.
  for (const group of new Set([...numbers].map((number) => layoutAt(file, number) as GroupLayout))) {
    const isStranded =
      group.agents.every(isRemoved) &&
      group.rules.some((rule) => !dropped.has(rule) && !draft.isRemoved(rule));
    if (isStranded) throw changesMore(draft.original, null, offsetsOf(file, group.first).from);
  }
  const skips: Skips = new Map();
  for (const group of emptied.values()) closeGap(draft, group, skips);
  draft.commit();
}

const textsOf = (lines: readonly Line[]): string[] => lines.map(({ text }) => text.replace(/^\ufeff/, ''));

/** Adds a group's records again, below it. Returns the number of the copy's first line. */
export function copyGroup(draft: Draft, group: GroupLayout): number {
  const records = linesOf(draft.file, group).filter((line) => isGroupRecord(line));
  return addGroup(draft, [...textsOf(records), ...endingFor(draft.file, group)], group);
}

/** Swaps two neighbouring groups, with their comments. */
export function swapGroups(draft: Draft, upper: GroupLayout, lower: GroupLayout): void {
  const { file } = draft;
  const above = file.lines[upper.first.number - 2];
  const hasComments = lower.first !== lower.agents[0];
  // At the top of the file, a blank line keeps a group's comments from being taken for the file's header.
  const gap = hasComments && (!above || isCommentLine(above)) ? [''] : [];
  if (!hasComments && above?.number === 1 && isBlank(above)) draft.removeLine(above);
  draft.insertAfter(upper.last.number, [...gap, ...textsOf(linesOf(file, lower)), ...endingFor(file, lower)]);
  draft.insertAfter(lower.last.number, textsOf(linesOf(file, upper)));
  for (const line of [...linesOf(file, upper), ...linesOf(file, lower)]) draft.removeLine(line);
  draft.commit();
}

export interface Merge {
  readonly from: GroupLayout;
  readonly into: GroupLayout;
}

/**
 * Moves groups' crawlers and comments into others, which must say all that they do:
 *
 *     User-agent: a                  User-agent: a
 *     Disallow: /                    # Bees
 *                          ───▶      User-agent: b
 *     # Bees                         Disallow: /
 *     User-agent: b
 *     Disallow: /
 */
export function mergeGroups(draft: Draft, merges: readonly Merge[]): void {
  const { file } = draft;
  const namesIn = new Map<GroupLayout, Set<string>>();
  const skips: Skips = new Map();
  for (const { from, into } of merges) {
    const names = cached(namesIn, into, () => new Set(agentsIn(into).map(lowerAscii)));
    const place = (into.agents.at(-1) as Line).number;
    for (const line of linesOf(file, from).filter(({ field }) => !FILE_FIELDS.has(field))) {
      const isNewAgent = line.field === 'user-agent' && !names.has(lowerAscii(line.value));
      if (isNewAgent) names.add(lowerAscii(line.value));
      const text = isNewAgent ? line.text : isMarked(line) ? '' : commentOf(line);
      if (text !== '') draft.insertAfter(place, [text]);
      draft.removeLine(line);
    }
    closeGap(draft, from, skips);
  }
  draft.commit();
}
