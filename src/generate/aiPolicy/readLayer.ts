import { allAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import { Draft } from '../../editing/draft.ts';
import { assertKeepsTo } from '../../editing/edit.ts';
import { changeRules, removeAgents } from '../../editing/groups.ts';
import type { Intent } from '../../editing/guard.ts';
import { type GroupLayout, hasHeading, headedAgents, layoutsOf, linesOf } from '../../editing/layout.ts';
import { hasPolicy, isCopy, isMarked, isPaused, isPausedAgent, unpaused } from '../../editing/marks.ts';
import { followedLines } from '../../editing/ownGroups.ts';
import { attempt, type Refusal } from '../../editing/refusal.ts';
import { UrlSet } from '../../editing/urlSet.ts';
import { cached } from '../../robots/cached.ts';
import { FIELD_NAMES, type Field } from '../../robots/fields.ts';
import { isRule, type Line, recordOf, statementOf } from '../../robots/line.ts';
import { lineAt, perFile, type RobotsFile } from '../../robots/parse.ts';
import { cutoffOf } from '../../robots/size.ts';
import { type Folders, outermost, WHOLE_SITE } from './folders.ts';
import { folderOf, isInside } from './readBlocks.ts';
import { readSignal } from './signals.ts';
import { SIGNALS, type Signal } from './subjects.ts';

/** What the policy says of one crawler. */
export interface Block {
  readonly folders: Folders;
  /** Its `User-agent` line in the policy's group, and the heading above. One that the owner names may have neither. */
  readonly agentLine?: string | undefined;
  readonly heading?: string | undefined;
  /** What the owner has written into the policy's group. */
  readonly ownLines: readonly Line[];
  /** The statements of the `Allow` rules by which the owner opens part of the folders, in spite of the policy. */
  readonly exceptions: readonly string[];
}

export interface Layer {
  /** By crawler token, in the order of the text. */
  readonly blocks: ReadonlyMap<string, Block>;
  readonly signals: ReadonlyMap<Signal, Folders>;
  /** How many of the owner's groups stand above the policy's; null when none stands below. */
  readonly groupsAbove: number | null;
}

/** A text is the owner's file with the policy laid over it. */
export interface Lifted {
  readonly owners: RobotsFile;
  readonly layer: Layer;
  /** The number in the text of a line of the owner's file. */
  readonly lineInText: (number: number) => number;
  /** Set when a misspelt line ties the policy's lines to other crawlers. The whole text then counts as the owner's. */
  readonly refusal?: Refusal;
}

/** The policy's share of a group. */
interface Share {
  readonly group: GroupLayout;
  readonly folders: Folders;
  /** The lines that it wrote, but for copies. */
  readonly written: ReadonlySet<Line>;
  /** Whether it added the group, and the owner has not made something else of it since. */
  readonly isWhole: boolean;
}

function shareOf(file: RobotsFile, group: GroupLayout): Share {
  const isHeaded = hasHeading(file, group);
  const rules = group.rules.filter(isMarked);
  const isForAll = group.tokens.has(ANY_AGENT);
  // Under a heading, a block of the whole site needs no mark.
  const plain =
    isHeaded && !isForAll && rules.length === 0
      ? group.rules.filter(({ text }) => text === 'Disallow: /')
      : [];
  const named = plain.length > 0 ? WHOLE_SITE : outermost(rules.flatMap((line) => folderOf(line) ?? []));
  const folders = isForAll ? [] : named;
  const isWritten = (line: Line): boolean => isMarked(line) && (!isRule(line) || isInside(line, folders));
  const written = new Set([...plain, ...group.body.filter(isWritten)]);
  const saysNothing = (line: Line): boolean =>
    written.has(line) || isCopy(line) || isPaused(line) || line.value === '';
  const isEmpty = (!isForAll || group.agents.length === 1) && group.body.every(saysNothing);
  return { group, folders, written, isWhole: isHeaded && (folders.length > 0 || isEmpty) };
}

/** Takes out all that the policy wrote, and brings back what it paused. */
function lift(file: RobotsFile, shares: readonly Share[]): Draft {
  const draft = new Draft(file);
  const added = shares.flatMap(({ group, isWhole }) => (isWhole ? group : []));
  // The copy of a misspelt rule is no part of the body.
  const gone = added.flatMap((group) => [
    ...group.agents,
    ...group.body,
    ...linesOf(file, group).filter(isCopy),
  ]);
  for (const line of file.lines) if (isPaused(line)) draft.replaceLine(line, unpaused(line).text);
  for (const { group, written } of shares) {
    for (const { heading } of headedAgents(file, group)) draft.removeLine(heading);
    for (const line of group.body) {
      if (written.has(line) && !isRule(line)) draft.removeLine(line);
      // A line that the owner has changed, or taken over with its group, is theirs from now on.
      else if (!written.has(line) && (isMarked(line) || isCopy(line)))
        draft.replaceLine(line, recordOf(line));
    }
  }
  for (const line of gone) draft.removeLine(line);
  removeAgents(draft, new Map(added.flatMap(({ agents }) => agents.map((line) => [line, 'standard']))));
  const written = new Set(shares.flatMap((share) => [...share.written].map(({ number }) => number)));
  changeRules(draft, {
    remove: draft.file.lines.filter(({ number }) => written.has(draft.originalNumber(number) ?? 0)),
  });
  assertKeepsTo(draft, intentOf(file, shares));
  return draft;
}

/** Lifting may change anything for the crawlers that the policy speaks of, and nothing for others. */
function intentOf(file: RobotsFile, shares: readonly Share[]): Intent {
  const hasPausedRule = ({ body }: GroupLayout): boolean =>
    body.some((line) => isPaused(line) && isRule(unpaused(line)));
  const groups = shares.filter(
    ({ group, folders, isWhole }) => isWhole || folders.length > 0 || hasPausedRule(group),
  );
  const agents = [
    ...groups.flatMap(({ group }) => group.agents),
    ...file.lines.filter(isPausedAgent).map(unpaused),
  ];
  const following = agents.map(({ value }) => value).filter((value) => value !== ANY_AGENT);
  // The rules that lay past the size limit come into force as the file shrinks.
  const changes = [{ agents: cutoffOf(file) ? allAgents(file) : { following } }];
  // No record of the owner's goes, though one may come to stand among `User-agent` lines again.
  return { changes, records: Object.keys(FIELD_NAMES) as Field[] };
}

function blocksIn(file: RobotsFile, shares: readonly Share[], owners: RobotsFile): Map<string, Block> {
  const sharesOf = new Map<string, { share: Share; line: Line }[]>();
  for (const share of shares.filter(({ folders }) => folders.length > 0)) {
    for (const line of share.group.agents)
      cached(sharesOf, crawlerFor(line.value).token, () => []).push({ share, line });
  }
  const known = new Map<string, Block>();
  const blocks = [...sharesOf].map(([agent, places]): [string, Block] => {
    const added = places.filter(({ share }) => share.isWhole);
    const block = cached(known, `${policyFor(file, agent).key} ${policyFor(owners, agent).key}`, () => {
      const folders = outermost(places.flatMap(({ share }) => share.folders));
      const opening = [...new UrlSet(folders).mismatches(ruleSetFor(file, agent), false)]
        .flatMap(({ winner }) => (winner ? lineAt(file, winner.line) : []))
        .filter((line) => !isCopy(line))
        .map(statementOf);
      // Earlier releases left their copies unmarked.
      const inherited = new Set(followedLines(owners, policyFor(owners, agent)).map(statementOf));
      const isOwn = (line: Line): boolean =>
        line.value !== '' &&
        !isCopy(line) &&
        (opening.includes(statementOf(line)) || !inherited.has(statementOf(line)));
      const ownLines = added.flatMap(({ share }) =>
        share.group.body.filter((line) => !share.written.has(line) && isOwn(line)),
      );
      const allows = ownLines.filter(({ googleField }) => googleField === 'allow').map(statementOf);
      return { folders, ownLines, exceptions: [...new Set([...opening, ...allows])].sort() };
    });
    const [{ share, line } = {}] = added;
    const heading =
      share && line && headedAgents(file, share.group).find(({ agents }) => agents.includes(line))?.heading;
    return [agent, { ...block, agentLine: line?.text, heading: heading?.text }];
  });
  return new Map(blocks.sort(([, a], [, b]) => Number(!a.heading) - Number(!b.heading)));
}

const NO_LAYER: Layer = { blocks: new Map(), signals: new Map(), groupsAbove: null };

export const liftPolicy: (file: RobotsFile) => Lifted = perFile((file) => {
  const asItIs = { owners: file, layer: NO_LAYER, lineInText: (number: number) => number };
  if (!hasPolicy(file)) return asItIs;
  const shares = layoutsOf(file, 'standard').map((group) => shareOf(file, group));
  const lifted = attempt(() => ({ draft: lift(file, shares) }));
  if (!lifted.ok) return { ...asItIs, refusal: lifted.refusal };
  const { draft } = lifted;
  const first = shares.findIndex(({ isWhole }) => isWhole);
  const hasGroupBelow = first >= 0 && shares.slice(first).some(({ isWhole }) => !isWhole);
  // A line that was paused has no number of its own in the draft, and follows the last that has.
  const lineInText = (number: number): number =>
    number === 0 ? 0 : (draft.originalNumber(number) ?? lineInText(number - 1) + 1);
  return {
    owners: draft.file,
    layer: {
      blocks: blocksIn(file, shares, draft.file),
      signals: new Map(SIGNALS.map((signal) => [signal, readSignal(file, signal).byPolicy])),
      groupsAbove: hasGroupBelow ? first : null,
    },
    lineInText,
  };
});
