import type { RobotsFile } from '../robots/parse.ts';
import { tokensOf } from './aiPurposes.ts';
import type { Access, Audience } from './audiences.ts';
import { DEFAULT_AGENT } from './catalogue.ts';
import { compareAll, overallResult } from './compare.ts';

// What a table of several sites says about each of them.

/** How many of some crawlers have each kind of access. */
export type AccessCounts = Readonly<Record<Access, number>>;

export interface Standing {
  readonly google: Access;
  readonly bing: Access;
  readonly training: AccessCounts;
}

export function standingOf(audiences: readonly Audience[]): Standing {
  const accessOf = (agent: string): Access => audiences.find(({ agents }) => agents.includes(agent))!.access;
  const training = { everything: 0, some: 0, nothing: 0, unknown: 0 };
  for (const agent of tokensOf('ai-training')) training[accessOf(agent)]++;
  return { google: accessOf(DEFAULT_AGENT), bing: accessOf('bingbot'), training };
}

/** For each file, the place of the first earlier one that is proved to give every crawler the same verdicts. */
export function sameAsEarlier(files: readonly (RobotsFile | null)[]): (number | null)[] {
  const firsts: number[] = [];
  return files.map((file, place) => {
    if (!file) return null;
    const same = firsts.find((first) => overallResult(compareAll(files[first]!, file)) === 'same');
    if (same === undefined) firsts.push(place);
    return same ?? null;
  });
}
