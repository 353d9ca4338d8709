import { AI_PURPOSES, genericNamesOf, tokensOf } from '../../crawlers/aiPurposes.ts';
import { crawlerFor } from '../../crawlers/catalogue.ts';
import { policyFor } from '../../crawlers/policy.ts';
import type { Draft } from '../../editing/draft.ts';
import { type Edit, edit } from '../../editing/edit.ts';
import { changeRules } from '../../editing/groups.ts';
import { headingFor, purposeOfHeading } from '../../editing/headings.ts';
import type { GroupLayout } from '../../editing/layout.ts';
import { giveOwnGroups, isNamed, lastGroupOf } from '../../editing/ownGroups.ts';
import type { Attempt } from '../../editing/refusal.ts';
import { unmetAgents } from '../../editing/setVerdict.ts';
import { UrlSet } from '../../editing/urlSet.ts';
import { GAP, mayOverlap } from '../../robots/compare/shape.ts';
import { editedFile } from '../../robots/edits/textEdit.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { isRule, type Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { areSameFolders, type Folders, isWithin, outermost } from './folders.ts';
import { removeOwnBlocks } from './ownBlocks.ts';
import { globOfLine, isInside } from './readBlocks.ts';
import { type Block, type Layer, liftPolicy } from './readLayer.ts';
import { readSignal, removeOwnSignal } from './signals.ts';
import { SIGNALS } from './subjects.ts';
import { editsTo } from './underPolicy.ts';

/** What the user touched. A crawler or signal that is not here stays as it is. */
export interface AiPolicyChanges {
  /**
   * By crawler token or signal id, where the policy is to refuse it. No folders takes back what the policy wrote.
   * A token may be one that the catalogue lacks.
   */
  readonly blocks: Readonly<Record<string, Folders>>;
  /** The crawlers and signals for which the user's own refusals are to go too. */
  readonly removeOwn?: readonly string[];
}

type Blocks = Layer['blocks'];

const isCrawler = (subject: string): boolean => !SIGNALS.some(({ id }) => id === subject);

/** By crawler. The generic names that an older file may hold go when their whole purpose is touched. */
function askedBlocks({ blocks }: AiPolicyChanges): Map<string, Folders> {
  const generic = AI_PURPOSES.filter((purpose) => tokensOf(purpose).every((token) => blocks[token])).flatMap(
    genericNamesOf,
  );
  const crawlers = Object.entries(blocks).filter(([subject]) => isCrawler(subject));
  return new Map([
    ...generic.map((token): [string, Folders] => [token, []]),
    ...crawlers.map(([token, folders]): [string, Folders] => [crawlerFor(token).token, outermost(folders)]),
  ]);
}

/** What the owner wrote into the policy's group outlives the block, unless it only makes an exception to it. */
function lastingLines({ ownLines, folders, exceptions }: Block): string[] {
  const reachesIn = (line: Line): boolean =>
    folders.some((folder) => mayOverlap(folder + GAP, globOfLine(line)));
  const refinesBlock = (line: Line): boolean =>
    line.googleField === 'allow'
      ? reachesIn(line)
      : isRule(line) && exceptions.length > 0 && isInside(line, folders);
  return ownLines.filter((line) => !refinesBlock(line)).map(({ text }) => text);
}

function keepOwnLines(draft: Draft, freed: readonly [string, Block][]): void {
  for (const [lines, entries] of groupBy(freed, ([, block]) => lastingLines(block).join('\n'))) {
    if (lines === '') continue;
    const agents = entries.map(([agent]) => agent);
    giveOwnGroups(draft, agents);
    const groups = agents.map(
      (agent) => lastGroupOf(draft.file, policyFor(draft.file, agent)) as GroupLayout,
    );
    const distinct = new Map(groups.map((group) => [group.rulesEnd.number, group]));
    changeRules(draft, {
      add: new Map(Array.from(distinct.values(), (group) => [group, lines.split('\n')])),
    });
  }
}

function blocksAfter(owners: RobotsFile, before: Blocks, asked: ReadonlyMap<string, Folders>): Blocks {
  const blocks = new Map(before);
  for (const entries of groupBy([...asked], ([, folders]) => folders.join('\n')).values()) {
    const [agents, folders] = [entries.map(([agent]) => agent), entries[0]?.[1] ?? []];
    const unmet = new Set(unmetAgents(owners, { agents, urls: new UrlSet(folders), allow: false }));
    for (const agent of agents.filter((each) => !areSameFolders(before.get(each)?.folders ?? [], folders))) {
      if (unmet.has(agent))
        blocks.set(agent, { ownLines: [], exceptions: [], ...before.get(agent), folders });
      else blocks.delete(agent);
    }
  }
  // Where the user chose among a purpose's crawlers, its heading says whom they left out.
  for (const purpose of AI_PURPOSES) {
    const tokens = tokensOf(purpose);
    if (tokens.every((token) => blocks.has(token) === before.has(token))) continue;
    const isSpared = (token: string): boolean =>
      !blocks.has(token) && !asked.get(token)?.length && !isNamed(policyFor(owners, token));
    const heading = headingFor(purpose, tokens.filter(isSpared));
    for (const [agent, block] of blocks) {
      const isUnder = block.heading ? purposeOfHeading(block.heading) === purpose : tokens.includes(agent);
      if (isUnder) blocks.set(agent, { ...block, heading });
    }
  }
  return blocks;
}

/** Makes the changes, and leaves every other crawler's verdicts alone; or else it refuses. */
export function aiPolicyEdit(file: RobotsFile, changes: AiPolicyChanges): Attempt<Edit> {
  const { removeOwn = [] } = changes;
  const asked = askedBlocks(changes);
  const lifted = liftPolicy(file);
  const { layer, refusal } = lifted;
  if (refusal) return { ok: false, refusal };
  const freed = [...layer.blocks].filter(([agent]) => asked.get(agent)?.length === 0);
  const agents = [...freed.map(([agent]) => agent), ...removeOwn.filter(isCrawler)];
  const own = edit(
    lifted.owners,
    { changes: [{ agents }], records: SIGNALS.map(({ field }) => field) },
    (draft) => {
      keepOwnLines(draft, freed);
      removeOwnBlocks(draft, removeOwn.filter(isCrawler));
      for (const signal of SIGNALS) if (removeOwn.includes(signal.id)) removeOwnSignal(draft, signal);
    },
  );
  if (!own.ok) return own;
  const owners = own.edits.length > 0 ? editedFile(lifted.owners, own.edits) : lifted.owners;

  const blocks = blocksAfter(owners, layer.blocks, asked);
  const signals = new Map(
    SIGNALS.map((signal) => {
      const wanted = outermost(changes.blocks[signal.id] ?? layer.signals.get(signal) ?? []);
      return [signal, wanted.filter((folder) => !isWithin(folder, readSignal(owners, signal).byUser))];
    }),
  );
  const isAsItWas =
    own.edits.length === 0 &&
    [...asked.keys()].every((agent) => blocks.get(agent)?.folders === layer.blocks.get(agent)?.folders) &&
    [...signals].every(([signal, folders]) => areSameFolders(folders, layer.signals.get(signal) ?? []));
  return isAsItWas ? { ok: true, edits: [] } : editsTo(file, owners, { ...layer, blocks, signals });
}
