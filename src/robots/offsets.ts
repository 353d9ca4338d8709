import type { Line } from './line.ts';
import { perFile, type RobotsFile } from './parse.ts';

/** Where a line and its parts stand, in UTF-16 units from the start of the file. */
export interface LineOffsets {
  readonly from: number;
  /** Where the text stops, before the line end. */
  readonly to: number;
  readonly nameFrom: number;
  readonly valueFrom: number;
  /** Where `#` stands, or `to` with no comment. */
  readonly commentFrom: number;
}

const startsOf = perFile(({ lines }) => {
  const starts = new Uint32Array(lines.length);
  for (let index = 1; index < lines.length; index++) {
    const { text, ending } = lines[index - 1]!;
    starts[index] = starts[index - 1]! + text.length + ending.length;
  }
  return starts;
});

/** The line may also be a reworded one, put in the place of the file's line of that number. */
export function offsetsOf(file: RobotsFile, line: Line): LineOffsets {
  const from = startsOf(file)[line.number - 1]!;
  return {
    from,
    to: from + line.text.length,
    nameFrom: from + line.nameAt,
    valueFrom: from + line.valueAt,
    commentFrom: from + line.commentAt,
  };
}
