import type { TextEdit } from '../../robots/edits/textEdit.ts';
import { type Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';

/** A line of a file being rewritten in several passes, which remembers where it came from. */
export interface DraftLine {
  /** With its line end. */
  readonly text: string;
  readonly origin: Line;
  /** False once it has been changed or moved. */
  readonly intact: boolean;
}

export type Draft = readonly DraftLine[];

export function draftOf(file: RobotsFile): Draft {
  return file.lines.map((line) => ({ text: line.text + line.ending, origin: line, intact: true }));
}

export function textOf(draft: Draft): string {
  return draft.map((line) => line.text).join('');
}

/** A lone CR and an empty LF line that come together make one line end, and so must make one draft line. */
export function alignedWith(draft: Draft, file: RobotsFile): Draft {
  let next = 0;
  return file.lines.flatMap(({ text, ending }) => {
    const line = draft[next++];
    if (!line || line.text === text + ending) return line ?? [];
    next++;
    return { text: text + ending, origin: line.origin, intact: false };
  });
}

/** The edits that turn the file into the draft, one for each run of changed lines. */
export function editsTo(draft: Draft, file: RobotsFile): TextEdit[] {
  const edits: TextEdit[] = [];
  let from = 0;
  let insert = '';
  const replaceUpTo = (to: number): void => {
    if (to > from || insert !== '') edits.push({ from, to, insert });
    insert = '';
  };
  for (const { text, origin, intact } of draft) {
    if (intact) {
      replaceUpTo(origin.from);
      from = origin.from + text.length;
    } else {
      insert += text;
    }
  }
  replaceUpTo(file.text.length);
  return edits;
}
