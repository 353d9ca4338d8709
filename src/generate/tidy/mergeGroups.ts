import { lowerAscii } from '../../robots/fields.ts';
import { commentOf, isBlank, type Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { READINGS } from '../../robots/readings.ts';
import { utf8Length } from '../../robots/utf8.ts';
import { type Block, blocksOf } from './blocks.ts';
import { type Draft, type DraftLine } from './draft.ts';

export interface Merge {
  readonly block: Block;
  readonly into: Block;
}

const nameOf = (agent: Line): string => lowerAscii(agent.value);
const sorted = (texts: Iterable<string>): string => [...new Set(texts)].sort().join('\n');

/** Google cuts such a line short, so its indent and spacing change what it says. */
const isOverlong = (line: Line): boolean => utf8Length(line.text) > READINGS.google.maxLineBytes;

/** The groups that can join an earlier one: it says the same, or says all that they do to the same crawlers. */
export function findMerges(file: RobotsFile): Merge[] {
  const byContent = new Map<string, Block>();
  const byAgents = new Map<string, Block>();
  const merges: Merge[] = [];
  for (const block of blocksOf(file)) {
    if (block.lines.some(isOverlong)) continue;
    const content = `${sorted(block.rules)}\n\n${block.records}`;
    const agents = sorted(block.agents.map(nameOf));
    // Of two delays for one crawler, the order may decide, and moving one could change it.
    const twin = block.records !== '' && block.isShared ? undefined : byContent.get(content);
    const earlier = byAgents.get(agents);
    const repeatsEarlier = block.records === '' && [...block.rules].every((rule) => earlier?.rules.has(rule));
    const into = repeatsEarlier ? earlier : twin;
    if (into) merges.push({ block, into });
    if (!into && !byContent.has(content)) byContent.set(content, block);
    if (!into && !earlier) byAgents.set(agents, block);
  }
  return merges;
}

/** Moves each merged group's agents and comments below the agents of the group that it joins. */
export function withMerges(draft: Draft, file: RobotsFile, merges: readonly Merge[]): Draft {
  const gone = new Set<number>();
  const arrivals = new Map<number, { names: Set<string>; lines: DraftLine[] }>();
  for (const { block, into } of merges) {
    const anchor = into.agents.at(-1) as Line;
    const arrival = arrivals.get(anchor.number) ?? { names: new Set(into.agents.map(nameOf)), lines: [] };
    arrivals.set(anchor.number, arrival);
    for (const line of block.lines) {
      const isNewAgent = line.field === 'user-agent' && !arrival.names.has(nameOf(line));
      if (isNewAgent) arrival.names.add(nameOf(line));
      const text = isNewAgent ? line.text : commentOf(line);
      const { origin } = draft[line.number - 1] as DraftLine;
      if (text !== '')
        arrival.lines.push({ text: text + (line.ending || anchor.ending), origin, intact: false });
      gone.add(line.number);
    }
    const above = file.lines[(block.lines[0] as Line).number - 2];
    const below = file.lines[(block.lines.at(-1) as Line).number];
    if (above && isBlank(above) && (!below || isBlank(below))) gone.add(above.number);
  }
  return draft.flatMap((line, index) =>
    gone.has(index + 1) ? [] : [line, ...(arrivals.get(index + 1)?.lines ?? [])],
  );
}
