import { allAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { changedAgents } from '../verdictEdit/changedAgents.ts';
import { Draft } from '../verdictEdit/draft.ts';
import { assertReadWhole, enforce, unmetAgents } from '../verdictEdit/enforce.ts';
import { changeRules, endOf } from '../verdictEdit/groupEdits.ts';
import { giveOwnGroups, isAnotherName } from '../verdictEdit/ownGroups.ts';
import { type Attempt, attempt, tangled } from '../verdictEdit/refusal.ts';
import { Target } from '../verdictEdit/target.ts';
import { type AiPolicy, isSameScope, isWholeSite, isWithin, outermost, type Scope } from './aiPolicy.ts';
import { blocksAll, folderOf } from './blocks.ts';
import { joinTwins } from './joinTwins.ts';
import { lift } from './lift.ts';
import { blockedScope } from './readAiPolicy.ts';
import { readSignal, writeSignal } from './signals.ts';
import { AI_AGENTS, headingFor, SIGNALS } from './subjects.ts';

const MOST_PASSES = 4;

/** Removing an `Allow` can be enough to block a folder, but the block can be read back only from a rule for it. */
function nameFolders(draft: Draft, agents: readonly string[], scope: Scope): void {
  const { file } = draft;
  const added = new Map<number, string[]>();
  for (const agent of agents) {
    const { groups, reading } = policyFor(file, agent);
    const named = groups
      .flatMap((group) => group.rules)
      .filter((line) => line.field === 'disallow')
      .map(folderOf);
    const isRead = (folder: string): boolean =>
      named.includes(folder) || isWithin(folder, blockedScope(file, agent));
    const unnamed = scope.filter(
      (folder) => !isRead(folder) && !blocksAll(ruleSetFor(file, ANY_AGENT, reading), folder),
    );
    const group = groups.at(-1);
    if (group && unnamed.length > 0)
      added.set(
        endOf(file, group, reading).number,
        unnamed.map((folder) => `Disallow: ${folder}`),
      );
  }
  changeRules(draft, added, new Set());
  draft.commit();
}

function block(draft: Draft, agents: readonly string[], scope: Scope): void {
  const target = new Target(scope);
  const lacking = agents.filter((agent) => !isSameScope(blockedScope(draft.file, agent), scope));
  const unmet = unmetAgents(draft.file, lacking, target, false);
  if (unmet.length === 0) return;
  giveOwnGroups(draft, unmet, { heading: headingFor, startsEmpty: isWholeSite(scope) });
  enforce(draft, unmet, target, false);
  nameFolders(draft, unmet, scope);
}

/** The agents for which the file does not say what the policy does. */
function differing(file: RobotsFile, policy: AiPolicy): string[] {
  return AI_AGENTS.filter((agent) => policy[agent] && !isSameScope(blockedScope(file, agent), policy[agent]));
}

function applyOnce(draft: Draft, policy: AiPolicy): void {
  const byScope = new Map<string, { scope: Scope; agents: string[] }>();
  for (const agent of differing(draft.file, policy)) {
    const scope = outermost(policy[agent] ?? []);
    const key = scope.join('\n');
    byScope.set(key, { scope, agents: [...(byScope.get(key)?.agents ?? []), agent] });
  }
  for (const { scope, agents } of byScope.values()) lift(draft, agents, scope);
  for (const { scope, agents } of byScope.values()) block(draft, agents, scope);
  for (const signal of SIGNALS) {
    const scope = policy[signal.id];
    if (scope && !isSameScope(readSignal(draft.file, signal), scope))
      writeSignal(draft, signal, outermost(scope));
  }
  joinTwins(draft);
}

/** One pass is nearly always enough. Stopping only at a pass that does nothing makes a second application idle. */
function settle(draft: Draft, policy: AiPolicy): void {
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { text } = draft.file;
    applyOnce(draft, policy);
    if (draft.file.text === text) return;
    assertReadWhole(draft.original);
    assertReadWhole(draft.file);
  }
  throw tangled(draft.original, null);
}

/** The edits that make a file state a policy. They leave every other crawler's verdicts alone, or it refuses. */
export function aiPolicyEdit(file: RobotsFile, policy: AiPolicy): Attempt<{ readonly edits: TextEdit[] }> {
  return attempt(() => {
    const draft = new Draft(file);
    settle(draft, policy);
    const asked = differing(file, policy);
    const others = allAgents(file).filter((agent) => !asked.includes(agent) && !isAnotherName(agent, asked));
    const [harmed] = changedAgents(file, draft.file, others);
    if (harmed !== undefined) throw tangled(file, harmed);
    return { edits: draft.edits() };
  });
}
