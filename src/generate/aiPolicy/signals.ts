import { ANY_AGENT, CRAWLERS } from '../../crawlers/catalogue.ts';
import { type Policy, policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import type { Draft } from '../../editing/draft.ts';
import { emptyRuleFor } from '../../editing/emptyRule.ts';
import { covers, intersection, patternOf } from '../../editing/glob.ts';
import { addGroup, agentRecord } from '../../editing/groups.ts';
import { HEADING_START, isMarked, marked, paused, unpaused } from '../../editing/marks.ts';
import { followedLines } from '../../editing/ownGroups.ts';
import { HeadIndex } from '../../robots/compare/headIndex.ts';
import { type Glob, globOf } from '../../robots/compare/shape.ts';
import { FIELD_NAMES } from '../../robots/fields.ts';
import { type Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { compilePattern } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import { type Folders, isWithin, outermost } from './folders.ts';
import { blocksAll } from './readBlocks.ts';
import { AI_AGENTS, type Signal } from './subjects.ts';

const HEADING = `${HEADING_START}signals`;

/** Search engines feed AI too, so they must see the signals. */
const READERS = CRAWLERS.filter(
  (known) => known.followsStar && (known.purpose === 'search' || AI_AGENTS.includes(known.token)),
).map((known) => known.token);

/** A line such as `Content-Usage: /news/ train-ai=n, search=y`. For a URL, only those with the longest path count. */
interface Statement {
  readonly line: Line;
  /** `/` when the line has none. */
  readonly path: string;
  readonly items: readonly string[];
}

function statementsIn(lines: readonly Line[], field: Signal['field']): Statement[] {
  return lines
    .filter((line) => line.field === field)
    .map((line) => {
      const path = /^\/\S*/.exec(line.value)?.[0] ?? '';
      const items = line.value
        .slice(path.length)
        .split(',')
        .map((item) => item.trim())
        .filter(Boolean);
      // A capital in a label voids a whole Content-Usage line.
      const isVoid = field === 'content-usage' && items.some((item) => /[A-Z]/.test(labelOf(item)));
      return { line, path: path || '/', items: isVoid ? [] : items };
    });
}

const labelOf = (item: string): string => (item.split(/[=;]/, 1)[0] ?? '').trim();

/** The last item for a label counts, and its parameters, as in `train-ai=n;foo=bar`, change nothing. */
function refuses(items: readonly string[], { label, no }: Signal): boolean {
  return (
    items
      .findLast((item) => labelOf(item) === label)
      ?.split(/[=;]/)[1]
      ?.trim() === no
  );
}

function withRefusals(items: readonly string[], signals: readonly Signal[]): string[] {
  const missing = signals.filter((signal) => !refuses(items, signal));
  const isReplaced = (item: string): boolean => missing.some(({ label }) => label === labelOf(item));
  return [...items.filter((item) => !isReplaced(item)), ...missing.map(({ id }) => id)];
}

function recordFor(field: Signal['field'], path: string, items: readonly string[]): string {
  return `${FIELD_NAMES[field]}: ${path === '/' ? '' : `${path} `}${items.join(', ')}`;
}

const globOfPath = (path: string): Glob => globOf(compilePattern(path, READINGS.google));

function refusedIn(lines: readonly Line[], signal: Signal): Folders {
  const statements = statementsIn(lines, signal.field).filter(({ items }) => refuses(items, signal));
  return outermost(statements.map(({ path }) => path));
}

/** Where the `*` group states a refusal in the policy's lines, and in the user's. */
export function readSignal(file: RobotsFile, signal: Signal): { byPolicy: Folders; byUser: Folders } {
  const lines = followedLines(file, policyFor(file, ANY_AGENT));
  const byUser = refusedIn(lines.filter((line) => !isMarked(line)).map(unpaused), signal);
  const byPolicy = refusedIn(lines.filter(isMarked), signal).filter((path) => !isWithin(path, byUser));
  return { byPolicy, byUser };
}

/** Takes a refusal out of the user's lines, which keep their other labels. */
export function removeOwnSignal(draft: Draft, signal: Signal): void {
  for (const { line, items } of statementsIn(draft.file.lines, signal.field)) {
    if (!refuses(items, signal)) continue;
    const kept = items.filter((item) => labelOf(item) !== signal.label);
    const path = /^\/\S*\s+/.exec(line.value)?.[0] ?? '';
    const [from, to] = [line.valueAt, line.valueAt + line.value.length];
    if (kept.length === 0) draft.removeRecord(line);
    else draft.replaceLine(line, line.text.slice(0, from) + path + kept.join(', ') + line.text.slice(to));
  }
  draft.commit();
}

/**
 * States refusals in one crawler's groups. A longer path hides all that a shorter one says, so a new path repeats
 * what held there, and a longer one is rewritten. Refusing training everywhere, and use in answers in `/news/`:
 *
 *     Content-Usage: /ai-ok/ train-ai=y    ───▶    # Paused by the AI policy: Content-Usage: /ai-ok/ train-ai=y
 *                                                  Content-Usage: /ai-ok/ train-ai=n # AI policy
 *                                                  Content-Usage: train-ai=n # AI policy
 *                                                  Content-Usage: /news/ train-ai=n, ai-use=n # AI policy
 */
function stateIn(
  draft: Draft,
  policy: Policy,
  field: Signal['field'],
  wanted: ReadonlyMap<Signal, Folders>,
): void {
  const statements = statementsIn(followedLines(draft.file, policy), field);
  const wantedAt = (path: string): Signal[] =>
    [...wanted].flatMap(([signal, folders]) => (isWithin(path, folders) ? signal : []));

  for (const { line, path, items } of statements) {
    if (wantedAt(path).every((signal) => refuses(items, signal))) continue;
    draft.replaceLine(line, paused(line));
    draft.insertAfter(line.number, [marked(recordFor(field, path, withRefusals(items, wantedAt(path))))]);
  }

  const folders = [...new Set([...wanted.values()].flat())].sort();
  const shaped = statements.map((statement) => ({ ...statement, shape: globOfPath(statement.path) }));
  const stated = new HeadIndex(shaped);
  const wantedIn = new HeadIndex(folders.map((folder) => ({ shape: globOfPath(folder) })));
  const overlaps = shaped
    .filter(({ path }) => path.includes('*'))
    .flatMap(({ shape }) => [...wantedIn.near(shape)].flatMap((folder) => intersection(folder.shape, shape)))
    .map((glob) => patternOf(glob, READINGS.google));
  // Never between `User-agent` lines: to those who read Content-Usage, it ends their run.
  const place = Math.max(
    policy.groups.at(-1)?.agents.at(-1)?.number ?? 0,
    statements.at(-1)?.line.number ?? 0,
  );
  for (const path of new Set([...folders, ...overlaps])) {
    const glob = globOfPath(path);
    const around = [...stated.near(glob)]
      .filter(({ shape }) => covers(shape, glob))
      .sort((a, b) => a.line.number - b.line.number);
    if (around.some(({ shape }) => shape === glob)) continue;
    const longest = Math.max(0, ...around.map((other) => other.path.length));
    const held = around.filter((other) => other.path.length === longest).flatMap(({ items }) => items);
    if (wantedAt(path).every((signal) => refuses(held, signal))) continue;
    draft.insertAfter(place, [marked(recordFor(field, path, withRefusals(held, wantedAt(path))))]);
  }
  draft.commit();
}

/** A crawler reads only its own groups, so each group that lets one in gets the refusals. */
export function addSignals(draft: Draft, field: Signal['field'], wanted: ReadonlyMap<Signal, Folders>): void {
  if ([...wanted.values()].every((folders) => folders.length === 0)) return;
  if (policyFor(draft.file, ANY_AGENT).token === null)
    addGroup(draft, [HEADING, agentRecord(ANY_AGENT), emptyRuleFor(draft.file, [ANY_AGENT])]);
  const { file } = draft;
  const readers = new Map(
    [...READERS, ANY_AGENT].map((agent) => [policyFor(file, agent, 'standard').key, agent]),
  );
  for (const agent of readers.values()) {
    if (agent === ANY_AGENT || !blocksAll(ruleSetFor(file, agent), '/'))
      stateIn(draft, policyFor(draft.file, agent, 'standard'), field, wanted);
  }
}
