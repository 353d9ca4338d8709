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

/** The lines of a stretch that pass a test. Unlike `filter`, which grows its result, it makes one array. */
export function linesWhere(
  lines: readonly Line[],
  from: number,
  to: number,
  test: (line: Line) => boolean,
): Line[] {
  const found = lines.slice(from, to);
  let length = 0;
  for (let at = 0; at < found.length; at++) if (test(found[at]!)) found[length++] = found[at]!;
  found.length = length;
  return found;
}

/** Groups any lines, heeding no limit on size. */
export function groupLines(lines: readonly Line[], reading: Reading): Group[] {
  const isAgent = (line: Line): boolean => reading.fieldOf(line) === 'user-agent';
  const isRule = (line: Line): boolean => isRuleField(reading.fieldOf(line));
  const next = (from: number, test: (line: Line) => boolean): number => {
    while (from < lines.length && !test(lines[from]!)) from++;
    return from;
  };
  const groups: Group[] = [];
  for (let start = next(0, isAgent); start < lines.length; ) {
    const firstRule = next(start, isRule);
    const end = next(firstRule, isAgent);
    const agents = linesWhere(lines, start, firstRule, isAgent);
    const tokens = new Set(agents.flatMap(({ value }) => reading.tokensOf(value)));
    tokens.delete('');
    groups.push({ agents, tokens, rules: linesWhere(lines, firstRule, end, isRule) });
    start = end;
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
