import type { RuleTarget } from '../generate/blockOrAllow/blockOrAllow.ts';
import { inOtherLocales } from '../site/locales.ts';
import type { Subject } from './subject.ts';

/** The same targets in the site's other languages, where it has such URLs and they are not among the targets. */
export function otherLocales({ index }: Subject, targets: readonly RuleTarget[]): RuleTarget[] {
  const own = new Set(targets.flatMap(({ patterns }) => patterns));
  const others = new Set([...own].flatMap((pattern) => inOtherLocales(index, pattern)));
  return [...others]
    .filter((pattern) => !own.has(pattern))
    .map((pattern) => ({ path: '/', patterns: [pattern] }));
}
