import { ANY_AGENT, CRAWLERS } from '../../crawlers/catalogue.ts';
import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import { closerFor } from '../../robots/edits/closer.ts';
import { FIELD_NAMES } from '../../robots/fields.ts';
import { isRule, type Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import type { Draft } from '../verdictEdit/draft.ts';
import { addGroup, bodyOf, removeAgentLines } from '../verdictEdit/groupEdits.ts';
import { HEADING_START, headingOf } from '../verdictEdit/headings.ts';
import { followedLines } from '../verdictEdit/ownGroups.ts';
import { outermost, type Scope } from './aiPolicy.ts';
import { blocksAll } from './blocks.ts';
import { AI_AGENTS, type Signal } from './subjects.ts';

const HEADING = `${HEADING_START}signals`;

/** Search engines feed AI too, so they must see the signals. */
const READERS = CRAWLERS.filter(
  (known) => known.followsStar && (known.purpose === 'search' || AI_AGENTS.includes(known.token)),
).map((known) => known.token);

interface Statement {
  readonly line: Line;
  readonly path: string;
  /** The path as it is written, if it is, with the space after it. */
  readonly start: string;
  readonly items: readonly string[];
}

function statementsIn(lines: readonly Line[], { field }: Signal): Statement[] {
  return lines
    .filter((line) => line.field === field)
    .map((line) => {
      const start = /^\/\S*[ \t]+/.exec(line.value)?.[0] ?? '';
      const items = line.value
        .slice(start.length)
        .split(',')
        .filter((item) => item.trim() !== '');
      return { line, path: start.trim() || '/', start, items };
    });
}

const isAbout = (item: string, signal: Signal): boolean => item.split('=', 1)[0]?.trim() === signal.label;

function refuses({ items }: Statement, signal: Signal): boolean {
  return (
    items
      .findLast((item) => isAbout(item, signal))
      ?.split('=')[1]
      ?.trim() === signal.no
  );
}

/** The paths for which the `*` group states a refusal. */
export function readSignal(file: RobotsFile, signal: Signal): Scope {
  const statements = statementsIn(followedLines(file, policyFor(file, ANY_AGENT)), signal);
  return outermost(statements.filter((statement) => refuses(statement, signal)).map(({ path }) => path));
}

function rewrite(draft: Draft, { line, start }: Statement, items: readonly string[]): void {
  if (items.length === 0) draft.removeRecord(line);
  else draft.replaceValue(line, start + items.join(',').trim());
}

function withdraw(draft: Draft, signal: Signal, kept: Scope): void {
  for (const statement of statementsIn(draft.file.lines, signal)) {
    if (!refuses(statement, signal) || kept.includes(statement.path)) continue;
    rewrite(
      draft,
      statement,
      statement.items.filter((item) => !isAbout(item, signal)),
    );
  }
  draft.commit();
}

/** A crawler reads only its own groups, so each group that lets one in needs the record. */
function state(draft: Draft, signal: Signal, path: string): void {
  const { file } = draft;
  const policies = [ANY_AGENT, ...READERS].map((agent) => policyFor(file, agent, 'standard'));
  const done = new Set<number>();
  for (const policy of policies) {
    const lastAgent = policy.groups[0]?.agents.at(-1);
    if (!lastAgent || done.has(lastAgent.number)) continue;
    if (policy.token !== ANY_AGENT && blocksAll(ruleSetFor(file, policy.crawler.token), '/')) continue;
    done.add(lastAgent.number);
    const samePath = statementsIn(followedLines(file, policy), signal).filter((other) => other.path === path);
    const about = samePath.filter(({ items }) => items.some((item) => isAbout(item, signal)));
    const [first] = samePath;
    if (about.length > 0) {
      for (const statement of about.filter((other) => !refuses(other, signal))) {
        const withRefusal = (item: string): string =>
          isAbout(item, signal) ? item.replace(/\S.*/, signal.id) : item;
        rewrite(draft, statement, statement.items.map(withRefusal));
      }
    } else if (first) {
      rewrite(draft, first, [...first.items, ` ${signal.id}`]);
    } else {
      // Never between `User-agent` lines: to those who read Content-Usage, it ends their run.
      const others = statementsIn(
        followedLines(file, { ...policy, groups: policy.groups.slice(0, 1) }),
        signal,
      );
      const place = Math.max(lastAgent.number, others.at(-1)?.line.number ?? 0);
      draft.insertAfter(place, [
        `${FIELD_NAMES[signal.field]}: ${path === '/' ? '' : `${path} `}${signal.id}`,
      ]);
    }
  }
  draft.commit();
}

/** The `*` group that was added only to hold signals goes with the last of them. */
function removeEmptyHolder(draft: Draft): void {
  const { file } = draft;
  const holder = policyFor(file, ANY_AGENT).groups.find(
    (group) =>
      headingOf(file, group)?.text === HEADING &&
      group.agents.length === 1 &&
      bodyOf(file, group, 'standard').every((line) => isRule(line) && line.value === ''),
  );
  if (holder) removeAgentLines(draft, new Map(holder.agents.map((line) => [line, 'standard'])));
}

export function writeSignal(draft: Draft, signal: Signal, scope: Scope): void {
  withdraw(draft, signal, scope);
  if (scope.length === 0) removeEmptyHolder(draft);
  else if (policyFor(draft.file, ANY_AGENT).token === null) {
    addGroup(draft, [HEADING, `User-agent: ${ANY_AGENT}`, closerFor(draft.file, [ANY_AGENT])]);
  }
  for (const path of scope) state(draft, signal, path);
}
