import { cached } from '../robots/cached.ts';
import { FILE_FIELDS, isRuleField, lowerAscii } from '../robots/fields.ts';
import { firstWhere } from '../robots/firstWhere.ts';
import { type Group, groupLines, linesWhere } from '../robots/groups.ts';
import { hasRecord, isBlank, isCommentLine, isRule, type Line } from '../robots/line.ts';
import { lineAt, perFile, type RobotsFile } from '../robots/parse.ts';
import { READINGS, type ReadingId } from '../robots/readings.ts';
import { isHeading, isPaused, isPausedAgent, unpaused } from './marks.ts';

/**
 * Where a group stands in the text. This is the one definition of where a group starts and ends.
 *
 *     # Shops               first: the comments that touch a group are its own
 *     User-agent: ShopBot
 *     Disallow: /cart/      body, and rulesEnd
 *     Crawl-delay: 5        body
 *     # Asked by email      last
 *
 *     Sitemap: …            limit: it belongs to the file, wherever it stands
 *
 *     User-agent: *
 */
export interface GroupLayout extends Group {
  readonly first: Line;
  readonly last: Line;
  /** Its rules, paused ones too, and its other records such as `Crawl-delay`. */
  readonly body: readonly Line[];
  /** The line after which it takes more rules. */
  readonly rulesEnd: Line;
  /** The number of the last line before the next group's `first`, or of the file. */
  readonly limit: number;
}

const isAgent = (line: Line): boolean => line.googleField === 'user-agent';

/** Whether a line holds a known record that speaks for its group alone. */
export function isGroupRecord(line: Line, reading: ReadingId = 'google'): boolean {
  const field = READINGS[reading].fieldOf(line) ?? line.field;
  return field !== null && !FILE_FIELDS.has(field);
}

const mayBeGroupRecord = (line: Line): boolean => hasRecord(line) && !FILE_FIELDS.has(line.field);

/** The first of the comment lines that stand straight above a line; the line itself when there are none. */
export function firstCommentAbove(file: RobotsFile, line: Line): Line {
  const isComment = (above: Line | undefined): boolean => isCommentLine(above) && !isPaused(above as Line);
  let { number } = line;
  while (isComment(file.lines[number - 2])) number--;
  return lineAt(file, number);
}

/** A group's first `User-agent` line, counting those that the AI policy paused. */
function firstAgentOf({ lines }: RobotsFile, { agents }: Group): Line {
  let first = agents[0] as Line;
  for (let index = first.number - 2; index >= 0 && !isGroupRecord(lines[index] as Line); index--) {
    if (isPausedAgent(lines[index] as Line)) first = lines[index] as Line;
  }
  return first;
}

/** Comments that open the file are its header, and no group's, unless they name the crawler below them. */
function firstLineOf(file: RobotsFile, group: Group): Line {
  const agent = firstAgentOf(file, group);
  const first = firstCommentAbove(file, agent);
  if (first.number > 1) return first;
  const comments = file.lines.slice(0, agent.number - 1);
  const name = lowerAscii(unpaused(agent).value);
  if (name.length > 1 && comments.some(({ text }) => lowerAscii(text).includes(name))) return first;
  const above = comments.at(-1);
  return isHeading(above) ? above : agent;
}

function layOut(file: RobotsFile, group: Group, reading: ReadingId, first: Line, limit: number): GroupLayout {
  const lastAgent = group.agents.at(-1) as Line;
  let last = lastAgent;
  // What follows a misspelt `User-agent` line was meant for that crawler: only its rules have an effect here.
  let isOwn = true;
  const body = linesWhere(file.lines, first.number - 1, limit, (line) => {
    const isContent = isGroupRecord(line, reading) || isPaused(line);
    if (isAgent(line)) isOwn = line.number <= lastAgent.number;
    const touchesLast = line.number === last.number + 1 && (isCommentLine(line) || mayBeGroupRecord(line));
    if (line.number > last.number && (isContent || touchesLast)) last = line;
    return !isAgent(line) && isContent && (isOwn || isRule(line));
  });
  const lastRule = group.rules.findLast(({ field }) => field !== null) ?? group.rules.at(-1) ?? body.at(-1);
  const rulesEnd = lastRule && lastRule.number > lastAgent.number ? lastRule : lastAgent;
  return { ...group, first, last, body, rulesEnd, limit };
}

