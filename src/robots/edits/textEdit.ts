import { hasComment, type Line, recordOf } from '../line.ts';
import { offsetsOf } from '../offsets.ts';
import { parse, type RobotsFile } from '../parse.ts';

/** Replaces a range of the text. The edits of one list all refer to the same text and do not overlap. */
export interface TextEdit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export function inTextOrder(edits: readonly TextEdit[]): TextEdit[] {
  return edits.toSorted((a, b) => a.from - b.from || a.to - b.to);
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let position = 0;
  for (const edit of inTextOrder(edits)) {
    if (edit.from < position) throw new RangeError('Edits overlap.');
    result += text.slice(position, edit.from) + edit.insert;
    position = edit.to;
  }
  return result + text.slice(position);
}

export function editedFile(file: RobotsFile, edits: readonly TextEdit[]): RobotsFile {
  return parse(applyEdits(file.text, edits), { savedEnding: file.savedEnding });
}

const isLowSurrogate = (code: number): boolean => code >= 0xdc00 && code <= 0xdfff;

/** How far two texts agree, up to `most`. Comparing long stretches is many times quicker than comparing characters. */
function sharedLength(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = 4096; step >= 1; step /= 8) {
    while (length + step <= most && agree(length, length + step)) length += step;
  }
  return length;
}

/** Turns `before`, which stands at `offset`, into `after`, touching only what lies between their common ends. */
export function smallestEdit(before: string, after: string, offset = 0): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let start = sharedLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  if (start > 0 && isLowSurrogate(before.charCodeAt(start))) start--;
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  let end = sharedLength(
    shorter - start,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  if (end > 0 && isLowSurrogate(before.charCodeAt(before.length - end))) end--;
  return {
    from: offset + start,
    to: offset + before.length - end,
    insert: after.slice(start, after.length - end),
  };
}

export function insertAtEnd(file: RobotsFile, line: Line, insert: string): TextEdit {
  const { to } = offsetsOf(file, line);
  return { from: to, to, insert };
}

export function insertAfter(file: RobotsFile, line: Line, texts: readonly string[]): TextEdit {
  return insertAtEnd(file, line, texts.map((text) => `\n${text}`).join(''));
}

/** Removes a line's record but keeps its comment, which the user wrote too. */
export function removeRecord(file: RobotsFile, line: Line): TextEdit {
  const { from, to, nameFrom, commentFrom } = offsetsOf(file, line);
  return hasComment(line)
    ? { from: nameFrom, to: commentFrom, insert: '' }
    : { from, to: to + line.ending.length, insert: '' };
}

/** Puts another record in the place of a line's own, keeping its indent and comment. */
export function replaceRecord(file: RobotsFile, line: Line, record: string): TextEdit {
  return smallestEdit(recordOf(line), record, offsetsOf(file, line).nameFrom);
}

/** Adds lines at the end of the file, after a blank one. */
export function appendBlock(file: RobotsFile, texts: readonly string[]): TextEdit {
  const { text } = file;
  const endings = /(\r\n?|\n)?[ \t]*(\r\n|\r|\n)$/.exec(text.slice(-200));
  const gap = text === '' || endings?.[1] ? '' : endings ? '\n' : '\n\n';
  return { from: text.length, to: text.length, insert: `${gap}${texts.join('\n')}\n` };
}
