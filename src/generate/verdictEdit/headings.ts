import type { Group } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';

/** Starts the comments that Portero writes above a group, and removes with it. */
export const HEADING_START = '# AI policy: ';

interface HeadedAgents {
  readonly heading: Line;
  readonly agents: readonly Line[];
}

function headingAbove(file: RobotsFile, agent: Line | undefined): Line | null {
  const above = agent && file.lines[agent.number - 2];
  return above?.text.startsWith(HEADING_START) ? above : null;
}

export function headingOf(file: RobotsFile, group: Group): Line | null {
  return headingAbove(file, group.agents[0]);
}

/** A group's `User-agent` lines under each heading. It has several once Tidy has merged groups. */
export function headedAgents(file: RobotsFile, group: Group): HeadedAgents[] {
  const runs: { heading: Line; agents: Line[] }[] = [];
  for (const agent of group.agents) {
    const heading = headingAbove(file, agent);
    if (heading) runs.push({ heading, agents: [] });
    runs.at(-1)?.agents.push(agent);
  }
  return runs;
}
