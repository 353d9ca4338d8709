import { type Policy, policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import { cached } from '../../robots/cached.ts';
import { closerFor } from '../../robots/edits/closer.ts';
import { agentsIn } from '../../robots/groups.ts';
import { recordOf } from '../../robots/line.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import type { ReadingId } from '../../robots/readings.ts';
import { cutoffOf } from '../../robots/size.ts';
import type { Draft } from './draft.ts';
import { changeRules, endOf } from './groupEdits.ts';
import { Refused, tangled } from './refusal.ts';
import { mayRemove, remedyFor } from './remedy.ts';
import type { Target } from './target.ts';

/** A rule that was added or removed. */
export interface RuleChange {
  readonly record: string;
  readonly removed: boolean;
}

/** Yandex is the hardest to outrank, and what satisfies it mostly satisfies the others. */
const READING_ORDER: readonly ReadingId[] = ['yandex', 'standard', 'google'];
const MOST_STEPS = 30;

/** The agents for which some URL of the target lacks the verdict. */
export function unmetAgents(
  file: RobotsFile,
  agents: readonly string[],
  target: Target,
  allow: boolean,
): string[] {
  const holds = new Map<string, boolean>();
  return agents.filter((agent) => {
    const { key } = policyFor(file, agent);
    return !cached(holds, key, () => target.holds(ruleSetFor(file, agent), allow));
  });
}

/** The opposing rules that match nothing outside the target. */
function linesWithin(file: RobotsFile, policy: Policy, target: Target, allow: boolean): number[] {
  return ruleSetFor(file, policy.crawler.token)
    .rules.filter(
      (rule) =>
        rule.allow !== allow &&
        rule.implied !== 'index-page' &&
        target.contains(rule.pattern, policy.reading),
    )
    .map((rule) => rule.line);
}

function outrank(draft: Draft, policies: readonly Policy[], target: Target, allow: boolean): RuleChange[] {
  const { file } = draft;
  const added = new Map<number, string[]>();
  const removed = new Set<number>();
  const closers = new Set<number>();
  for (const { crawler, groups, reading } of policies) {
    const group = groups.at(-1);
    if (!group) throw tangled(draft.original, crawler.token);
    const { patterns, unbeaten } = remedyFor(ruleSetFor(file, crawler.token), target, allow, crawler.token);
    for (const rule of unbeaten) {
      if (!mayRemove(rule)) throw new Refused('outranked', crawler.token, originalLine(draft, rule.line));
      removed.add(rule.line);
    }
    // With those rules gone, less may need adding.
    if (unbeaten.length > 0) continue;
    const end = endOf(file, group, reading);
    const records = patterns.map((pattern) => `${allow ? 'Allow' : 'Disallow'}: ${pattern}`);
    added.set(end.number, [...new Set([...(added.get(end.number) ?? []), ...records])]);
    const onlyCloses = group.rules.length === 1 && end.value === '' && group.rules.includes(end);
    if (onlyCloses && (end.field === 'allow' || closerFor(file, agentsIn(group)) === 'Disallow:'))
      closers.add(end.number);
  }
  changeRules(draft, added, new Set([...removed, ...closers]));
  return [
    ...removals(file, removed),
    ...[...added.values()].flat().map((record) => ({ record, removed: false })),
  ];
}

/** A rule in a new group is a copy of one that the original has. */
function originalLine(draft: Draft, number: number): number | null {
  const record = recordOf(lineAt(draft.file, number));
  return (
    draft.originalNumber(number) ??
    draft.original.lines.find((line) => recordOf(line) === record)?.number ??
    null
  );
}

function removals(file: RobotsFile, numbers: ReadonlySet<number>): RuleChange[] {
  return [...numbers].map((number) => ({ record: recordOf(lineAt(file, number)), removed: true }));
}

/** Edits the groups that the agents follow, whoever shares them, until the whole target has the verdict. */
export function enforce(
  draft: Draft,
  agents: readonly string[],
  target: Target,
  allow: boolean,
): RuleChange[] {
  let changes: RuleChange[] = [];
  for (let step = 0; step < MOST_STEPS; step++) {
    const { file } = draft;
    assertReadWhole(file);
    const unmet = unmetAgents(file, agents, target, allow).map((agent) => policyFor(file, agent));
    if (unmet.length === 0) return changes;
    const policies = [...new Map(unmet.toReversed().map((policy) => [policy.key, policy])).values()];
    const within = new Set(policies.flatMap((policy) => linesWithin(file, policy, target, allow)));
    if (within.size > 0) {
      changeRules(draft, new Map(), within);
      changes = changes.concat(removals(file, within));
    } else {
      const reading = READING_ORDER.find((id) => policies.some((policy) => policy.reading === id));
      changes = changes.concat(
        outrank(
          draft,
          policies.filter((policy) => policy.reading === reading),
          target,
          allow,
        ),
      );
    }
    draft.commit();
  }
  throw tangled(draft.original, null);
}

/** Past the size limit, every line added pushes another out of what crawlers read. */
export function assertReadWhole(file: RobotsFile): void {
  if (cutoffOf(file)) throw new Refused('too-large');
}
