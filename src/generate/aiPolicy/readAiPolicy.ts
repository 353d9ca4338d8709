import { findCrawler } from '../../crawlers/catalogue.ts';
import { ruleSetFor } from '../../crawlers/policy.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import type { Folders } from './folders.ts';
import { blocksAll, isShutOut, ownBlocks } from './readBlocks.ts';
import { liftPolicy } from './readLayer.ts';
import { readSignal } from './signals.ts';
import { AI_AGENTS, SIGNALS } from './subjects.ts';

/** Where a file refuses one crawler or states one signal, beyond what it refuses to everyone, and who wrote that. */
export interface Refusals {
  readonly byPolicy: Folders;
  readonly byUser: Folders;
  /** The `*` group blocks the whole site, and this crawler with it. */
  readonly isShutOut: boolean;
  /** An `Allow` reopens part of those folders. */
  readonly hasExceptions: boolean;
}

/** By crawler token or signal id. Beside the known AI crawlers, it has any other that the policy blocks. */
export type AiPolicy = Readonly<Record<string, Refusals>>;

export function readAiPolicy(file: RobotsFile): AiPolicy {
  const { owners, layer } = liftPolicy(file);
  const others = [...layer.blocks.keys()].filter((agent) => !findCrawler(agent)?.isGenericName);
  const crawlers = [...new Set([...AI_AGENTS, ...others])].map((agent): [string, Refusals] => {
    const [byPolicy, byUser] = [layer.blocks.get(agent)?.folders ?? [], ownBlocks(owners, agent)];
    const hasExceptions = [...byPolicy, ...byUser].some(
      (folder) => !blocksAll(ruleSetFor(file, agent), folder),
    );
    return [agent, { byPolicy, byUser, isShutOut: isShutOut(owners, agent), hasExceptions }];
  });
  const signals = SIGNALS.map((signal): [string, Refusals] => [
    signal.id,
    { ...readSignal(file, signal), isShutOut: false, hasExceptions: false },
  ]);
  return Object.fromEntries([...crawlers, ...signals]);
}
