import { ruleSetFor } from '../crawlers/policy.ts';
import { blockOrAllow } from '../generate/blockOrAllow/blockOrAllow.ts';
import { cached } from '../robots/cached.ts';
import { editedFile } from '../robots/edits/textEdit.ts';
import { lineAt, type RobotsFile } from '../robots/parse.ts';
import { mainOrigin } from '../site/import/origins.ts';
import { sharedPath } from '../site/privacy.ts';
import { isJudged } from '../site/site.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import { inSlices, type Sliced } from '../site/slices.ts';
import { matters } from '../site/traffic/assets.ts';
import {
  type Cost,
  LEAST_SHARE,
  type Safeguard,
  safeguardsOf,
  type Weighed,
  weighedCandidates,
} from '../site/traffic/candidates.ts';
import { blockedRows, isRobotsTxt, visitorsOf } from '../site/traffic/visitors.ts';
import type { WasteKind } from '../site/traffic/waste.ts';
import { effect } from '../site/verdicts/effect.ts';
import { compareLines } from './compareLines.ts';
import type { Subject } from './subject.ts';

/** Its edit and its figures are for the file as the suggestions before it leave it. */
export interface Suggestion {
  readonly kind: WasteKind;
  readonly subject: string;
  /** The URLs to block for every crawler. */
  readonly patterns: readonly string[];
  /** The lines to add (`+ `) and to remove (`- `), each run of them after its group's `User-agent` line (two spaces). */
  readonly edit: readonly string[];
  /** What that edit saves. */
  readonly requests: number;
  readonly bytes: number;
  readonly urls: number;
  /** The most requested, masked. */
  readonly examples: readonly string[];
  readonly checkedAgainst: readonly Safeguard[];
  readonly cost: Cost | null;
}

export interface Suggested {
  /** They cover no URL that has clicks, is in a sitemap or is an asset. */
  readonly suggestions: readonly Suggestion[];
  /** Each has a `cost`. */
  readonly nearlySafe: readonly Suggestion[];
  readonly checkedAgainst: readonly Safeguard[];
  /** Of all crawlers. */
  readonly requests: number;
}

const [MOST_SAFE, MOST_NEARLY_SAFE] = [6, 4];
const EXAMPLES = 3;

function editLines(before: RobotsFile, after: RobotsFile): string[] {
  const lines: string[] = [];
  /** The last line of the new text that has been passed, and the last that names a crawler and has been written. */
  let [line, named] = [0, 0];
  for (const { kind, text, number } of compareLines(before.text, after.text).rows) {
    line += kind === 'gap' ? number : Number(kind !== 'removed');
    if (kind === 'same' || kind === 'gap') continue;
    let heading = line;
    while (heading > named && lineAt(after, heading).googleField !== 'user-agent') heading--;
    if (heading > named && (heading < line || kind === 'removed') && text !== '')
      lines.push(`  ${lineAt(after, heading).text}`);
    if (text !== '') named = line;
    lines.push(`${kind === 'added' ? '+' : '-'} ${text}`);
  }
  return lines;
}

/** By entry, the requests and bytes of some entries that one file allows and the next blocks. */
function* savedOn(
  index: SiteIndex,
  entries: readonly number[],
  before: RobotsFile,
  after: RobotsFile,
): Sliced<Map<number, { requests: number; bytes: number }>> {
  const { url, count, bytes } = index.requests!;
  const isCovered = new Uint8Array(index.size);
  for (const entry of entries) isCovered[entry] = Number(!isRobotsTxt(index, entry));
  const saved = new Map<number, { requests: number; bytes: number }>();
  for (const { agent, rows } of visitorsOf(index)) {
    const [oldRules, newRules] = [ruleSetFor(before, agent), ruleSetFor(after, agent)];
    let entry = -1;
    let sums: { requests: number; bytes: number } | undefined;
    yield* inSlices(rows.length, (from, to) => {
      for (let at = from; at < to; at++) {
        const row = rows[at]!;
        if (url[row] !== entry) {
          entry = url[row]!;
          const path = isCovered[entry] ? index.path(entry) : '';
          const isSaved = path !== '' && oldRules.allows(path) && !newRules.allows(path);
          sums = isSaved ? cached(saved, entry, () => ({ requests: 0, bytes: 0 })) : undefined;
        }
        if (!sums) continue;
        sums.requests += count[row]!;
        sums.bytes += bytes[row]!;
      }
    });
  }
  return saved;
}

