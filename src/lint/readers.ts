import { ANY_AGENT, crawlerFor } from '../crawlers/catalogue.ts';
import { policyFor, ruleSetFor } from '../crawlers/policy.ts';
import { emptyRuleFor } from '../editing/emptyRule.ts';
import { cached } from '../robots/cached.ts';
import { lowerAscii } from '../robots/fields.ts';
import { type Group, groupLines, groupsByToken } from '../robots/groups.ts';
import type { Line } from '../robots/line.ts';
import type { RuleSet } from '../robots/matcher/ruleSet.ts';
import { perFile, type RobotsFile } from '../robots/parse.ts';
import { READINGS } from '../robots/readings.ts';

/** The search crawlers that nearly every owner cares about. */
export const MAIN_CRAWLERS = ['Googlebot', 'bingbot'];

/** Those that fetch a shared link's picture, and say that they obey the file. */
export const PREVIEW_CRAWLERS = ['Twitterbot', 'facebookexternalhit'];

const MOST_READERS = 4;

const ruleSets = perFile(() => new Map<string, RuleSet>());

/** As `ruleSetFor`, without finding the agent's groups again for each verdict. */
export function rulesOf(file: RobotsFile, agent: string): RuleSet {
  return cached(ruleSets(file), agent, () => ruleSetFor(file, agent));
}

export function isNamed(file: RobotsFile, token: string): boolean {
  return groupsByToken(file, 'standard').has(lowerAscii(token));
}

const starReaders = perFile((file) => [
  ...MAIN_CRAWLERS.filter((agent) => (policyFor(file, agent).token ?? ANY_AGENT) === ANY_AGENT),
  ANY_AGENT,
]);

/** A few crawlers that some `User-agent` lines speak to, the best known first. */
export function readersOf(file: RobotsFile, agents: readonly Line[]): string[] {
  const named = agents
    .slice(0, MOST_READERS)
    .filter(({ value }) => value !== '' && value !== ANY_AGENT)
    .map(({ value }) => crawlerFor(value).token);
  return agents.some(({ value }) => value === ANY_AGENT) ? [...starReaders(file), ...named] : named;
}

interface Place {
  readonly group: Group;
  readonly readers: readonly string[];
}

const places = perFile((file) => {
  const starts = new Map(groupLines(file.lines, READINGS.standard).map((group) => [group.agents[0], group]));
  let place: Place | undefined;
  return file.lines.map((line) => {
    const group = starts.get(line);
    if (group) place = { group, readers: readersOf(file, group.agents) };
    return place;
  });
});

/** The group that a line stands in, whatever the line is; undefined above the first group. */
export function groupAt(file: RobotsFile, line: Line): Group | undefined {
  return places(file)[line.number - 1]?.group;
}

export function readersAt(file: RobotsFile, line: Line): readonly string[] {
  return places(file)[line.number - 1]?.readers ?? starReaders(file);
}

/** The empty rule for some agents of a group, given that they will not keep that group's rules. */
export function emptyRuleWithout(file: RobotsFile, { rules }: Group, agents: readonly Line[]): string {
  const [from, to] = [rules[0]?.number ?? 0, rules.at(-1)?.number ?? 0];
  const values = agents.map(({ value }) => value);
  return emptyRuleFor(file, values, ({ number }) => number >= from && number <= to);
}
