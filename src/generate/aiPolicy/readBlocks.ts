import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { type Policy, policyFor, ruleSetFor, tokenOrder } from '../../crawlers/policy.ts';
import { prefixOf } from '../../editing/glob.ts';
import { isNamed } from '../../editing/ownGroups.ts';
import { UrlSet } from '../../editing/urlSet.ts';
import { cached } from '../../robots/cached.ts';
import { type Glob, globOf } from '../../robots/compare/shape.ts';
import { lowerAscii } from '../../robots/fields.ts';
import { groupsByToken } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import type { RuleSet } from '../../robots/matcher/ruleSet.ts';
import { perFile, type RobotsFile } from '../../robots/parse.ts';
import { compilePattern } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import { type Folders, isWholeSite, isWithin, outermost } from './folders.ts';

/** The paths of a rule as it is written; a leading `*` may stand for the first `/`. */
export function globOfLine(line: Line): Glob {
  return globOf(compilePattern(/^\*+\$?$/.test(line.value) ? '/' : line.value, READINGS.google));
}

export const isInside = (rule: Line, folders: Folders): boolean =>
  isWholeSite(folders) || isWithin(globOfLine(rule), folders);

/** The folder that a `Disallow` covers, when it covers just that. */
export function folderOf(line: Line): string | null {
  const prefix = line.googleField === 'disallow' ? prefixOf(globOfLine(line)) : null;
  return prefix?.startsWith('/') && prefix.endsWith('/') ? prefix : null;
}

export const blocksAll = (ruleSet: RuleSet, folder: string): boolean =>
  new UrlSet([folder]).hasVerdict(ruleSet, false);

/** Blocked, but for whatever exceptions. */
export function blocksMost(ruleSet: RuleSet, folder: string): boolean {
  return !ruleSet.allows(globOf(compilePattern(folder, ruleSet.reading)));
}

/** The groups that a crawler would follow if none named it: mostly those of `*`. Null when there are none. */
export function fallbackOf(file: RobotsFile, { crawler, reading }: Policy): Policy | null {
  const token = tokenOrder(crawler).find(
    (each) => each !== crawler.token && groupsByToken(file, reading).has(lowerAscii(each)),
  );
  return token === undefined ? null : policyFor(file, token, reading);
}

/** Answers once for all the crawlers that follow the same groups and would fall back on the same. */
function perPolicy<Answer>(
  ask: (file: RobotsFile, policy: Policy) => Answer,
): (file: RobotsFile, agent: string) => Answer {
  const known = perFile(() => new Map<string, Answer>());
  return (file, agent) => {
    const policy = policyFor(file, agent);
    const key = `${policy.key} ${isNamed(policy)} ${fallbackOf(file, policy)?.key}`;
    return cached(known(file), key, () => ask(file, policy));
  };
}

/** Whether a crawler is blocked everywhere, and would be with no group of its own. The policy cannot let it in. */
export const isShutOut = perPolicy((file, policy): boolean => {
  const fallback = fallbackOf(file, policy);
  return (
    fallback !== null &&
    blocksAll(ruleSetFor(file, fallback.token ?? ANY_AGENT, policy.reading), '/') &&
    blocksMost(ruleSetFor(file, policy.crawler.token), '/')
  );
});

/** The folders that a crawler's own groups block, and that it could fetch without them. */
export const ownBlocks = perPolicy((file, policy): Folders => {
  if (!isNamed(policy)) return [];
  const own = ruleSetFor(file, policy.crawler.token);
  const fallback = fallbackOf(file, policy);
  const others = fallback && ruleSetFor(file, fallback.token ?? ANY_AGENT, policy.reading);
  const isOwn = (folder: string): boolean => {
    if (!others || !blocksMost(others, folder)) return blocksMost(own, folder);
    // Where others are shut out, a crawler with its own group was let in, and its blocks are its own.
    if (blocksAll(others, '/')) return blocksMost(own, folder) && !blocksMost(own, '/');
    return !blocksAll(others, folder) && blocksAll(own, folder);
  };
  return outermost(
    policy.groups.flatMap(({ rules }) => rules.flatMap((line) => folderOf(line) ?? [])).filter(isOwn),
  );
});
