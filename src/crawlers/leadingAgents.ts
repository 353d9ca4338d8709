import { ANY_AGENT, crawlerFor } from './catalogue.ts';

/** The best-known few to stand for many crawlers: one for each operator, and those the user watches first. */
export function leadingAgents(agents: readonly string[], watched: readonly string[], most: number): string[] {
  if (agents.length <= most * 2) return [...agents];
  const byOperator = new Map<string, string>();
  for (const agent of [...watched.filter((each) => agents.includes(each)), ...agents]) {
    const operator = crawlerFor(agent).operator ?? agent;
    if (agent !== ANY_AGENT && !byOperator.has(operator)) byOperator.set(operator, agent);
    if (byOperator.size === most) break;
  }
  return [...byOperator.values()];
}
