import { keptLines } from '../robots/edits/lineDiff.ts';
import type { Subject } from './subject.ts';

export interface DiffRow {
  readonly kind: 'same' | 'added' | 'removed' | 'gap';
  readonly text: string;
  /** In the new text or, for a removed line, in the old one. A gap holds the number of lines it hides. */
  readonly number: number;
}

export interface LineDiff {
  readonly added: number;
  readonly removed: number;
  /** The changed lines and their neighbours. */
  readonly rows: readonly DiffRow[];
}

const CONTEXT = 2;

function withGaps(all: readonly DiffRow[]): DiffRow[] {
  const rows: DiffRow[] = [];
  let hidden = 0;
  all.forEach((row, index) => {
    const around = all.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1);
    if (around.every(({ kind }) => kind === 'same')) {
      hidden++;
      return;
    }
    if (hidden > 0) rows.push({ kind: 'gap', text: '', number: hidden });
    hidden = 0;
    rows.push(row);
  });
  return rows;
}

/** Compares two texts with LF ends, line by line. */
export function compareLines(beforeText: string, afterText: string): LineDiff {
  const [before = [], after = []] = [beforeText, afterText].map((text) => text.split('\n'));
  // The empty line after a final line end is worth showing only when one text lacks it.
  if (before.at(-1) === '' && after.at(-1) === '') for (const lines of [before, after]) lines.pop();
  const kept = keptLines(before, after);
  const all: DiffRow[] = [];
  let [inOld, inNew] = [0, 0];
  for (const [old, now] of [...kept, [before.length, after.length] as const]) {
    while (inOld < old) all.push({ kind: 'removed', text: before[inOld] as string, number: ++inOld });
    while (inNew < now) all.push({ kind: 'added', text: after[inNew] as string, number: ++inNew });
    if (now < after.length) all.push({ kind: 'same', text: after[now] as string, number: now + 1 });
    [inOld, inNew] = [old + 1, now + 1];
  }
  return { added: after.length - kept.length, removed: before.length - kept.length, rows: withGaps(all) };
}

export const textDiff = ({ baseline, file }: Subject): LineDiff => compareLines(baseline.text, file.text);
