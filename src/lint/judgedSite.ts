import { policyFor } from '../crawlers/policy.ts';
import { cached, oncePer } from '../robots/cached.ts';
import type { Line } from '../robots/line.ts';
import type { RuleSet } from '../robots/matcher/ruleSet.ts';
import { lineAt, type RobotsFile } from '../robots/parse.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import type { Sliced } from '../site/slices.ts';
import { type Decisions, decideAll } from '../site/verdicts/decisions.ts';
import type { Example } from './problem.ts';
import { MAIN_CRAWLERS, rulesOf } from './readers.ts';
import { type Run, startRun } from './run.ts';

/** What one crawler may do with each URL of a site. */
export interface CrawlerVerdicts {
  readonly agent: string;
  readonly ruleSet: RuleSet;
  readonly decisions: Decisions;
}

/** What the checks that need real URLs are given. */
export interface JudgedSite extends Run {
  readonly index: SiteIndex;
  /** Googlebot's, and then bingbot's if it follows other groups. */
  readonly verdicts: readonly CrawlerVerdicts[];
}

export function* judgeSite(file: RobotsFile, index: SiteIndex): Sliced<JudgedSite> {
  const byGroups = new Map<string, CrawlerVerdicts>();
  for (const agent of MAIN_CRAWLERS) {
    const groups = policyFor(file, agent)
      .groups.map(({ agents }) => agents[0]?.number)
      .join();
    if (byGroups.has(groups)) continue;
    const ruleSet = rulesOf(file, agent);
    byGroups.set(groups, { agent, ruleSet, decisions: yield* decideAll(index, ruleSet) });
  }
  return { ...startRun(file, {}), index, verdicts: [...byGroups.values()] };
}

/** The URLs that one line blocks for one crawler. */
export interface Blocked {
  readonly line: Line;
  readonly entries: readonly number[];
  /** The one with most clicks or hits, and otherwise the first. */
  readonly top: number;
  readonly example: Example;
}

/** Sorts some entries by the line that blocks them. A line that blocks for both crawlers is given for the first. */
export function blockedByLine(
  { file, index, verdicts }: JudgedSite,
  entriesFor: (agent: string) => Iterable<number>,
): Blocked[] {
  const found = new Map<number, Blocked>();
  for (const { agent, decisions } of verdicts) {
    const byLine = new Map<number, number[]>();
    for (const entry of entriesFor(agent)) {
      if (decisions.isBlocked(entry)) cached(byLine, decisions.line(entry), () => []).push(entry);
    }
    for (const [line, entries] of byLine) {
      if (found.has(line)) continue;
      const top = topOf(index, entries);
      const example = { path: index.path(top), agent, allowed: false };
      found.set(line, { line: lineAt(file, line), entries, top, example });
    }
  }
  return [...found.values()];
}

export function firstPaths(site: SiteIndex, prefix: string, count: number): string[] {
  const paths: string[] = [];
  for (const path of site.withPrefix(prefix)) if (paths.push(path) === count) break;
  return paths;
}

export function topOf(index: SiteIndex, entries: readonly number[]): number {
  return entries.reduce((best, entry) => (index.compareWeights(entry, best) < 0 ? entry : best));
}

/** The entries that pass a test which does not depend on the file, found once for each site. */
export function entriesWhere(
  test: (index: SiteIndex, entry: number) => boolean,
): (index: SiteIndex) => Uint32Array {
  return oncePer((index) =>
    new Uint32Array(index.size).map((_, entry) => entry).filter((entry) => test(index, entry)),
  );
}
