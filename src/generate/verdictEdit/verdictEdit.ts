import { allAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { TRAINING_PREFERENCE } from '../../crawlers/data/ai.ts';
import { policyFor } from '../../crawlers/policy.ts';
import { closerFor } from '../../robots/edits/closer.ts';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import { safeValue } from '../../robots/edits/values.ts';
import { lowerAscii } from '../../robots/fields.ts';
import { type Intent, patternsFor } from '../../robots/intents.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { READINGS } from '../../robots/readings.ts';
import { changedAgents, ruleKey } from './changedAgents.ts';
import { Draft } from './draft.ts';
import { assertReadWhole, enforce, unmetAgents } from './enforce.ts';
import { addGroup } from './groupEdits.ts';
import { giveOwnGroups, isAnotherName } from './ownGroups.ts';
import { type Attempt, attempt, Refused, tangled } from './refusal.ts';
import { type Spill, spillsOf, strayRules } from './spills.ts';
import { Target } from './target.ts';

export interface VerdictRequest {
  readonly intents: readonly Intent[];
  readonly allow: boolean;
  readonly agents: readonly string[] | 'all';
  /** Edit the groups that the agents follow, whoever shares them, and give no one a new group. `all` always does. */
  readonly inPlace?: boolean;
}

export interface VerdictEdit {
  /** None when the verdicts already hold. */
  readonly edits: TextEdit[];
  /** The agents that get a group of their own. */
  readonly newGroups: string[];
  /** Agents that were not asked for, and follow an edited group. */
  readonly alsoAffected: string[];
  /** Agents that an edit in place cannot block: they ignore `*`, and no group names them. */
  readonly unreached: string[];
  readonly spills: Spill[];
}

function canBeNamed(agent: string): boolean {
  const { token, hasToken, reading } = crawlerFor(agent);
  return hasToken && token !== '' && READINGS[reading].tokensOf(safeValue(token)).includes(lowerAscii(token));
}

function starSpills(intents: readonly Intent[]): Spill[] {
  return intents
    .filter((intent) => intent.subject.includes('*'))
    .flatMap(patternsFor)
    .map((pattern) => ({ cause: 'star', pattern }));
}

/** Blocking a folder's own URL is no reason to block all that the folder's `Allow` opens. */
function assertNoFolderSpills(file: RobotsFile, spills: readonly Spill[]): void {
  const folder = spills.find(({ cause, pattern }) => cause === 'removed' && /^[^*]*\/\**$/.test(pattern));
  if (!folder) return;
  throw new Refused(
    'outranked',
    null,
    file.lines.find((line) => line.value === folder.pattern)?.number ?? null,
  );
}

function edit(file: RobotsFile, { intents, allow, agents, inPlace = false }: VerdictRequest): VerdictEdit {
  const target = new Target(intents.flatMap(patternsFor));
  const asked =
    agents === 'all'
      ? allAgents(file).filter((agent) => agent !== TRAINING_PREFERENCE)
      : [...new Set(agents.map((agent) => crawlerFor(agent).token))];
  const isShared = inPlace || agents === 'all';
  const hasNoGroup = (agent: string): boolean => policyFor(file, agent).token === null;
  const lacking = unmetAgents(file, asked, target, allow);
  const unreached = lacking.filter(
    (agent) => isShared && !crawlerFor(agent).followsStar && hasNoGroup(agent),
  );
  const unmet = lacking.filter((agent) => !unreached.includes(agent));
  if (unmet.length === 0) return { edits: [], newGroups: [], alsoAffected: [], unreached, spills: [] };

  assertReadWhole(file);
  const nameless = isShared ? undefined : unmet.find((agent) => !canBeNamed(agent));
  if (nameless !== undefined) throw new Refused('no-token', nameless);
  const draft = new Draft(file);
  const newGroups = isShared ? [] : giveOwnGroups(draft, unmet);
  if (isShared && unmet.some(hasNoGroup))
    addGroup(draft, [`User-agent: ${ANY_AGENT}`, closerFor(file, [ANY_AGENT])]);
  const reached = asked.filter((agent) => !unreached.includes(agent));
  const strays = strayRules(enforce(draft, reached, target, allow), target);

  const everyone = [...new Set([...allAgents(file), ...asked])].filter(
    (agent) => !isAnotherName(agent, newGroups),
  );
  const listed = new Set(strays.map(({ rule, reading }) => `${reading.id} ${ruleKey(rule)}`));
  const [harmed] = changedAgents(
    file,
    draft.file,
    everyone,
    (rule, reading) => target.contains(rule.pattern, reading) || listed.has(`${reading} ${ruleKey(rule)}`),
  );
  if (harmed !== undefined) throw tangled(file, harmed);
  const spills = spillsOf(draft, strays, target);
  assertNoFolderSpills(file, spills);
  return {
    edits: draft.edits(),
    newGroups,
    alsoAffected: changedAgents(
      file,
      draft.file,
      everyone.filter((agent) => !asked.includes(agent)),
    ),
    unreached,
    spills: [...starSpills(intents), ...spills],
  };
}

/**
 * The edit after which every URL of the intents has the asked verdict for the agents. No other URL changes
 * unless `spills` matches it, and no other agent unless `alsoAffected` lists it. Failing that, it refuses.
 */
export function verdictEdit(file: RobotsFile, request: VerdictRequest): Attempt<VerdictEdit> {
  return attempt(() => edit(file, request));
}
