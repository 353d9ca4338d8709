import type { Budget } from './budget.ts';
import { GAP, type Shape } from './shape.ts';

/** A partial match of two shapes: what is written so far, and how far along each shape that is. */
type Step = readonly [written: string, inA: number, inB: number];

const STEP_COST = 4;

/**
 * Shapes that together hold exactly the paths of both `a` and `b`: every way to interleave or overlap their
 * literal runs. `isHopeless` is shown a wider shape that holds a whole branch, and may cut that branch.
 * It stops early when the budget is spent.
 */
export function* intersect(
  a: Shape,
  b: Shape,
  budget: Budget,
  isHopeless: (wider: Shape) => boolean,
): Generator<Shape> {
  const stack: Step[] = [['', 0, 0]];
  const seen = new Set<string>();
  for (let step = stack.pop(); step && !budget.isSpent; step = stack.pop()) {
    budget.spend(STEP_COST);
    const [written, inA, inB] = step;
    const ofA = a[inA];
    const ofB = b[inB];
    if (ofA === GAP && ofB === GAP) {
      const key = `${inA} ${inB} ${written}`;
      budget.spend(key.length);
      if (seen.has(key)) continue;
      seen.add(key);
      if (inA === a.length - 1) yield written + b.slice(inB);
      else if (inB === b.length - 1) yield written + a.slice(inA);
      else if (!isHopeless(written + a.slice(inA)) && !isHopeless(written + b.slice(inB))) {
        stack.push([written + GAP, inA + 1, inB], [written + GAP, inA, inB + 1]);
      }
    } else if (ofA === GAP) {
      if (ofB !== undefined) stack.push([written + ofB, inA, inB + 1]);
      stack.push([written, inA + 1, inB]);
    } else if (ofB === GAP) {
      if (ofA !== undefined) stack.push([written + ofA, inA + 1, inB]);
      stack.push([written, inA, inB + 1]);
    } else if (ofA === ofB) {
      if (ofA === undefined) yield written;
      else stack.push([written + ofA, inA + 1, inB + 1]);
    }
  }
}
