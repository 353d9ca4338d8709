import { crawlerFor, findCrawler } from '../../crawlers/catalogue.ts';
import { type Policy, policyFor } from '../../crawlers/policy.ts';
import { cached } from '../../robots/cached.ts';
import { closerFor } from '../../robots/edits/closer.ts';
import { lowerAscii } from '../../robots/fields.ts';
import { type Group } from '../../robots/groups.ts';
import { isRule, type Line, recordOf } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { READING_IDS, READINGS, type ReadingId } from '../../robots/readings.ts';
import type { Draft } from './draft.ts';
import { addGroup, bodyOf, removeAgentLines } from './groupEdits.ts';

const isNamed = (policy: Policy): boolean => policy.token === policy.crawler.token;

/** Whether a file's `User-agent` value, such as `GPTBot (OpenAI)`, is no crawler of its own but names one of these. */
export function isAnotherName(value: string, agents: readonly string[]): boolean {
  if (findCrawler(value) || agents.includes(value)) return false;
  return agents.some((agent) =>
    READINGS[crawlerFor(agent).reading].tokensOf(value).includes(lowerAscii(agent)),
  );
}

/** The records that a crawler follows. */
export function followedLines(file: RobotsFile, policy: Policy): Line[] {
  return policy.groups.flatMap((group) => bodyOf(file, group, policy.reading));
}

/** Takes crawlers out of the groups that name them. */
export function unname(draft: Draft, policies: readonly Policy[]): void {
  const lines = new Map<Line, ReadingId>();
  const named = policies.filter(isNamed);
  for (const reading of READING_IDS) {
    const own = named.filter((policy) => policy.reading === reading);
    const tokens = new Set(own.map(({ crawler }) => lowerAscii(crawler.token)));
    for (const line of [...new Set(own.flatMap(({ groups }) => groups))].flatMap(({ agents }) => agents)) {
      if (READINGS[reading].tokensOf(line.value).some((token) => tokens.has(token))) lines.set(line, reading);
    }
  }
  removeAgentLines(draft, lines);
}

export interface OwnGroupOptions {
  readonly heading?: (agent: string) => string;
  /** Set when the whole site is about to be blocked, which makes the rules of `*` needless. */
  readonly startsEmpty?: boolean;
}

/**
 * Puts the agents in groups that name no one else, with the records that they follow today.
 * Returns those that needed a new group.
 */
export function giveOwnGroups(
  draft: Draft,
  agents: readonly string[],
  options: OwnGroupOptions = {},
): string[] {
  const { file } = draft;
  const policies = agents.map((agent) => policyFor(file, agent));
  const asked = new Set(policies.map(({ crawler, reading }) => `${reading} ${lowerAscii(crawler.token)}`));
  const isOurs = (line: Line): boolean =>
    READING_IDS.some((id) => READINGS[id].tokensOf(line.value).some((token) => asked.has(`${id} ${token}`)));
  const hasOthers = new Map<Group, boolean>();
  const isShared = (group: Group): boolean => cached(hasOthers, group, () => !group.agents.every(isOurs));
  const moving = policies.filter((policy) => !isNamed(policy) || policy.groups.some(isShared));

  const groups = new Map<string, { heading: string[]; tokens: string[]; lines: Line[] }>();
  for (const policy of moving) {
    const { token } = policy.crawler;
    const heading = options.heading ? [options.heading(token)] : [];
    const lines = options.startsEmpty && !isNamed(policy) ? [] : followedLines(file, policy);
    const key = [...heading, ...lines.map((line) => line.number)].join();
    groups.set(key, { heading, lines, tokens: [...(groups.get(key)?.tokens ?? []), token] });
  }

  unname(draft, moving);
  for (const { heading, tokens, lines } of groups.values()) {
    // Misspelt rules are copied as they are, so each reading goes on taking them as it did.
    const body = [...new Set(lines.map(recordOf))];
    if (!lines.some((line) => isRule(line) && line.field !== null)) body.push(closerFor(draft.file, tokens));
    addGroup(draft, [...heading, ...tokens.map((token) => `User-agent: ${token}`), ...body]);
  }
  return moving.map((policy) => policy.crawler.token);
}
