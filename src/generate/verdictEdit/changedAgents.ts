import { policyFor } from '../../crawlers/policy.ts';
import { cached } from '../../robots/cached.ts';
import { globOf } from '../../robots/compare/shape.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { READINGS, type ReadingId } from '../../robots/readings.ts';
import { type Rule, rankedRules } from '../../robots/rules.ts';

type Ignored = (rule: Rule, reading: ReadingId) => boolean;

export const ruleKey = (rule: Rule): string => `${rule.allow} ${rule.pattern.length} ${globOf(rule.pattern)}`;

function signatures(file: RobotsFile, ignored: Ignored): (agent: string) => string {
  const known = new Map<string, string>();
  return (agent) => {
    const { key, groups, reading } = policyFor(file, agent);
    return cached(known, key, () => {
      const rules = rankedRules(groups, READINGS[reading]).filter((rule) => !ignored(rule, reading));
      // An `Allow` that ranks below every `Disallow` decides nothing.
      const deciding = rules.slice(0, rules.findLastIndex((rule) => !rule.allow) + 1);
      return [...new Set(deciding.map(ruleKey))].sort().join('\n');
    });
  };
}

/** The agents whose rules differ between two files. The others get the same verdict on every URL. */
export function changedAgents(
  before: RobotsFile,
  after: RobotsFile,
  agents: readonly string[],
  ignored: Ignored = () => false,
): string[] {
  const [was, is] = [signatures(before, ignored), signatures(after, ignored)];
  return agents.filter((agent) => was(agent) !== is(agent));
}
