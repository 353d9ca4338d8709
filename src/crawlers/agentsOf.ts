import { lowerAscii } from '../robots/fields.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { ANY_AGENT, CRAWLERS, crawlerFor } from './catalogue.ts';

function distinct(agents: readonly string[]): string[] {
  const byLowerCase = new Map<string, string>();
  for (const agent of agents)
    if (!byLowerCase.has(lowerAscii(agent))) byLowerCase.set(lowerAscii(agent), agent);
  return [...byLowerCase.values()];
}

/** The agents that a file names, in order, spelt as in the catalogue where it knows them. */
export function namedAgents(file: RobotsFile): string[] {
  const lines = file.lines.filter((line) => line.googleField === 'user-agent' && line.value !== '');
  return distinct(lines.map((line) => crawlerFor(line.value).token));
}

/** Every agent whose verdicts could differ from another's: the catalogue, those the files name, and `*`. */
export function allAgents(...files: readonly RobotsFile[]): string[] {
  return distinct([...CRAWLERS.map((known) => known.token), ...files.flatMap(namedAgents), ANY_AGENT]);
}
