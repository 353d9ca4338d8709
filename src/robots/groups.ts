import { isRuleField } from './fields.ts';
import { type Line, parseLine } from './line.ts';
import { perFile, type RobotsFile } from './parse.ts';
import { READINGS, type Reading, type ReadingId } from './readings.ts';
import { type Cutoff, cutoffOf } from './size.ts';
import { firstBytes } from './utf8.ts';

/** Some `User-agent` lines and the rules that they share, as one reading sees them. */
export interface Group {
  readonly agents: readonly Line[];
  /** In lower case. */
  readonly tokens: ReadonlySet<string>;
  /** The `Allow` and `Disallow` lines, empty ones too. */
  readonly rules: readonly Line[];
}

/** The values of a group's `User-agent` lines. */
export function agentsIn(group: Group): string[] {
  return group.agents.map(({ value }) => value);
}

/** Groups any lines, heeding no limit on size. */
export function groupLines(lines: readonly Line[], reading: Reading): Group[] {
  const groups: Group[] = [];
  let group: { agents: Line[]; tokens: Set<string>; rules: Line[] } | undefined;
  for (const line of lines) {
    const field = reading.fieldOf(line);
    if (field === 'user-agent') {
      if (!group || group.rules.length > 0) {
        group = { agents: [], tokens: new Set(), rules: [] };
        groups.push(group);
      }
      group.agents.push(line);
      for (const token of reading.tokensOf(line.value)) if (token !== '') group.tokens.add(token);
    } else if (isRuleField(field)) {
      group?.rules.push(line);
    }
  }
  return groups;
}

function cutLine(line: Line, text: string): Line {
  return text === line.text ? line : parseLine(text, line.number);
}

const linesUpTo = ({ lines }: RobotsFile, { line, readText }: Cutoff): Line[] =>
  lines.slice(0, line.number).fill(cutLine(line, readText), -1);

function linesRead(file: RobotsFile, reading: Reading): readonly Line[] {
  const cutoff = cutoffOf(file);
  if (cutoff && reading.oversizedFileAllowsAll) return [];
  const lines = cutoff ? linesUpTo(file, cutoff) : file.lines;
  const mayBeTooLong = (line: Line): boolean => line.text.length * 3 > reading.maxLineBytes;
  if (!lines.some(mayBeTooLong)) return lines;
  return lines.map((line) =>
    mayBeTooLong(line) ? cutLine(line, firstBytes(line.text, reading.maxLineBytes)) : line,
  );
}

const cacheOf = perFile((): Partial<Record<ReadingId, Group[]>> => ({}));

/** The groups that crawlers of a reading find in the part of the file that they read. */
export function groupsOf(file: RobotsFile, readingId: ReadingId): readonly Group[] {
  const reading = READINGS[readingId];
  return (cacheOf(file)[readingId] ??= groupLines(linesRead(file, reading), reading));
}

const indexOf = perFile((): Partial<Record<ReadingId, Map<string, Group[]>>> => ({}));

function indexByToken(groups: readonly Group[]): Map<string, Group[]> {
  const index = new Map<string, Group[]>();
  for (const group of groups) {
    for (const token of group.tokens) {
      const named = index.get(token);
      if (named) named.push(group);
      else index.set(token, [group]);
    }
  }
  return index;
}

/** The groups that name each token, which is in lower case. */
export function groupsByToken(file: RobotsFile, readingId: ReadingId): ReadonlyMap<string, readonly Group[]> {
  return (indexOf(file)[readingId] ??= indexByToken(groupsOf(file, readingId)));
}
