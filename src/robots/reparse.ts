import { applyEdits, editedFile, inTextOrder, type TextEdit } from './edits/textEdit.ts';
import type { Line } from './line.ts';
import { LAST_LINE, parse, type RobotsFile } from './parse.ts';
import { utf8Length } from './utf8.ts';

/** Some lines in a row, from index `first` up to `end`, and the text that they cover. */
interface Stretch {
  readonly first: number;
  readonly end: number;
  readonly from: number;
  readonly to: number;
}

/** Spelt out, since a spread would give the copy another shape and slow down all that reads lines. */
function renumbered(line: Line, number: number): Line {
  const { text, ending, name, nameAt, hasColon, value, valueAt, commentAt, field, googleField } = line;
  return { number, text, ending, name, nameAt, hasColon, value, valueAt, commentAt, field, googleField };
}

const lengthOf = ({ text, ending }: Line): number => text.length + ending.length;

/** The lines that a range touches, and one more on each side, as an edit can join a CR and an LF into one line end. */
function linesAround(lines: readonly Line[], editFrom: number, editTo: number): Stretch {
  let [first, from] = [0, 0];
  while (first + 2 < lines.length && from + lengthOf(lines[first]!) + lengthOf(lines[first + 1]!) <= editFrom)
    from += lengthOf(lines[first++]!);
  let [end, to] = [first, from];
  while (end < lines.length && to <= editTo) to += lengthOf(lines[end++]!);
  if (end < lines.length) to += lengthOf(lines[end++]!);
  return { first, end, from, to };
}

interface Around {
  readonly above: string;
  readonly below: string;
}

const lastAround = new WeakMap<RobotsFile, Around>();

/** Engines join strings without copying, until one is cut. So while the typing stays in a line, the text is cut once. */
function textAround(file: RobotsFile, from: number, to: number): Around {
  const last = lastAround.get(file);
  if (last?.above.length === from && last.below.length === file.text.length - to) return last;
  return { above: file.text.slice(0, from), below: file.text.slice(to) };
}

/** Up to this many, taking edits one by one is quicker than reading all the lines between them. */
const FEW_EDITS = 4;

/**
 * Gives what `parse` would for the edited text, reading again only the lines around the edits.
 * A line that keeps its text and its number is the same object in both.
 */
export function reparse(file: RobotsFile, edits: readonly TextEdit[]): RobotsFile {
  if (edits.length > FEW_EDITS) return reparseAround(file, edits);
  // From the last, so that the places of the others still hold.
  return inTextOrder(edits).reduceRight((edited, edit) => reparseAround(edited, [edit]), file);
}

function reparseAround(file: RobotsFile, edits: readonly TextEdit[]): RobotsFile {
  const { lines, savedEnding } = file;
  if (lines.length === LAST_LINE) return editedFile(file, edits);
  const editFrom = edits.reduce((least, edit) => Math.min(least, edit.from), file.text.length);
  const editTo = edits.reduce((most, edit) => Math.max(most, edit.to), editFrom);
  const { first, end, from, to } = linesAround(lines, editFrom, editTo);
  const oldRegion = lines
    .slice(first, end)
    .map((line) => line.text + line.ending)
    .join('');
  const region = applyEdits(
    oldRegion,
    edits.map((edit) => ({ ...edit, from: edit.from - from, to: edit.to - from })),
  );
  const around = textAround(file, from, to);
  const text = around.above + region + around.below;
  if (first > 0 && region.startsWith('\ufeff')) return parse(text, { savedEnding });

  const parsed = parse(region);
  const textBytes = file.textBytes + parsed.textBytes - utf8Length(oldRegion);
  const middle = parsed.lines.slice(0, end < lines.length ? -1 : undefined);
  const addedLines = middle.length - (end - first);
  if (lines.length + addedLines >= LAST_LINE) return parse(text, { savedEnding });
  const result = addedLines === 0 ? lines.slice() : lines.slice(0, first);
  middle.forEach((line, at) => {
    const old = lines[first + at];
    const isSame = old?.text === line.text && old.ending === line.ending;
    result[first + at] = isSame ? old : renumbered(line, first + at + 1);
  });
  if (addedLines !== 0)
    for (const line of lines.slice(end)) result.push(renumbered(line, line.number + addedLines));
  const edited = { text, textBytes, lines: result, savedEnding };
  lastAround.set(edited, around);
  return edited;
}
