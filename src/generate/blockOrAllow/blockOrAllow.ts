import { allAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { TRAINING_PREFERENCE } from '../../crawlers/data/ai.ts';
import { policyFor } from '../../crawlers/policy.ts';
import type { Draft } from '../../editing/draft.ts';
import { type Edit, edit } from '../../editing/edit.ts';
import { emptyRuleFor } from '../../editing/emptyRule.ts';
import { findMerges } from '../../editing/findMerges.ts';
import { patternOf } from '../../editing/glob.ts';
import { addGroup, agentRecord, mergeGroups } from '../../editing/groups.ts';
import { agentsWithOtherRules, distinctAgents } from '../../editing/guard.ts';
import { hasPolicy } from '../../editing/marks.ts';
import { dropNeedlessAdditions } from '../../editing/needless.ts';
import { giveOwnGroups } from '../../editing/ownGroups.ts';
import { type Attempt, assertReadWhole, Refused } from '../../editing/refusal.ts';
import { setVerdict, unmetAgents } from '../../editing/setVerdict.ts';
import { UrlSet } from '../../editing/urlSet.ts';
import { globOf } from '../../robots/compare/shape.ts';
import { editsBetween } from '../../robots/edits/lineDiff.ts';
import { applyEdits, editedFile } from '../../robots/edits/textEdit.ts';
import { safeValue } from '../../robots/edits/values.ts';
import { lowerAscii } from '../../robots/fields.ts';
import type { Group } from '../../robots/groups.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { READING_IDS, READINGS } from '../../robots/readings.ts';
import type { TypedTarget } from '../../robots/typed/targets.ts';
import { liftPolicy } from '../aiPolicy/readLayer.ts';
import { underPolicy, withPolicyInStep } from '../aiPolicy/underPolicy.ts';
import { type SideEffect, sideEffectsOf, widerRules } from './sideEffects.ts';

export type RuleTarget = Pick<TypedTarget, 'path' | 'patterns'>;

export interface BlockOrAllowRequest {
  readonly targets: readonly RuleTarget[];
  readonly allow: boolean;
  readonly agents: readonly string[] | 'all';
  /** Edit the groups that the agents follow, whoever shares them, and give no one a new group. `all` always does. */
  readonly inPlace?: boolean;
}

export interface BlockOrAllowEdit extends Edit {
  /** The agents that get a group of their own, with a copy of the rules that they followed. */
  readonly newGroups: string[];
  /** Agents that were not asked for, and follow an edited group. */
  readonly alsoAffected: string[];
  /** Agents that an edit in place cannot block: they ignore `*`, and no group names them. */
  readonly unreached: string[];
  /** Agents that the AI policy goes on blocking from what is allowed. */
  readonly keptOut: string[];
  readonly sideEffects: SideEffect[];
}

function canBeNamed(agent: string): boolean {
  const { token, hasToken, reading } = crawlerFor(agent);
  return hasToken && token !== '' && READINGS[reading].tokensOf(safeValue(token)).includes(lowerAscii(token));
}

function starsInPaths(targets: readonly RuleTarget[]): SideEffect[] {
  return targets
    .filter(({ path }) => path.includes('*'))
    .flatMap(({ patterns }) => patterns.map((pattern) => ({ cause: 'star', pattern })));
}

/** Blocking a folder's own URL is no reason to block all that the folder's `Allow` opens. */
function assertKeepsFolderRules(file: RobotsFile, sideEffects: readonly SideEffect[]): void {
  const folder = sideEffects.find(
    ({ cause, pattern }) => cause === 'removed' && /^[^*]*\/\**$/.test(pattern),
  );
  if (!folder) return;
  throw new Refused(
    'outranked',
    null,
    file.lines.find((line) => line.value === folder.pattern)?.number ?? null,
  );
}

/** A new group's crawlers join an earlier group that says the same, where that saves repeating its rules. */
function joinLikeGroups(draft: Draft): void {
  dropNeedlessAdditions(draft);
  const isNew = ({ agents }: Group): boolean =>
    agents.every(({ number }) => draft.originalNumber(number) === null);
  const merges = hasPolicy(draft.file) ? [] : findMerges(draft.file);
  mergeGroups(
    draft,
    merges.filter(({ from, into }) => isNew(from) && from.rules.length > 1 && !into.tokens.has(ANY_AGENT)),
  );
}

function giveVerdict(
  file: RobotsFile,
  { targets, allow, agents, inPlace = false }: BlockOrAllowRequest,
): Attempt<BlockOrAllowEdit> {
  const urls = new UrlSet(targets.flatMap(({ patterns }) => patterns));
  const to = allow ? 'allowed' : 'blocked';
  const isInPlace = inPlace || agents === 'all';
  const asked =
    agents === 'all'
      ? allAgents(file).filter((agent) => agent !== TRAINING_PREFERENCE)
      : [...new Set(agents.map((agent) => crawlerFor(agent).token))];
  const hasNoGroup = (agent: string): boolean => policyFor(file, agent).token === null;
  const isUnreached = (agent: string): boolean =>
    isInPlace && !allow && !crawlerFor(agent).followsStar && hasNoGroup(agent);
  const goal = { agents: asked.filter((agent) => !isUnreached(agent)), urls, allow };
  const unreached = asked.filter(isUnreached);

  return edit(file, { changes: [{ agents: goal.agents, urls, to, isRequired: true }] }, (draft, disclose) => {
    const unmet = unmetAgents(file, goal);
    if (unmet.length === 0)
      return { newGroups: [], alsoAffected: [], unreached, keptOut: [], sideEffects: [] };
    assertReadWhole(file);
    const nameless = isInPlace ? undefined : unmet.find((agent) => !canBeNamed(agent));
    if (nameless !== undefined) throw new Refused('no-token', nameless);

    const areShutOut = !isInPlace && !allow && urls.patterns.includes('/');
    const newGroups = isInPlace ? [] : giveOwnGroups(draft, unmet, { areShutOut });
    if (isInPlace && unmet.some(hasNoGroup))
      addGroup(draft, [agentRecord(ANY_AGENT), emptyRuleFor(file, [ANY_AGENT])]);
    const wider = widerRules(setVerdict(draft, goal), urls);
    const sideEffects = sideEffectsOf(draft, wider, urls);
    assertKeepsFolderRules(file, sideEffects);
    if (newGroups.length > 0) joinLikeGroups(draft);

    const isAsked = new Set(asked);
    const others = distinctAgents(file, draft.file, asked).filter((agent) => !isAsked.has(agent));
    const alsoAffected = agentsWithOtherRules(file, draft.file, others);
    disclose({ agents: alsoAffected, urls, to, isRequired: areShutOut });
    for (const id of READING_IDS) {
      const rules = wider.filter(({ reading }) => reading.id === id);
      disclose({
        agents: [...asked, ...alsoAffected].filter((agent) => crawlerFor(agent).reading === id),
        urls: new UrlSet(rules.map(({ rule, reading }) => patternOf(globOf(rule.pattern), reading))),
      });
    }
    return {
      newGroups: areShutOut ? [] : newGroups,
      alsoAffected,
      unreached,
      keptOut: [],
      sideEffects: [...starsInPaths(targets), ...sideEffects],
    };
  });
}

/**
 * The edit after which every URL of the targets has the asked verdict for the agents. No other URL changes
 * unless `sideEffects` matches it, and no other agent unless `alsoAffected` lists it. Failing that, it refuses.
 * The AI policy yields only to an `Allow` for a crawler by name, which becomes an exception to it.
 */
export function blockOrAllow(file: RobotsFile, request: BlockOrAllowRequest): Attempt<BlockOrAllowEdit> {
  const { allow, agents, targets } = request;
  const result = underPolicy(file, (owners) => giveVerdict(owners, request));
  if (!result.ok || !hasPolicy(file)) return result;
  const edited = editedFile(file, result.edits);
  if (allow && agents === 'all') {
    const urls = new UrlSet(targets.flatMap(({ patterns }) => patterns));
    const blocked = [...liftPolicy(edited).layer.blocks.keys()].filter(
      (agent) => agent !== TRAINING_PREFERENCE,
    );
    return { ...result, keptOut: unmetAgents(edited, { agents: blocked, urls, allow }) };
  }
  // What is still unmet lies with the policy's exceptions: one is to be made, or one is in the way.
  const direct = giveVerdict(edited, request);
  if (!direct.ok) return { ok: false, refusal: { ...direct.refusal, line: null } };
  if (direct.edits.length === 0) return result;
  return {
    ...result,
    edits: editsBetween(file.text, applyEdits(edited.text, withPolicyInStep(edited, direct.edits))),
  };
}
