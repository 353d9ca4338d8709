import { offsetsOf } from '../offsets.ts';
import type { RobotsFile } from '../parse.ts';
import { applyEdits, inTextOrder, type TextEdit } from './textEdit.ts';

export interface PreviewLine {
  readonly kind: 'same' | 'added' | 'removed' | 'gap';
  readonly text: string;
}

/** Edits that touch the same lines; `first` and `last` index `file.lines`. */
interface Hunk {
  first: number;
  last: number;
  edits: TextEdit[];
}

const CONTEXT = 2;

function hunksOf(file: RobotsFile, edits: readonly TextEdit[]): Hunk[] {
  const hunks: Hunk[] = [];
  let index = 0;
  const indexAt = (offset: number): number => {
    while (index + 1 < file.lines.length && offsetsOf(file, file.lines[index + 1]!).from <= offset) index++;
    return index;
  };
  for (const edit of inTextOrder(edits)) {
    const [first, last] = [indexAt(edit.from), indexAt(edit.to)];
    const previous = hunks.at(-1);
    if (previous && previous.last >= first) {
      previous.last = last;
      previous.edits.push(edit);
    } else {
      hunks.push({ first, last, edits: [edit] });
    }
  }
  return hunks;
}

function compareHunk(file: RobotsFile, { first, last, edits }: Hunk): PreviewLine[] {
  const before = file.lines.slice(first, last + 1).map((line) => line.text);
  const { from } = offsetsOf(file, file.lines[first]!);
  const { to } = offsetsOf(file, file.lines[last]!);
  const moved = edits.map((edit) => ({ ...edit, from: edit.from - from, to: edit.to - from }));
  const after = applyEdits(file.text.slice(from, to), moved).split('\n');
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  const marked = (kind: PreviewLine['kind'], texts: string[]): PreviewLine[] =>
    texts.map((text) => ({ kind, text }));
  return [
    ...marked('same', before.slice(0, start)),
    ...marked('removed', before.slice(start, before.length - end)),
    ...marked('added', after.slice(start, after.length - end)),
    ...marked('same', before.slice(before.length - end)),
  ];
}

/** The lines that edits add and remove, with a little context. Empty when they change nothing. */
export function previewLines(file: RobotsFile, edits: readonly TextEdit[]): PreviewLine[] {
  const all: PreviewLine[] = [];
  let next = 0;
  const keepUpTo = (index: number): void => {
    for (const { text } of file.lines.slice(next, index)) all.push({ kind: 'same', text });
  };
  for (const hunk of hunksOf(file, edits)) {
    keepUpTo(hunk.first);
    for (const line of compareHunk(file, hunk)) all.push(line);
    next = hunk.last + 1;
  }
  keepUpTo(file.lines.length);
  if (all.at(-1)?.text === '') all.pop();

  const shown: PreviewLine[] = [];
  all.forEach((line, index) => {
    const isNearChange = all
      .slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1)
      .some(({ kind }) => kind !== 'same');
    if (isNearChange) shown.push(line);
    else if (shown.length > 0 && shown.at(-1)?.kind !== 'gap') shown.push({ kind: 'gap', text: '' });
  });
  return shown.at(-1)?.kind === 'gap' ? shown.slice(0, -1) : shown;
}
