import type { Transaction } from '@codemirror/state';

/**
 * Where a line stands after a change; null when it is gone. The change may start and end in the middle of lines, as
 * another tab's does, so a line that it touches is looked for by its text.
 */
export function followLine(
  { changes, startState, state: { doc } }: Transaction,
  number: number,
): number | null {
  if (number > startState.doc.lines) return null;
  const old = startState.doc.line(number);
  const mapped = doc.lineAt(changes.mapPos(old.to, -1));
  if (!changes.touchesRange(old.from, old.to)) return mapped.number;
  const alike: number[] = [];
  changes.iterChangedRanges((oldFrom, oldTo, from, to) => {
    const isNear = oldFrom <= old.to && oldTo >= old.from;
    const last = doc.lineAt(to).number;
    // A change elsewhere counts only if it wrote the line anew, as moving it does.
    for (let at = doc.lineAt(from).number; at <= last; at++) {
      const line = doc.line(at);
      if (line.text === old.text && (isNear || (line.from >= from && line.to <= to))) alike.push(at);
    }
  });
  const [nearest] = alike.sort((a, b) => Math.abs(a - number) - Math.abs(b - number));
  return (
    nearest ?? (doc.lines < startState.doc.lines ? null : doc.lineAt(changes.mapPos(old.from, -1)).number)
  );
}
