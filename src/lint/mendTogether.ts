import { ANY_AGENT } from '../crawlers/catalogue.ts';
import { Draft } from '../editing/draft.ts';
import { findMerges } from '../editing/findMerges.ts';
import { mergeGroups } from '../editing/groups.ts';
import { type GroupLayout, hasHeading, isReadAlike, layoutOf } from '../editing/layout.ts';
import { isMarked, isPaused, unpaused } from '../editing/marks.ts';
import type { TextEdit } from '../robots/edits/textEdit.ts';
import { groupBy } from '../robots/groupBy.ts';
import { groupsByToken } from '../robots/groups.ts';
import { isRule, type Line, statementOf } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { samplePath } from './examples.ts';
import { earlierParts } from './groupParts.ts';
import { rulesOf } from './readers.ts';

/** Every problem holds the whole of a fix that it shares, so the size grows with the square of this. */
const MOST_TOGETHER = 200;

/** One fix for several groups that have lost the rules of `*`. */
export interface Mending {
  readonly way: 'join' | 'merge';
  readonly fix: readonly TextEdit[];
}

/** A group's records as the owner wrote them. */
const ownRecords = ({ body }: GroupLayout): Line[] =>
  body
    .filter((line) => !isMarked(line))
    .map(unpaused)
    .filter(({ field }) => field !== 'user-agent');

/** The groups that say nothing which `*` does not, but to let their crawlers in. */
function ableToJoin(file: RobotsFile, groups: readonly GroupLayout[], star: GroupLayout): GroupLayout[] {
  const records = ownRecords(star);
  const said = new Set(records.map(statementOf));
  const delays = records.filter(({ field }) => field === 'crawl-delay').map(statementOf);
  const addsNothing = (line: Line): boolean =>
    said.has(statementOf(line)) ||
    (isRule(line) && line.value === '') ||
    (line.field === 'allow' && rulesOf(file, ANY_AGENT).allows(samplePath(line.value)));
  return groups.filter((group) => {
    const own = ownRecords(group);
    // A group is often there to spare its crawlers the delay of `*`.
    return own.every(addsNothing) && delays.every((delay) => own.some((line) => statementOf(line) === delay));
  });
}

/**
 * Mends groups so that the rules which they lack stand once. Where it can, it moves their crawlers into the `*` group,
 * from which they cannot drift again. Otherwise groups that say the same become one, with one copy of the rules.
 */
export function mendTogether(
  file: RobotsFile,
  lacking: ReadonlyMap<GroupLayout, readonly string[]>,
): Map<GroupLayout, Mending> {
  const byToken = groupsByToken(file, 'standard');
  const isPlain = (group: GroupLayout): boolean =>
    isReadAlike(file, group) &&
    !hasHeading(file, group) &&
    !group.rules.some(isMarked) &&
    !group.body.some((line) => isPaused(line) && isRule(unpaused(line))) &&
    [...group.tokens].every((token) => byToken.get(token)?.length === 1);
  const groups = [...lacking.keys()].slice(0, MOST_TOGETHER).filter(isPlain);
  const mendings = new Map<GroupLayout, Mending>();
  function mend(
    way: Mending['way'],
    from: readonly GroupLayout[],
    into: GroupLayout,
    copies: readonly string[] = [],
  ): void {
    const draft = new Draft(file);
    draft.insertAfter(into.rulesEnd.number, copies);
    mergeGroups(
      draft,
      from.map((group) => ({ from: group, into })),
    );
    const mending = { way, fix: draft.edits() };
    for (const group of [into, ...from]) mendings.set(group, mending);
  }

  const [star] = (byToken.get(ANY_AGENT) ?? []).map((group) => layoutOf(file, group, 'standard'));
  const joining = star && groups.length > 0 && isPlain(star) ? ableToJoin(file, groups, star) : [];
  if (star && joining.length > 0) mend('join', joining, star);

  const left = groups.filter(
    (group) => !mendings.has(group) && lacking.get(group)?.length && earlierParts(file, group).length === 0,
  );
  for (const [into, own] of groupBy(findMerges(file, left), (merge) => merge.into))
    mend(
      'merge',
      own.map(({ from }) => from),
      into,
      lacking.get(into),
    );
  return mendings;
}
