import { EVERY_PATH, shapesOf } from '../robots/compare/shape.ts';
import { strengthOf } from '../robots/compare/strength.ts';
import type { Line } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { SEARCH_ENGINE_AGENTS } from './catalogue.ts';
import { policyFor, ruleSetFor } from './policy.ts';

/** A crawler that a rule such as `Disallow: /` keeps out of the whole site. */
export interface Lockout {
  readonly agent: string;
  readonly line: number;
  /** Whether some `Allow` outranks that rule. One for `/ads.txt` does not make the lockout less of an accident. */
  readonly hasExceptions: boolean;
}

function lockoutOf(file: RobotsFile, agent: string): Lockout | null {
  // Only a rule with no letter in it can match every path, and looking for one is far quicker than compiling.
  const mayClose = ({ value }: Line): boolean => /^[/*$]+$/.test(value);
  if (!policyFor(file, agent).groups.some(({ rules }) => rules.some(mayClose))) return null;
  const ruleSet = ruleSetFor(file, agent);
  const catchAll = ruleSet.decide(EVERY_PATH);
  if (!catchAll || catchAll.allow) return null;
  const hasExceptions = ruleSet.rules.some(
    (rule) =>
      rule.allow &&
      strengthOf(rule) > strengthOf(catchAll) &&
      shapesOf(rule.pattern).some((shape) => ruleSet.allows(shape)),
  );
  return { agent, line: catchAll.line, hasExceptions };
}

/** The search engines that the baseline let in, and the file does not. */
export function newLockouts(baseline: RobotsFile, file: RobotsFile): Lockout[] {
  return SEARCH_ENGINE_AGENTS.flatMap((token) => {
    const now = lockoutOf(file, token);
    if (!now) return [];
    const before = lockoutOf(baseline, token);
    return !before || (before.hasExceptions && !now.hasExceptions) ? [now] : [];
  });
}
