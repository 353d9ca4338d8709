import { emptyRuleFor } from '../../editing/emptyRule.ts';
import { addGroup as add, agentRecord, copyGroup, removeAgents, swapGroups } from '../../editing/groups.ts';
import { type GroupLayout, layoutsOf } from '../../editing/layout.ts';
import { safeValue } from '../../robots/edits/values.ts';
import { agentsIn } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { CHANGES_NO_VERDICT, changesFor, drafted, type FormEdit } from './formEdit.ts';
import { setValue } from './valueEdits.ts';

/** Adds a group after the last, with one empty rule to fill in. */
export function addGroup(file: RobotsFile, agent: string): FormEdit {
  const records = [agentRecord(safeValue(agent)), emptyRuleFor(file, [agent])];
  return drafted(file, changesFor([agent]), (draft) => add(draft, records, layoutsOf(file).at(-1)) + 1);
}

export function duplicateGroup(file: RobotsFile, group: GroupLayout): FormEdit {
  return drafted(file, CHANGES_NO_VERDICT, (draft) => copyGroup(draft, group));
}

/** Comments, sitemaps and unknown lines stay where they are. */
export function deleteGroup(file: RobotsFile, group: GroupLayout): FormEdit {
  return drafted(file, changesFor(agentsIn(group)), (draft) => {
    removeAgents(draft, new Map(group.agents.map((line) => [line, 'google'])));
    return null;
  });
}

/** Swaps a group with the one above (-1) or below (1). Null when there is none. */
export function moveGroup(file: RobotsFile, group: GroupLayout, step: -1 | 1): FormEdit | null {
  const groups = layoutsOf(file);
  const place = groups.indexOf(group) + step;
  const other = groups[place];
  if (!other) return null;
  return drafted(file, CHANGES_NO_VERDICT, (draft) => {
    if (step === 1) swapGroups(draft, group, other);
    else swapGroups(draft, other, group);
    return layoutsOf(draft.file)[place]?.agents[0]?.number ?? null;
  });
}

export function addAgent(file: RobotsFile, group: GroupLayout, agent: string): FormEdit | null {
  if (agentsIn(group).some((named) => named.toLowerCase() === agent.toLowerCase())) return null;
  const last = group.agents.at(-1) as Line;
  return drafted(file, changesFor([agent]), (draft) => {
    draft.insertAfter(last.number, [agentRecord(safeValue(agent))]);
    return last.number + 1;
  });
}

export function replaceAgent(file: RobotsFile, line: Line, agent: string): FormEdit {
  return {
    edits: setValue(file, line, safeValue(agent)),
    line: line.number,
    intent: changesFor([line.value, agent]),
  };
}

/** Null for a group's only crawler: without it the rules would fall to the group above. */
export function removeAgent(file: RobotsFile, group: GroupLayout, line: Line): FormEdit | null {
  if (group.agents.length === 1) return null;
  const place = layoutsOf(file).indexOf(group);
  return drafted(file, changesFor([line.value]), (draft) => {
    removeAgents(draft, new Map([[line, 'google']]));
    return layoutsOf(draft.file)[place]?.agents[0]?.number ?? null;
  });
}
