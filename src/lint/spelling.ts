import { lowerAscii } from '../robots/fields.ts';

/** A name without its case and punctuation, which is where most slips are. */
export function skeleton(name: string): string {
  return lowerAscii(name).replace(/[^a-z0-9\x80-\uffff]+/g, '');
}

/** Whether so many slips, or fewer, turn one word into the other: a letter added, lost, changed or swapped. */
export function isWithinSlips(a: string, b: string, slips: number): boolean {
  if (Math.abs(a.length - b.length) > slips) return false;
  if (a === b || slips === 0) return a === b;
  let at = 0;
  while (a[at] === b[at]) at++;
  const rest = (skipA: number, skipB: number): boolean =>
    isWithinSlips(a.slice(at + skipA), b.slice(at + skipB), slips - 1);
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2));
}
