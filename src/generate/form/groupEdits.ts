import { emptyRuleFor } from '../../editing/emptyRule.ts';
import { addGroup as add, agentRecord, copyGroup, removeAgents, swapGroups } from '../../editing/groups.ts';
import { type GroupLayout, layoutsOf } from '../../editing/layout.ts';
import { insertAfter } from '../../robots/edits/textEdit.ts';
import { safeValue } from '../../robots/edits/values.ts';
import { agentsIn } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { CHANGES_NO_VERDICT, changesFor, drafted, type FormEdit } from './formEdit.ts';
import { setValue } from './valueEdits.ts';

const recordsFor = (agents: readonly string[]): string[] =>
  agents.map((agent) => agentRecord(safeValue(agent)));

/** Adds a group after the last, with one empty rule to fill in. */
export function addGroup(file: RobotsFile, ...agents: string[]): FormEdit {
  const records = [...recordsFor(agents), emptyRuleFor(file, agents)];
  return drafted(
    file,
    changesFor(agents),
    (draft) => add(draft, records, layoutsOf(file).at(-1)) + agents.length,
  );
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

/** Null when the group names them all already. */
export function addAgent(file: RobotsFile, group: GroupLayout, ...agents: string[]): FormEdit | null {
  const named = new Set(agentsIn(group).map((agent) => agent.toLowerCase()));
  const added = agents.filter((agent) => !named.has(agent.toLowerCase()));
  if (added.length === 0) return null;
  const last = group.agents.at(-1) as Line;
  return drafted(file, changesFor(added), (draft) => {
    draft.insertAfter(last.number, recordsFor(added));
    return last.number + added.length;
  });
}

export function replaceAgent(file: RobotsFile, line: Line, agent: string, ...more: string[]): FormEdit {
  const added = more.length > 0 ? [insertAfter(file, line, recordsFor(more))] : [];
  return {
    edits: [...setValue(file, line, safeValue(agent)), ...added],
    line: line.number,
    intent: changesFor([line.value, agent, ...more]),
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
