import { ANY_AGENT, SEARCH_ENGINE_AGENTS } from '../crawlers/catalogue.ts';
import { policyFor } from '../crawlers/policy.ts';
import { unindexedRules } from '../robots/compare/lookupCost.ts';
import type { RobotsFile } from '../robots/parse.ts';

import type { LintOptions } from './problem.ts';
import { rulesOf } from './readers.ts';

/** One pass of the checks over a file. What it may still spend keeps it linear in the file's size. */
export interface Run extends LintOptions {
  readonly file: RobotsFile;
  readonly allowance: {
    rules: number;
    tries: number;
    verdicts: number;
    copies: number;
    /** The sets of groups that have been compiled, and the agents that follow them. */
    readonly paid: Set<string>;
    readonly agents: Set<string>;
  };
}

export function startRun(file: RobotsFile, { encoding, origin }: LintOptions): Run {
  const { length } = file.lines;
  const limits = {
    rules: 20_000 + length * 4,
    tries: 2_000_000,
    verdicts: 200_000 + length * 10,
    copies: 50_000,
  };
  return { file, encoding, origin, allowance: { ...limits, paid: new Set(), agents: new Set() } };
}

/**
 * Thousands of agents can each merge one huge group with a small one of their own. Compiling them all would
 * take minutes, so all but the search engines share an allowance, and go unexamined once it is spent.
 */
function canCompile({ file, allowance }: Run, agent: string): boolean {
  if (agent === ANY_AGENT || allowance.agents.has(agent)) return true;
  const { key, groups } = policyFor(file, agent);
  const isFree = allowance.paid.has(key) || SEARCH_ENGINE_AGENTS.includes(agent);
  if (!isFree && (allowance.rules -= groups.reduce((rules, group) => rules + group.rules.length, 0)) < 0)
    return false;
  allowance.paid.add(key);
  allowance.agents.add(agent);
  return true;
}

/** Trying this many rules on a path costs no more than the rest of a check. */
const FREE_TRIES = 32;

/** Whether one more verdict can be afforded. Every check that asks for one for each line asks this first. */
export function canJudge(run: Run, agent: string, path: string): boolean {
  if (run.allowance.verdicts-- <= 0 || !canCompile(run, agent)) return false;
  const tries = unindexedRules(rulesOf(run.file, agent));
  return tries <= FREE_TRIES || (run.allowance.tries -= tries * (1 + path.length / 100)) >= 0;
}

/** Whether one more fix may hold copies of rules. Thousands of groups could each be offered hundreds. */
export function canCopy(run: Run, rules: number): boolean {
  return rules === 1 || (run.allowance.copies -= rules) >= 0;
}
