import { groupsOf } from '../../robots/groups.ts';
import { type Line, recordOf } from '../../robots/line.ts';
import type { Draft } from '../verdictEdit/draft.ts';
import { bodyOf, removeAgentLines } from '../verdictEdit/groupEdits.ts';
import { headedAgents } from '../verdictEdit/headings.ts';

/** Moves the crawlers of a new group into an earlier one that has the same heading and records. */
export function joinTwins(draft: Draft): void {
  const { file } = draft;
  /** The last `User-agent` line under the first heading of each kind. */
  const places = new Map<string, Line | undefined>();
  const moved: Line[] = [];
  for (const group of groupsOf(file, 'standard')) {
    for (const { heading, agents } of headedAgents(file, group)) {
      // Google reads misspelt rules too, so they tell groups apart.
      const body = [...bodyOf(file, group, 'standard'), ...bodyOf(file, group, 'google')];
      const key = [heading.text, ...body.map(recordOf)].join('\n');
      const place = places.get(key);
      if (!place) places.set(key, agents.at(-1));
      else if (draft.originalNumber(heading.number) === null) {
        draft.insertAfter(place.number, agents.map(recordOf));
        moved.push(...agents);
      }
    }
  }
  removeAgentLines(draft, new Map(moved.map((line) => [line, 'standard'])));
}
