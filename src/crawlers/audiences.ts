import { cached } from '../robots/cached.ts';
import { Budget } from '../robots/compare/budget.ts';
import { type Access, type Extent, Territory } from '../robots/compare/territory.ts';
import { perFile, type RobotsFile } from '../robots/parse.ts';
import { READINGS } from '../robots/readings.ts';
import { rulesOfGroups } from '../robots/rules.ts';
import { allAgents } from './agentsOf.ts';
import { tokensOf } from './aiPurposes.ts';
import { assertParsed } from './arguments.ts';
import { ANY_AGENT, DEFAULT_AGENT } from './catalogue.ts';
import { policyFor } from './policy.ts';

export type { Access };

/** Crawlers that are proved to get the same verdict on every URL, each under its own reading. */
export interface Audience extends Extent {
  readonly agents: readonly string[];
}

export interface RankedAudience extends Audience {
  /** Its best-known crawler, which can stand for it. */
  readonly lead: string;
  /** Whether it is one of the few to show at first. Those answer for Google, Bing, AI training and `*`. */
  readonly isMain: boolean;
  /** Null when there were too many rules to compile. */
  readonly territory: Territory | null;
}

/** The crawlers that most site owners have heard of, the best known first. */
export const WELL_KNOWN_AGENTS: readonly string[] = [
  DEFAULT_AGENT,
  'bingbot',
  'GPTBot',
  'ClaudeBot',
  'CCBot',
  'Google-Extended',
  'OAI-SearchBot',
  'PerplexityBot',
  'YandexBot',
  'Baiduspider',
  'Applebot',
  'DuckDuckBot',
  'AhrefsBot',
  'SemrushBot',
  'Twitterbot',
  'facebookexternalhit',
];

const STEPS = 30_000_000;
const STEPS_TO_COMPILE = 50;
const MOST_MAIN = 4;
const UNKNOWN: Extent = { access: 'unknown', open: null, blocked: null };

interface Found {
  readonly agents: string[];
  readonly extent: Extent;
  readonly territory: Territory | null;
}

function partition(file: RobotsFile): Found[] {
  const budget = new Budget(STEPS);
  const found: Found[] = [];

  const add = (extent: Extent, territory: Territory | null): Found =>
    found[found.push({ agents: [], extent, territory }) - 1]!;

  function audienceFor(agent: string): Found {
    const { groups, reading } = policyFor(file, agent);
    if (budget.isSpent) return add(UNKNOWN, null);
    const rules = rulesOfGroups(groups, READINGS[reading]);
    budget.spend(rules.length * STEPS_TO_COMPILE);
    const territory = new Territory(rules);
    // One hard case must leave something for the rest.
    const steps = budget.half();
    return (
      found.find((other) => other.territory && territory.equals(other.territory, steps)) ??
      add(territory.extent(budget.half()), territory)
    );
  }

  const byPolicy = new Map<string, Found>();
  const agents = allAgents(file);
  const place = (agent: string): Found =>
    cached(byPolicy, policyFor(file, agent).key, () => audienceFor(agent));
  // The budget goes to those that matter most.
  for (const agent of [...WELL_KNOWN_AGENTS, ANY_AGENT]) place(agent);
  for (const agent of agents) place(agent).agents.push(agent);
  return found;
}

/** Whether a crawler follows a group other than `*`. */
export const isNamedIn = (file: RobotsFile, agent: string): boolean =>
  (policyFor(file, agent).token ?? ANY_AGENT) !== ANY_AGENT;

const countIn = (agents: readonly string[], wanted: readonly string[]): number =>
  wanted.filter((agent) => agents.includes(agent)).length;

/** Every crawler in its audience, the most important audience first. */
export const audiencesOf: (file: RobotsFile) => readonly RankedAudience[] = perFile((file) => {
  const ranked = partition(file).map((found) => {
    const named = found.agents.filter((agent) => isNamedIn(file, agent));
    const holds = (agent: string): number => Number(found.agents.includes(agent));
    const trainers = countIn(found.agents, tokensOf('ai-training'));
    const essential = [holds(DEFAULT_AGENT), holds('bingbot'), holds(ANY_AGENT), holds('GPTBot')];
    const weights = [...essential, trainers, countIn(named, WELL_KNOWN_AGENTS), named.length];
    return {
      found,
      named,
      weights,
      isEssential: essential.includes(1) || trainers * 2 > tokensOf('ai-training').length,
    };
  });
  ranked.sort((a, b) => a.weights.reduce((order, weight, at) => order || b.weights[at]! - weight, 0));
  return ranked.map(({ found: { agents, extent, territory }, named, isEssential }, place) => {
    const candidates = named.length > 0 && !agents.includes(ANY_AGENT) ? named : agents;
    return {
      agents,
      ...extent,
      territory,
      lead:
        [DEFAULT_AGENT, 'bingbot', ANY_AGENT].find((agent) => agents.includes(agent)) ??
        WELL_KNOWN_AGENTS.find((agent) => candidates.includes(agent)) ??
        candidates[0]!,
      isMain: isEssential || (named.length > 0 && place < MOST_MAIN),
    };
  });
});

export interface Overview {
  /** The most important first. Each known or named crawler is in one, and so is `*`. */
  readonly audiences: readonly Audience[];
}

/** Who may crawl what, by proof. */
export function overview(file: RobotsFile): Overview {
  assertParsed(file);
  return {
    audiences: audiencesOf(file).map(({ agents, access, open, blocked }) => ({
      agents: [...agents],
      access,
      open,
      blocked,
    })),
  };
}
