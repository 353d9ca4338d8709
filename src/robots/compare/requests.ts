import { percentEncode } from '../escapes.ts';
import { comparablePath } from '../pattern.ts';
import type { Reading } from '../readings.ts';
import { requestPath } from '../url.ts';
import { GAP, type Shape } from './shape.ts';

// Shapes are in the spelling that patterns are compared with. This file leads back to what a crawler requests.

/** What to request so that the reading sees this text: to be seen as `%61`, not `a`, it takes `%%361`. */
export function spellFor(text: string, reading: Reading): string {
  if (!reading.decodesEscapes || !text.includes('%')) return text;
  return text.replace(/%[0-9a-f]{2}/gi, (escape) =>
    comparablePath(escape, reading) === escape
      ? escape
      : `%${percentEncode(escape[1] as string)}${escape[2]}`,
  );
}

/** False for a shape that holds a space, say, or a dot segment. */
export function canBeRequested(shape: Shape, reading: Reading): boolean {
  const text = shape.replaceAll(GAP, 'x');
  const path = spellFor(text, reading);
  return requestPath(path) === path && comparablePath(path, reading) === text;
}

/** Some text, such as `{` or `/../`, survives only in a query. These shapes start one in each gap in turn. */
export function* withQueryInGap(shape: Shape): Generator<Shape> {
  for (let gap = shape.indexOf(GAP); gap >= 0; gap = shape.indexOf(GAP, gap + 1)) {
    yield `${shape.slice(0, gap)}${GAP}?${shape.slice(gap)}`;
  }
}

/** What a person would write between two literal runs: `/page.pdf` reads better than `/.pdf`. */
function naturalFiller(before: string, next: string | undefined): string {
  if (next === '&' && !before.includes('?')) return '?x=1';
  return before.endsWith('/') && (next === '/' || next === '.') ? 'page' : '';
}

const PLAIN_FILLERS = 'xzq0123456789abcdefghijklmnoprstuvwyABCDEFGHIJKLMNOPQRSTUVWXYZ-_~!,;:@=+()[]|&';

/** Request paths of a shape, the most readable first. */
export function* samplePaths(shape: Shape, reading: Reading): Generator<string> {
  const natural = shape.replaceAll(GAP, (_, gap: number) =>
    naturalFiller(shape.slice(0, gap), shape[gap + 1]),
  );
  const texts = [natural];
  if (shape.endsWith(GAP)) texts.push(natural + (natural.endsWith('/') ? 'page' : 'x'));
  for (const text of texts) yield requestPath(spellFor(text, reading));
  for (const filler of PLAIN_FILLERS) yield requestPath(spellFor(shape.replaceAll(GAP, filler), reading));
}

/**
 * A path of a shape that a crawler can request and that passes a test of its verdicts. Null proves that the shape
 * taken as a whole has none. Undefined leaves it open: the rules name every character that was tried in the gaps.
 */
export function requestIn(
  shape: Shape,
  reading: Reading,
  passes: (path: string) => boolean,
): string | null | undefined {
  if (!passes(spellFor(shape, reading))) return null;
  let isInDoubt = false;
  for (const part of canBeRequested(shape, reading) ? [shape] : withQueryInGap(shape)) {
    if (!passes(spellFor(part, reading)) || !canBeRequested(part, reading)) continue;
    for (const path of samplePaths(part, reading)) if (passes(path)) return path;
    isInDoubt = true;
  }
  return isInDoubt ? undefined : null;
}
