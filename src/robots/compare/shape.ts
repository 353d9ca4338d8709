import type { Pattern } from '../pattern.ts';

/**
 * A shape is a set of paths, written as a path in which each `GAP` stands for any run of characters.
 * No pattern holds a `#`, so only a `*` can match a gap. Hence the fact that every proof here rests on:
 * a pattern that matches a shape, taken as plain text, matches every path of that shape.
 */
export type Shape = string;

export const GAP = '#';

export const EVERY_PATH: Shape = `/${GAP}`;

/** A pattern written with gaps. Unlike a shape, it need not start with `/`. */
export type Glob = string;

export function globOf({ pieces, anchored }: Pattern): Glob {
  const text = pieces.join(GAP) + (anchored ? '' : GAP);
  return pieces.length > 1 ? text.replace(/#{2,}/g, GAP) : text;
}

/** The paths that a pattern matches: no shape for `a`, and two for `*` before a slash. */
export function shapesOf(pattern: Pattern): Shape[] {
  const glob = globOf(pattern);
  if (!glob.startsWith(GAP)) return glob.startsWith('/') ? [glob] : [];
  return glob[1] === '/' ? [glob.slice(1), `/${glob}`] : [`/${glob}`];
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
