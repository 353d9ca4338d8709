import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { removeRecord, type TextEdit } from '../../robots/edits/textEdit.ts';
import { FILE_FIELDS } from '../../robots/fields.ts';
import { type Group, groupsOf } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { exampleOf } from '../examples.ts';
import { rulesOf } from '../readers.ts';
import type { Run } from '../run.ts';
import { closingLine } from './blocks-everything.ts';

type Data = {
  agent: string;
  purpose: 'preview' | 'ads';
};

const isAi = ({ value }: Line): boolean =>
  ['ai-training', 'ai-search', 'user-fetch'].includes(crawlerFor(value).purpose);

const shutsOut = ({ rules, tokens }: Group): boolean =>
  !tokens.has(ANY_AGENT) &&
  rules.length > 0 &&
  rules.every(({ field, value }) => field === 'disallow' && matchesAll(value));

/** People write such a list as one group, or as a group for each crawler. */
function listsOfAiCrawlers(file: RobotsFile): Group[][] {
  const lists: Group[][] = [[]];
  for (const group of groupsOf(file, 'standard')) {
    if (shutsOut(group)) lists.at(-1)?.push(group);
    else lists.push([]);
  }
  return lists.filter((groups) => {
    const agents = groups.flatMap((group) => group.agents);
    return agents.filter(isAi).length >= Math.max(2, agents.length / 2);
  });
}

/** A group of the crawler's own goes whole, up to the next group, so that no `Crawl-delay` passes to another. */
function removal(file: RobotsFile, { agents }: Group, agent: Line): TextEdit[] {
  const going = [agent];
  for (const line of agents.length > 1 ? [] : file.lines.slice(agent.number)) {
    if (line.field === 'user-agent') break;
    if (line.field !== null && !FILE_FIELDS.has(line.field)) going.push(line);
  }
  return going.map((line) => removeRecord(file, line));
}

function* find(run: Run): Generator<Found<Data>> {
  const { file } = run;
  if (closingLine(file, rulesOf(file, ANY_AGENT)) !== null) return;
  for (const group of listsOfAiCrawlers(file).flat()) {
    const { agents } = group;
    // In a group of ads or preview crawlers alone, each was named on purpose.
    if (agents.length > 1 && !agents.some(isAi)) continue;
    for (const line of agents) {
      const { token: agent, purpose, honours } = crawlerFor(line.value);
      if ((purpose !== 'preview' && purpose !== 'ads') || honours === 'no') continue;
      const example = exampleOf(run, [agent], '/', false);
      if (example)
        yield problem(file, line, { agent, purpose }, { example, fix: removal(file, group, line) });
    }
  }
}

export const serviceBlocked = defineCheck({
  id: 'service-blocked',
  severity: 'warning',
  needs: 'file',
  find,
});
