import { diff } from '@codemirror/merge';
import { smallestEdit, type TextEdit } from './textEdit.ts';

/** The characters below the surrogates, which the library would keep in pairs. */
const CODES = 0xd800;
/** Past these the library settles for a coarser diff. */
const LIMITS = { scanLimit: 20_000, timeout: 1000 };

/** Pairs of indexes of lines that stay. The library compares characters, so each line becomes one. */
export function keptLines(before: readonly string[], after: readonly string[]): [number, number][] {
  const codes = new Map(before.map((line, index) => [line, String.fromCharCode(index % CODES)]));
  const inAfter = new Set(after);
  // Most changed lines are in one text only. Without them, what is left to compare is nearly equal.
  const oldIndexes = [...before.keys()].filter((index) => inAfter.has(before[index] as string));
  const newIndexes = [...after.keys()].filter((index) => codes.has(after[index] as string));
  const encode = (lines: readonly string[], indexes: readonly number[]): string =>
    indexes.map((index) => codes.get(lines[index] as string)).join('');
  const changes = diff(encode(before, oldIndexes), encode(after, newIndexes), LIMITS);

  const pairs: [number, number][] = [];
  let [inOld, inNew] = [0, 0];
  for (const { fromA, toA, toB } of [...changes, { fromA: oldIndexes.length, toA: 0, toB: 0 }]) {
    while (inOld < fromA) pairs.push([oldIndexes[inOld++] as number, newIndexes[inNew++] as number]);
    [inOld, inNew] = [toA, toB];
  }
  // In a very long file, different lines can share a character.
  return pairs.filter(([old, now]) => before[old] === after[now]);
}

const linesWithEnds = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);

/** What turns one text into another: an edit for each run of changed lines. */
export function editsBetween(beforeText: string, afterText: string): TextEdit[] {
  const [before, after] = [linesWithEnds(beforeText), linesWithEnds(afterText)];
  const edits: TextEdit[] = [];
  let [inOld, inNew, offset] = [0, 0, 0];
  for (const [old, now] of [...keptLines(before, after), [before.length, after.length] as const]) {
    const [removed, added] = [before.slice(inOld, old).join(''), after.slice(inNew, now).join('')];
    if (removed !== added) edits.push(smallestEdit(removed, added, offset));
    offset += removed.length + (before[old]?.length ?? 0);
    [inOld, inNew] = [old + 1, now + 1];
  }
  return edits;
}
