import { AI_PURPOSES } from '../../crawlers/aiPurposes.ts';
import { crawlerFor, findCrawler } from '../../crawlers/catalogue.ts';
import { type Policy, policyFor } from '../../crawlers/policy.ts';
import type { Draft } from '../../editing/draft.ts';
import { type Edit, edit } from '../../editing/edit.ts';
import { emptyRuleFor } from '../../editing/emptyRule.ts';
import { addGroup, agentRecord, changeRules, hasPlaceholder, ruleRecord } from '../../editing/groups.ts';
import { ADDED_BY_NAME, headingFor, purposeOfHeading } from '../../editing/headings.ts';
import { type GroupLayout, layoutOf, layoutsOf } from '../../editing/layout.ts';
import { copied, isCopy, isPaused, marked, paused, unpaused } from '../../editing/marks.ts';
import { followedLines, isNamed, linesNaming } from '../../editing/ownGroups.ts';
import { type Attempt, assertReadWhole } from '../../editing/refusal.ts';
import { setVerdict } from '../../editing/setVerdict.ts';
import { UrlSet } from '../../editing/urlSet.ts';
import { cached } from '../../robots/cached.ts';
import { mayOverlap } from '../../robots/compare/shape.ts';
import { groupBy } from '../../robots/groupBy.ts';
import type { Group } from '../../robots/groups.ts';
import { isBlank, isRule, type Line, parseLine, statementOf } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { isWholeSite } from './folders.ts';
import { globOfLine, isInside } from './readBlocks.ts';
import type { Block, Layer } from './readLayer.ts';
import { addSignals } from './signals.ts';
import { SIGNALS } from './subjects.ts';

/** Crawlers of which the policy says the same. */
interface Batch extends Block {
  readonly agents: readonly string[];
}

function batchesOf({ blocks }: Layer): Batch[] {
  const keyOf = ({ folders, ownLines, exceptions }: Block): string =>
    JSON.stringify([folders, ownLines.map(({ text }) => text), exceptions]);
  return Array.from(groupBy([...blocks], ([, block]) => keyOf(block)).values(), (entries) => ({
    ...(entries[0] as [string, Block])[1],
    agents: entries.map(([agent]) => agent),
  }));
}

const blockingRules = ({ folders }: Block): string[] =>
  folders.map((folder) => marked(ruleRecord(false, folder)));

/** The rules of the policy's group for a crawler: its blocks, and what else still matters of the groups that it leaves. */
function bodyFor(file: RobotsFile, left: Policy, block: Block): string[] {
  const { folders, ownLines, exceptions } = block;
  const own = ownLines.map(({ text }) => text);
  if (isWholeSite(folders) && exceptions.length === 0) return [ruleRecord(false, '/'), ...own];
  const opened = exceptions.map((statement) => globOfLine(parseLine(statement.replace(' ', ':'))));
  function matters(line: Line): boolean {
    if (!isRule(line)) return true;
    if (line.value === '')
      return left.reading === 'yandex' && emptyRuleFor(file, [left.token ?? '']) === 'Allow:';
    if (!isInside(line, folders)) return true;
    const isBlock = line.googleField === 'disallow' && !folders.includes(line.value);
    return isBlock && opened.some((glob) => mayOverlap(glob, globOfLine(line)));
  }
  return [...new Set(followedLines(file, left).filter(matters).map(copied)), ...blockingRules(block), ...own];
}

/**
 * Blocks crawlers in the groups that they have to themselves, and takes them out of those that they share.
 * Returns the crawlers that need the policy's group, by its rules.
 */
function blockInOwnGroups(draft: Draft, batches: readonly Batch[]): Map<string, string[]> {
  const { file } = draft;
  const batchOf = new Map<number, Batch>();
  for (const batch of batches) {
    for (const line of batch.agents.flatMap((agent) => linesNaming(policyFor(file, agent))))
      batchOf.set(line.number, batch);
  }
  /** A group that names none but blocked crawlers stays with the first of them. */
  const keeperOf = ({ agents }: Group): Batch | undefined =>
    agents.every(({ number }) => batchOf.has(number)) ? batchOf.get((agents[0] as Line).number) : undefined;

  const add = new Map<number, [GroupLayout, string[]]>();
  const leaving = new Set<Line>();
  const byBody = new Map<string, string[]>();
  for (const batch of batches) {
    const bodies = new Map<string, string>();
    for (const agent of batch.agents) {
      const policy = policyFor(file, agent);
      const kept = policy.groups.filter((group) => isNamed(policy) && keeperOf(group) === batch);
      const left = { ...policy, groups: policy.groups.filter((group) => !kept.includes(group)) };
      const last = kept.at(-1) && layoutOf(file, kept.at(-1) as Group, policy.reading);
      if (last) add.set(last.rulesEnd.number, [last, blockingRules(batch)]);
      for (const line of linesNaming(left)) leaving.add(line);
      if (last && left.groups.length + batch.ownLines.length === 0) continue;
      const body = cached(bodies, `${policy.key} ${isNamed(policy)}`, () =>
        bodyFor(file, left, batch).join('\n'),
      );
      cached(byBody, body, () => []).push(agent);
    }
  }
  for (const { agents, body } of layoutsOf(file, 'standard').filter(({ agents }) =>
    agents.some((line) => leaving.has(line)),
  )) {
    // A record among the `User-agent` lines would pass to the group above.
    const firstKept = agents.find((line) => !leaving.has(line))?.number ?? 0;
    for (const line of body) if (line.number < firstKept) leaving.add(line);
  }
  for (const line of leaving) draft.replaceLine(line, paused(line));
  // Parsers that stop at the first match take an empty `Disallow` to allow everything.
  const empty = [...add.values()].flatMap(([group]) => (hasPlaceholder(file, group) ? group.rules : []));
  changeRules(draft, { add: new Map(add.values()), pause: empty });
  return byBody;
}

