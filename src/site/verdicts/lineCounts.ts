import { allAgents, namedAgents } from '../../crawlers/agentsOf.ts';
import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import { oncePer } from '../../robots/cached.ts';
import type { RuleSet } from '../../robots/matcher/ruleSet.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import type { SiteIndex } from '../siteIndex.ts';
import type { Sliced } from '../slices.ts';
import { decideAll } from './decisions.ts';

interface Counted {
  readonly ruleSet: RuleSet;
  /** By rank, the URLs that the rule decides. */
  readonly counts: Uint32Array;
}

/** The last counts for each crawler. A file may have more groups than whole passes are kept. */
const counted = oncePer((_index: SiteIndex) => new Map<string, Counted>());

/** The crawlers to try for a line, best first: the chosen one, then those that the file names. */
export function candidateAgents(file: RobotsFile, chosen: string): string[] {
  return [...new Set([chosen, ...namedAgents(file), ...allAgents(file)])];
}

/** The crawler for which a line's URLs are counted; null when none follows it. */
export function followerOfLine(file: RobotsFile, chosen: string, line: number): string | null {
  const follows = (agent: string): boolean =>
    policyFor(file, agent).groups.some((group) => group.rules.some((rule) => rule.number === line));
  return candidateAgents(file, chosen).find(follows) ?? null;
}

/**
 * By line number, how many URLs the line decides for the first of some crawlers that follows it.
 * -1 for a line that is no rule to any of them.
 */
export function* countByLine(
  index: SiteIndex,
  file: RobotsFile,
  agents: readonly string[],
): Sliced<Int32Array> {
  const known = counted(index);
  const urls = new Int32Array(file.lines.length + 1).fill(-1);
  const policies = new Set<string>();
  const used = new Set<string>();
  for (const agent of agents) {
    yield;
    const { key, groups } = policyFor(file, agent);
    if (policies.has(key)) continue;
    policies.add(key);
    const isUncounted = (line: number): boolean => urls[line] === -1;
    const hasNews = groups.some(({ rules }) =>
      rules.some((line) => line.value !== '' && isUncounted(line.number)),
    );
    if (!hasNews && agent !== agents[0]) continue;

    const ruleSet = ruleSetFor(file, agent);
    const last = known.get(agent);
    const counts = last?.ruleSet.decidesLike(ruleSet)
      ? last.counts
      : (yield* decideAll(index, ruleSet)).ranks.counts();
    known.set(agent, { ruleSet, counts });
    used.add(agent);
    // A line may stand for two rules.
    const own = ruleSet.rules.map(({ line }) => isUncounted(line));
    ruleSet.rules.forEach(({ line }, at) => {
      if (own[at]) urls[line] = Math.max(0, urls[line]!) + counts[at]!;
    });
  }
  if (agents.length > 1) for (const agent of known.keys()) if (!used.has(agent)) known.delete(agent);
  return urls;
}
