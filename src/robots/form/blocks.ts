import { FILE_FIELDS } from '../fields.ts';
import { type Group, groupLines } from '../groups.ts';
import { isCommentLine, type Line } from '../line.ts';
import { perFile, type RobotsFile } from '../parse.ts';
import { READINGS } from '../readings.ts';

/** A group as its author sees it: its lines in the text, with the comments that touch them. */
export interface Block extends Group {
  readonly first: Line;
  readonly last: Line;
}

/** Whether a line holds a known record that speaks for its group alone. */
export function isGroupRecord(line: Line): boolean {
  const field = line.field ?? line.googleField;
  return field !== null && !FILE_FIELDS.has(field);
}

/** Grouped as Google groups them, since its forgiving reading is the closest to what the author meant. */
export const blocksOf: (file: RobotsFile) => readonly Block[] = perFile(({ lines }) => {
  const groups = groupLines(lines, READINGS.google);
  const starts = groups.map(({ agents }) => {
    let start = (agents[0] as Line).number - 1;
    while (isCommentLine(lines[start - 1])) start--;
    return start;
  });
  return groups.map((group, index) => {
    const next = starts[index + 1] ?? lines.length;
    let end = next - 1;
    while (!isGroupRecord(lines[end] as Line)) end--;
    while (end + 1 < next && isCommentLine(lines[end + 1])) end++;
    return { ...group, first: lines[starts[index] as number] as Line, last: lines[end] as Line };
  });
});

export function blockAt(file: RobotsFile, line: number): Block | undefined {
  return blocksOf(file).find(({ first, last }) => first.number <= line && line <= last.number);
}

export function linesOf(file: RobotsFile, { first, last }: Block): readonly Line[] {
  return file.lines.slice(first.number - 1, last.number);
}