function addGroups(
  draft: Draft,
  byBody: ReadonlyMap<string, readonly string[]>,
  { blocks, groupsAbove }: Layer,
): void {
  const headings = [...blocks.values()].flatMap(({ heading }) => heading ?? []);
  function headingOf(agent: string): string {
    const purpose = AI_PURPOSES.find((id) => id === crawlerFor(agent).purpose);
    const usual = (): string | undefined => headings.find((heading) => purposeOfHeading(heading) === purpose);
    return (
      blocks.get(agent)?.heading ??
      (purpose && findCrawler(agent) ? (usual() ?? headingFor(purpose, [])) : ADDED_BY_NAME)
    );
  }
  const texts = Array.from(byBody, ([body, agents]) => [
    ...[...groupBy(agents, headingOf)].flatMap(([heading, under]) => [
      heading,
      ...under.map((agent) => blocks.get(agent)?.agentLine ?? agentRecord(agent)),
    ]),
    ...body.split('\n'),
  ]).flatMap((group, index) => (index === 0 ? group : ['', ...group]));
  if (texts.length === 0) return;
  const below = groupsAbove === null ? undefined : layoutsOf(draft.file, 'standard')[groupsAbove];
  if (!below) return void addGroup(draft, texts);
  const above = draft.file.lines[below.first.number - 2];
  draft.insertAfter(above?.number ?? 0, !above || isBlank(above) ? [...texts, ''] : ['', ...texts]);
  draft.commit();
}

/** Pauses or outranks every rule that would let a batch into its folders, but for the owner's exceptions. */
function close(draft: Draft, { agents, folders, exceptions }: Batch): void {
  const exceptionsNow = (): Line[] =>
    (exceptions.length > 0 ? agents : [])
      .flatMap((agent) => followedLines(draft.file, policyFor(draft.file, agent)))
      .filter((line) => exceptions.includes(statementOf(unpaused(line))) && !isCopy(unpaused(line)));
  changeRules(draft, { pause: exceptionsNow().filter((line) => !isPaused(line)) });
  setVerdict(draft, { agents, urls: new UrlSet(folders), allow: false }, { reversibly: true });
  for (const line of exceptionsNow()) draft.replaceLine(line, unpaused(line).text);
  draft.commit();
}

/**
 * Lays the policy over the owner's file, in a way that `liftPolicy` undoes. No other crawler's verdicts change.
 *
 *     User-agent: GPTBot                   User-agent: GPTBot
 *     Allow: /docs/                        # Paused by the AI policy: Allow: /docs/
 *                                          Disallow: / # AI policy
 *     User-agent: Googlebot      ───▶
 *     User-agent: CCBot                    User-agent: Googlebot
 *     Disallow: /cart/                     # Paused by the AI policy: User-agent: CCBot
 *                                          Disallow: /cart/
 *
 *                                          # AI policy: training
 *                                          User-agent: CCBot
 *                                          Disallow: /
 */
export function layPolicy(owners: RobotsFile, layer: Layer): Attempt<Edit> {
  const batches = batchesOf(layer);
  const changes = batches.map(({ agents, folders, ownLines, exceptions }) =>
    ownLines.length + exceptions.length > 0
      ? { agents }
      : { agents, urls: new UrlSet(folders), to: 'blocked' as const, isRequired: true },
  );
  const fields = [...new Set(SIGNALS.map(({ field }) => field))];
  return edit(owners, { changes, records: fields }, (draft) => {
    addGroups(draft, blockInOwnGroups(draft, batches), layer);
    for (const batch of batches) close(draft, batch);
    for (const field of fields)
      addSignals(draft, field, new Map([...layer.signals].filter(([signal]) => signal.field === field)));
    if (draft.file !== owners) assertReadWhole(draft.file);
  });
}
