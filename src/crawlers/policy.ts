import { cached } from '../robots/cached.ts';
import { lowerAscii } from '../robots/fields.ts';
import { type Group, groupsByToken } from '../robots/groups.ts';
import { RuleSet } from '../robots/matcher/ruleSet.ts';
import { perFile, type RobotsFile } from '../robots/parse.ts';
import { READINGS, type ReadingId } from '../robots/readings.ts';
import { rankedRules } from '../robots/rules.ts';
import { ANY_AGENT, crawlerFor } from './catalogue.ts';
import type { Crawler } from './crawler.ts';

/** The part of a file that one crawler follows. */
export interface Policy {
  readonly crawler: Crawler;
  readonly reading: ReadingId;
  /** The first of its tokens that a group names; null when no group applies. */
  readonly token: string | null;
  readonly groups: readonly Group[];
  /** Equal for any two crawlers that read the same groups of a file in the same way. */
  readonly key: string;
}

/** The tokens that a crawler tries, in order. */
export function tokenOrder(crawler: Crawler): string[] {
  const own = crawler.hasToken ? [crawler.token] : [];
  return [...new Set([...own, ...crawler.fallbacks, ...(crawler.followsStar ? [ANY_AGENT] : [])])];
}

function findPolicy(file: RobotsFile, agent: string, readingId: ReadingId | undefined): Policy {
  const crawler = crawlerFor(agent);
  const reading = readingId ?? crawler.reading;
  for (const token of tokenOrder(crawler)) {
    const groups = groupsByToken(file, reading).get(lowerAscii(token));
    if (groups) {
      return {
        crawler,
        reading,
        token,
        groups,
        key: `${reading} ${groups.map((group) => group.agents[0]?.number).join()}`,
      };
    }
  }
  return { crawler, reading, token: null, groups: [], key: reading };
}

const policies = perFile(() => new Map<ReadingId | undefined, Map<string, Policy>>());

/** Under the crawler's own reading, unless another is given. */
export function policyFor(file: RobotsFile, agent: string, readingId?: ReadingId): Policy {
  const byAgent = cached(policies(file), readingId, () => new Map<string, Policy>());
  return cached(byAgent, agent, () => findPolicy(file, agent, readingId));
}

const compiled = perFile(() => new Map<string, RuleSet>());

/** The rules of a crawler, compiled once per parse and shared by crawlers with the same policy. */
export function ruleSetFor(file: RobotsFile, agent: string, readingId?: ReadingId): RuleSet {
  const { key, groups, reading } = policyFor(file, agent, readingId);
  return cached(
    compiled(file),
    key,
    () => new RuleSet(rankedRules(groups, READINGS[reading]), READINGS[reading]),
  );
}
