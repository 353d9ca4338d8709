import { type Policy, policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import type { Draft } from '../../editing/draft.ts';
import { changeRules } from '../../editing/groups.ts';
import type { GroupLayout } from '../../editing/layout.ts';
import {
  followedLines,
  giveOwnGroups,
  isNamed,
  lastGroupOf,
  removeFromGroups,
} from '../../editing/ownGroups.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { isRule, type Line, recordOf, statementOf } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { blocksAll, fallbackOf, folderOf, isInside, ownBlocks } from './readBlocks.ts';

/** The agents' policies, in sets that follow the same groups and would fall back on the same. */
function alike(file: RobotsFile, agents: readonly string[]): [Policy, ...Policy[]][] {
  const named = agents.map((agent) => policyFor(file, agent)).filter(isNamed);
  const sets = groupBy(named, (policy) => `${policy.key} ${fallbackOf(file, policy)?.key}`);
  return [...sets.values()] as [Policy, ...Policy[]][];
}

interface Unblocking {
  readonly remove: readonly Line[];
  /** The rules that it would follow with no group, and now needs so as to get no more than others do. */
  readonly missing: readonly Line[];
  readonly needsGroup: boolean;
}

function unblockingOf(file: RobotsFile, policy: Policy): Unblocking {
  const folders = ownBlocks(file, policy.crawler.token);
  const fallback = fallbackOf(file, policy);
  // Where others are shut out, its group is what lets it in.
  const isLetIn = !!fallback?.token && blocksAll(ruleSetFor(file, fallback.token, policy.reading), '/');
  const lines = followedLines(file, policy);
  const inherited = fallback && !isLetIn ? followedLines(file, fallback) : [];
  const [own, others] = [new Set(lines.map(statementOf)), new Set(inherited.map(statementOf))];
  const extra = lines.filter(
    (line) => !others.has(statementOf(line)) && (!isRule(line) || line.value !== ''),
  );
  const remove = extra.filter((line) => folderOf(line) !== null && isInside(line, folders));
  const going = new Set(remove);
  const isNeedless = (line: Line): boolean =>
    going.has(line) || (line.googleField === 'allow' && isInside(line, folders));
  return {
    remove,
    missing: inherited.filter(
      (line) => isRule(line) && line.value !== '' && !own.has(statementOf(line)) && isInside(line, folders),
    ),
    needsGroup: isLetIn || !extra.every(isNeedless),
  };
}

/** Removes the rules by which the owner blocks some crawlers from folders that others may fetch. */
export function removeOwnBlocks(draft: Draft, agents: readonly string[]): void {
  const blocked = agents.filter((agent) => ownBlocks(draft.file, agent).length > 0);
  const leaving = alike(draft.file, blocked).filter(
    ([policy]) => !unblockingOf(draft.file, policy).needsGroup,
  );
  removeFromGroups(draft, leaving.flat());

  const left = blocked.filter((agent) => isNamed(policyFor(draft.file, agent)));
  giveOwnGroups(draft, left);
  const { file } = draft;
  const plans = alike(file, left).map(([policy]) => ({ policy, ...unblockingOf(file, policy) }));
  changeRules(draft, {
    add: new Map(
      plans.map(({ policy, missing }) => [lastGroupOf(file, policy) as GroupLayout, missing.map(recordOf)]),
    ),
    remove: plans.flatMap(({ remove }) => remove),
  });
}
