import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { type AiPolicy, type Scope, WHOLE_SITE } from './aiPolicy.ts';
import { blocksAll, blocksMost, ownBlocks, starBlocksSite } from './blocks.ts';
import { readSignal } from './signals.ts';
import { AI_AGENTS, SIGNALS } from './subjects.ts';

/** Blocked everywhere because `*` is. The policy never lifts what `*` blocks, so it cannot let this crawler in. */
export function isShutOut(file: RobotsFile, agent: string): boolean {
  return starBlocksSite(file, policyFor(file, agent)) && blocksMost(ruleSetFor(file, agent), '/');
}

export function blockedScope(file: RobotsFile, agent: string): Scope {
  return isShutOut(file, agent) ? WHOLE_SITE : ownBlocks(file, agent);
}

/** Whether an `Allow` reopens part of what the crawler is blocked from. */
export function hasExceptions(file: RobotsFile, agent: string): boolean {
  return blockedScope(file, agent).some((folder) => !blocksAll(ruleSetFor(file, agent), folder));
}

export function readAiPolicy(file: RobotsFile): AiPolicy {
  return Object.fromEntries([
    ...AI_AGENTS.map((agent) => [agent, blockedScope(file, agent)] as const),
    ...SIGNALS.map((signal) => [signal.id, readSignal(file, signal)] as const),
  ]);
}