/** For each entry, the requests that a file lets in. */
function* openRequests(index: SiteIndex, file: RobotsFile): Sliced<Uint32Array> {
  const open = new Uint32Array(index.size);
  const { url, count } = index.requests!;
  for (const visitor of visitorsOf(index)) {
    const blocked = yield* blockedRows(index, visitor, ruleSetFor(file, visitor.agent));
    visitor.rows.forEach((row, at) => {
      if (!blocked[at]) open[url[row]!]! += count[row]!;
    });
  }
  return open;
}

/** Makes the edit that Block would make, and measures it. Null if there is none, or it takes more than was weighed. */
function* tryCandidate(
  index: SiteIndex,
  file: RobotsFile,
  { kind, subject, patterns, entries, cost }: Weighed,
): Sliced<{ suggestion: Suggestion; edited: RobotsFile } | null> {
  const attempt = blockOrAllow(file, { targets: [{ path: '/', patterns }], allow: false, agents: 'all' });
  if (!attempt.ok) return null;
  const edited = editedFile(file, attempt.edits);
  const others = new Set<number>();
  if (attempt.sideEffects.length > 0) {
    for (const { blocked } of (yield* effect(index, file, edited, { top: Infinity })).entries)
      for (const { path } of blocked.top) others.add(index.indexOf(path));
    for (const entry of entries) others.delete(entry);
    if ([...others].some((entry) => matters(index, entry))) return null;
  }
  const saved = [...(yield* savedOn(index, [...entries, ...others], file, edited))];
  saved.sort(([a, ofA], [b, ofB]) => ofB.requests - ofA.requests || a - b);
  const suggestion = {
    kind,
    subject,
    patterns,
    edit: editLines(file, edited),
    requests: saved.reduce((sum, [, { requests }]) => sum + requests, 0),
    bytes: saved.reduce((sum, [, { bytes }]) => sum + bytes, 0),
    urls: saved.length,
    examples: saved.slice(0, EXAMPLES).flatMap(([entry]) => sharedPath(index, entry) ?? []),
    checkedAgainst: safeguardsOf(index),
    cost,
  };
  return { suggestion, edited };
}

/** The few edits that would save most crawler requests. */
export function* suggestions({ index, file, summaries, scope, gaps }: Subject): Sliced<Suggested> {
  for (const source of summaries) {
    const origin = mainOrigin([source]);
    const isEvidence = source.columns.some((name) => name === 'clicks' || name === 'inSitemap');
    if (isEvidence && !isJudged(origin, scope))
      gaps.push({ kind: 'other-origin', source: source.name, origin });
  }
  const counts = index.requests?.count ?? [];
  const requests = visitorsOf(index).reduce(
    (sum, { rows }) => rows.reduce((own, row) => own + counts[row]!, sum),
    0,
  );
  const candidates = index.requests ? yield* weighedCandidates(index) : [];
  const open = candidates.length > 0 ? yield* openRequests(index, file) : new Uint32Array();
  const least = Math.max(1, LEAST_SHARE * open.reduce((sum, count) => sum + count, 0));
  let current = file;

  function* best(untried: Weighed[], most: number): Sliced<Suggestion[]> {
    const chosen: Suggestion[] = [];
    while (chosen.length < most) {
      const hopes = untried.map(({ entries }) => entries.reduce((sum, entry) => sum + open[entry]!, 0));
      const highest = Math.max(...hopes);
      if (highest < least) break;
      const candidate = untried.splice(hopes.indexOf(highest), 1)[0]!;
      const tried = yield* tryCandidate(index, current, candidate);
      if (!tried || tried.suggestion.requests < least) continue;
      chosen.push(tried.suggestion);
      current = tried.edited;
      for (const entry of candidate.entries) open[entry] = 0;
    }
    return chosen;
  }
  return {
    suggestions: yield* best(
      candidates.filter(({ cost }) => !cost),
      MOST_SAFE,
    ),
    nearlySafe: yield* best(
      candidates.filter(({ cost }) => cost),
      MOST_NEARLY_SAFE,
    ),
    checkedAgainst: safeguardsOf(index),
    requests,
  };
}
