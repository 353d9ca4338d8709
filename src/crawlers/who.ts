import { groupBy } from '../robots/groupBy.ts';
import { groupsByToken } from '../robots/groups.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { tokensOf } from './aiPurposes.ts';
import { isNamedIn, WELL_KNOWN_AGENTS } from './audiences.ts';
import { ANY_AGENT, crawlerFor, DEFAULT_AGENT } from './catalogue.ts';
import type { Purpose } from './crawler.ts';
import { TRAINING_PREFERENCE } from './data/ai.ts';
import { policyFor } from './policy.ts';

/** How many of the known crawlers of a purpose an audience holds. */
export interface Share {
  readonly count: number;
  readonly of: number;
}

/** An audience, as a person would name it. */
export interface Who {
  /** `rest` holds `*`. `unreached` are not named, and do not follow `*`. */
  readonly kind: 'all' | 'rest' | 'unreached' | 'named';
  /** The two that stand for search. */
  readonly engines: readonly string[];
  readonly aiSearch: Share;
  readonly training: Share;
  /** The best known of those that the engines and the purposes leave. */
  readonly names: readonly string[];
  readonly more: number;
  /** What all those are for, if it is one thing. */
  readonly purpose: Purpose | null;
}

const ENGINES = [
  { name: 'Google', agent: DEFAULT_AGENT },
  { name: 'Bing', agent: 'bingbot' },
];
const MOST_NAMES = 3;

/** Whether an audience goes by the name of a purpose. */
export const isMost = ({ count, of }: Share): boolean => count * 2 > of;

export function whoIs(file: RobotsFile, agents: readonly string[], isOnlyAudience: boolean): Who {
  const members = new Set(agents);
  const engines = ENGINES.filter(({ agent }) => members.has(agent));
  const told = new Set([ANY_AGENT, ...engines.map(({ agent }) => agent)]);
  function shareOf(purpose: 'ai-search' | 'ai-training'): Share {
    const held = tokensOf(purpose).filter((agent) => members.has(agent));
    const share = { count: held.length, of: tokensOf(purpose).length };
    if (isMost(share)) for (const agent of held) told.add(agent);
    return share;
  }
  const [aiSearch, training] = [shareOf('ai-search'), shareOf('ai-training')];

  const isWritten = (agent: string): boolean =>
    groupsByToken(file, policyFor(file, agent).reading).has(agent.toLowerCase());
  // Googlebot-Image goes without saying beside Google.
  const isImplied = (agent: string): boolean =>
    agent === TRAINING_PREFERENCE ||
    engines.some(
      (engine) => crawlerFor(engine.agent).operator === crawlerFor(agent).operator && !isWritten(agent),
    );
  const left = agents.filter((agent) => !told.has(agent) && !isImplied(agent));
  const fame = (agent: string): number => {
    const place = WELL_KNOWN_AGENTS.indexOf(agent);
    return (
      (place < 0 ? WELL_KNOWN_AGENTS.length : place) + (isNamedIn(file, agent) ? 0 : agents.length + 100)
    );
  };
  const isUnreached = agents.every((agent) => !crawlerFor(agent).followsStar && !isNamedIn(file, agent));
  const room = Math.max(
    0,
    MOST_NAMES - Number(isUnreached) - engines.length - [aiSearch, training].filter(isMost).length,
  );
  const byFame = left
    .map((agent) => ({ agent, place: fame(agent) }))
    .sort((a, b) => a.place - b.place)
    .map(({ agent }) => agent);
  const oneOfEach = [...groupBy(byFame, (agent) => crawlerFor(agent).operator ?? agent).values()].map(
    ([first]) => first,
  );
  const names = left.length > room ? oneOfEach.slice(0, Math.max(0, room - 1)) : byFame;
  const purposes = new Set(left.map((agent) => crawlerFor(agent).purpose));
  return {
    kind: isOnlyAudience ? 'all' : members.has(ANY_AGENT) ? 'rest' : isUnreached ? 'unreached' : 'named',
    engines: engines.map(({ name }) => name),
    aiSearch,
    training,
    names: left.length === 0 && told.size === 1 ? agents.slice(0, 1) : names,
    more: left.length - names.length,
    purpose: purposes.size === 1 && told.size === 1 ? [...purposes][0]! : null,
  };
}
