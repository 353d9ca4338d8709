import type { Pattern } from '../pattern.ts';

/**
 * A shape is a set of paths, written as a path in which each `GAP` stands for any run of characters.
 * No pattern holds a `#`, so only a `*` can match a gap. Hence the fact that every proof here rests on:
 * a pattern that matches a shape, taken as plain text, matches every path of that shape.
 */
export type Shape = string;

export const GAP = '#';

export const EVERY_PATH: Shape = `/${GAP}`;

/** A pattern written with gaps. It may not start with `/`, as every path does. */
export function outlineOf({ pieces, anchored }: Pattern): string {
  const text = pieces.join(GAP) + (anchored ? '' : GAP);
  return pieces.length > 1 ? text.replace(/#{2,}/g, GAP) : text;
}

/** The paths that a pattern matches: no shape for `a`, and two for `*` before a slash. */
export function shapesOf(pattern: Pattern): Shape[] {
  const outline = outlineOf(pattern);
  if (!outline.startsWith(GAP)) return outline.startsWith('/') ? [outline] : [];
  return outline[1] === '/' ? [outline.slice(1), `/${outline}`] : [`/${outline}`];
}

/** What every path of a shape starts with. */
export function headOf(shape: Shape): string {
  const gap = shape.indexOf(GAP);
  return gap < 0 ? shape : shape.slice(0, gap);
}

/** False only when no path has both shapes. */
export function mayOverlap(a: Shape, b: Shape): boolean {
  const agreeUpToGap = (start: number, step: number): boolean => {
    for (let index = start; ; index += step) {
      const ofA = a.at(index);
      const ofB = b.at(index);
      if (ofA === GAP || ofB === GAP) return true;
      if (ofA !== ofB || ofA === undefined) return ofA === ofB;
    }
  };
  return agreeUpToGap(0, 1) && agreeUpToGap(-1, -1);
}
