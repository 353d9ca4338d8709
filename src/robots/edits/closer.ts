import { groupLines } from '../groups.ts';
import type { RobotsFile } from '../parse.ts';
import { READINGS } from '../readings.ts';

/** Whether Yandex ranks a pattern no higher than `/`, which is what it takes an empty `Disallow` to allow. */
export function losesToEmptyDisallow(pattern: string): boolean {
  return pattern !== '' && pattern.replace(/\*|\$$/g, '').length <= 1;
}

/**
 * The empty rule that ends a run of `User-agent` lines without changing a verdict. People know `Disallow:`,
 * but Yandex takes it for `Allow: /`, so where that would reopen a blocked site it is `Allow:`.
 */
export function closerFor(file: RobotsFile, agents: readonly string[], removedLine?: number): string {
  const tokens = agents.flatMap((agent) => READINGS.yandex.tokensOf(agent));
  const wouldReopen = groupLines(file.lines, READINGS.yandex).some(
    (group) =>
      tokens.some((token) => group.tokens.has(token)) &&
      group.rules.some(
        (rule) =>
          rule.number !== removedLine && rule.field === 'disallow' && losesToEmptyDisallow(rule.value),
      ),
  );
  return wouldReopen ? 'Allow:' : 'Disallow:';
}