const known = perFile(() => new Map<ReadingId, GroupLayout[]>());

/**
 * Every group, past the size limit too. By default they are Google's groups, since its forgiving reading is the
 * closest to what the author meant.
 */
export function layoutsOf(file: RobotsFile, reading: ReadingId = 'google'): readonly GroupLayout[] {
  return cached(known(file), reading, () => {
    const groups = groupLines(file.lines, READINGS[reading]);
    const firsts = groups.map((group) => firstLineOf(file, group));
    const limitOf = (index: number): number => (firsts[index + 1]?.number ?? file.lines.length + 1) - 1;
    return groups.map((group, index) => layOut(file, group, reading, firsts[index] as Line, limitOf(index)));
  });
}

/** The group that a line is part of, from its `first` to its `last`. */
export function layoutAt(file: RobotsFile, number: number, reading?: ReadingId): GroupLayout | undefined {
  const layouts = layoutsOf(file, reading);
  const layout = layouts[firstWhere(layouts, ({ last }) => last.number >= number)];
  return layout && layout.first.number <= number ? layout : undefined;
}

export function layoutOf(file: RobotsFile, { agents }: Group, reading: ReadingId): GroupLayout {
  return layoutAt(file, (agents[0] as Line).number, reading) as GroupLayout;
}

export function linesOf(file: RobotsFile, { first, last }: GroupLayout): readonly Line[] {
  return file.lines.slice(first.number - 1, last.number);
}

/** Whether one of Google's groups has the same `User-agent` lines for the crawlers that forgive no misspelling. */
export function isNamedAlike(file: RobotsFile, { agents }: Group): boolean {
  const others = layoutAt(file, (agents[0] as Line).number, 'standard')?.agents ?? [];
  return others.length === agents.length && others.every((line, index) => line === agents[index]);
}

/** Whether a rule put at a group's end reaches the same crawlers however they read the file. */
export function isReadAlike(file: RobotsFile, { agents, rules }: Group): boolean {
  return (['google', 'standard'] as const).every((reading) => {
    const other = layoutAt(file, (agents[0] as Line).number, reading);
    return (
      other?.agents[0] === agents[0] &&
      other?.agents.length === agents.length &&
      other.rules.at(-1) === rules.at(-1)
    );
  });
}

/**
 * The number of the line after which a new group goes. That is past the last rule, so that it adopts none, and
 * above a final group with no rules, which would merge with it.
 */
export function placeForGroup({ lines }: RobotsFile): number {
  const lastRule = lines.findLastIndex((line) => isRuleField(line.field)) + 1;
  const nextAgent = lines.findIndex(
    (line, index) => index >= lastRule && (isAgent(line) || isPausedAgent(line)),
  );
  const between = lines.slice(lastRule, nextAgent < 0 ? lines.length : nextAgent);
  const ownRecords = between.findLastIndex((line) => mayBeGroupRecord(line) || isPaused(line)) + 1;
  const blank = between.findIndex((line, index) => index >= ownRecords && isBlank(line));
  if (blank >= 0) return lastRule + blank;
  return (
    lastRule + (nextAgent < 0 ? between.length : Math.max(ownRecords, between.findLastIndex(hasRecord) + 1))
  );
}

/** Some `User-agent` lines under one of the AI policy's headings. */
export interface HeadedAgents {
  readonly heading: Line;
  readonly agents: readonly Line[];
}

/** Purposes that need the same rules share a group, each under its heading. */
export function headedAgents(file: RobotsFile, group: Group): HeadedAgents[] {
  const runs: { heading: Line; agents: Line[] }[] = [];
  for (const agent of group.agents) {
    const above = file.lines[agent.number - 2];
    if (isHeading(above)) runs.push({ heading: above, agents: [] });
    runs.at(-1)?.agents.push(agent);
  }
  return runs;
}

/** Whether the AI policy added a group. */
export function hasHeading(file: RobotsFile, { agents }: Group): boolean {
  return isHeading(file.lines[(agents[0] as Line).number - 2]);
}
