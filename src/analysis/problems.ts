import { lintWithSite } from '../lint/lintSite.ts';
import type { Problem } from '../lint/problem.ts';
import type { Sliced } from '../site/slices.ts';
import type { Subject } from './subject.ts';

/** Each list is in the order of the lines. */
export interface Problems {
  readonly problems: readonly Problem[];
  readonly muted: readonly Problem[];
}

/** What the file does that its author probably did not mean, with what only the site's URLs show. */
export function* problems({ file, encoding, scope, index, muted }: Subject): Sliced<Problems> {
  const all = yield* lintWithSite(file, { encoding, origin: scope.origin }, index);
  return {
    problems: all.filter(({ id }) => !muted.includes(id)),
    muted: all.filter(({ id }) => muted.includes(id)),
  };
}
