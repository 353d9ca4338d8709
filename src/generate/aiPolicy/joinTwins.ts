import { type Group, groupsOf } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import type { Draft } from '../verdictEdit/draft.ts';
import { bodyOf, headingOf, recordOf, removeAgentLines } from '../verdictEdit/groupEdits.ts';

/** Moves the crawlers of a new group into an earlier one that has the same heading and records. */
export function joinTwins(draft: Draft): void {
  const { file } = draft;
  const firsts = new Map<string, Group>();
  const moved: Line[] = [];
  for (const group of groupsOf(file, 'standard')) {
    const heading = headingOf(file, group);
    if (!heading) continue;
    // Google reads misspelt rules too, so they tell groups apart.
    const body = [...bodyOf(file, group, 'standard'), ...bodyOf(file, group, 'google')];
    const key = [heading.text, ...body.map(recordOf)].join('\n');
    const lastAgent = firsts.get(key)?.agents.at(-1);
    if (!lastAgent) firsts.set(key, group);
    else if (draft.originalNumber(heading.number) === null) {
      draft.insertAfter(lastAgent.number, group.agents.map(recordOf));
      moved.push(...group.agents);
    }
  }
  removeAgentLines(draft, new Map(moved.map((line) => [line, 'standard'])));
}
