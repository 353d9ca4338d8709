import { type Policy, policyFor } from '../crawlers/policy.ts';
import { cached } from '../robots/cached.ts';
import { lowerAscii } from '../robots/fields.ts';
import type { Group } from '../robots/groups.ts';
import { isRule, type Line } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { READING_IDS, READINGS } from '../robots/readings.ts';
import type { Draft } from './draft.ts';
import { emptyRuleFor } from './emptyRule.ts';
import { addGroup, agentRecord, removeAgents } from './groups.ts';
import { type GroupLayout, headedAgents, layoutOf } from './layout.ts';
import { copyOf, isPausedAgent } from './marks.ts';

/** Whether a crawler follows groups that name it, and not those of `*` or of a crawler that it falls back on. */
export const isNamed = (policy: Policy): boolean => policy.token === policy.crawler.token;

type Followed = Pick<Policy, 'groups' | 'reading'>;

/** The records that a crawler follows: what it inherits when it gets a new group. */
export function followedLines(file: RobotsFile, { groups, reading }: Followed): Line[] {
  return groups
    .flatMap((group) => layoutOf(file, group, reading).body)
    .filter((line) => !isPausedAgent(line));
}

/** The group where a crawler takes more rules; undefined when it follows none. */
export function lastGroupOf(file: RobotsFile, { groups, reading }: Followed): GroupLayout | undefined {
  const group = groups.at(-1);
  return group && layoutOf(file, group, reading);
}

/** The `User-agent` lines that name a crawler. */
export function linesNaming(policy: Policy): Line[] {
  const token = lowerAscii(policy.crawler.token);
  const namesIt = ({ value }: Line): boolean => READINGS[policy.reading].tokensOf(value).includes(token);
  return isNamed(policy) ? policy.groups.flatMap(({ agents }) => agents.filter(namesIt)) : [];
}

/** Takes crawlers out of the groups that name them. */
export function removeFromGroups(draft: Draft, policies: readonly Policy[]): void {
  const lines = policies.flatMap((policy) =>
    linesNaming(policy).map((line) => [line, policy.reading] as const),
  );
  removeAgents(draft, new Map(lines));
}

/** The AI policy's heading that a crawler stands under. */
export function headingOver(file: RobotsFile, policy: Policy): string | undefined {
  const lines = linesNaming(policy);
  const runs = policy.groups.flatMap((group) => headedAgents(file, group));
  return runs.find(({ agents }) => lines.some((line) => agents.includes(line)))?.heading.text;
}

/**
 * Puts the agents in groups that name no one else. A crawler reads only its own groups, so each takes along a copy
 * of the records that it follows today. Returns the agents that needed a new group. For `b`:
 *
 *     User-agent: a                  User-agent: a
 *     User-agent: b                  Disallow: /x
 *     Disallow: /x         ───▶
 *                                    User-agent: b
 *                                    Disallow: /x
 *
 * Crawlers that are about to be shut out of the whole site have no use for other crawlers' records.
 */
export function giveOwnGroups(
  draft: Draft,
  agents: readonly string[],
  { areShutOut = false } = {},
): string[] {
  const { file } = draft;
  const policies = agents.map((agent) => policyFor(file, agent));
  const asked = new Set(policies.map(({ crawler, reading }) => `${reading} ${lowerAscii(crawler.token)}`));
  const isAsked = (line: Line): boolean =>
    READING_IDS.some((id) => READINGS[id].tokensOf(line.value).some((token) => asked.has(`${id} ${token}`)));
  const hasOthers = new Map<Group, boolean>();
  const isShared = (group: Group): boolean => cached(hasOthers, group, () => !group.agents.every(isAsked));
  const moving = policies.filter((policy) => !isNamed(policy) || policy.groups.some(isShared));

  const inherited = new Map<string, { lines: Line[]; key: string }>();
  const groups = new Map<string, { heading: string | undefined; tokens: string[]; lines: Line[] }>();
  for (const policy of moving) {
    const { token } = policy.crawler;
    const heading = headingOver(file, policy);
    const { lines, key } = cached(inherited, `${policy.key} ${isNamed(policy)}`, () => {
      const kept = policy.groups.filter((group) => !areShutOut || (isNamed(policy) && !isShared(group)));
      const followed = followedLines(file, { ...policy, groups: kept });
      return { lines: followed, key: followed.map(({ number }) => number).join() };
    });
    cached(groups, `${heading} ${key}`, () => ({ heading, lines, tokens: [] as string[] })).tokens.push(
      token,
    );
  }

  removeFromGroups(draft, moving);
  for (const { heading, tokens, lines } of groups.values()) {
    // Misspelt rules are copied as they are, so each reading goes on taking them as it did.
    const body = [...new Set(lines.map(copyOf))];
    if (!lines.some((line) => isRule(line) && line.field !== null))
      body.push(emptyRuleFor(draft.file, tokens));
    addGroup(draft, [...(heading ? [heading] : []), ...tokens.map(agentRecord), ...body]);
  }
  return moving.map((policy) => policy.crawler.token);
}
