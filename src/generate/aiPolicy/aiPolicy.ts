import { TRAINING_PREFERENCE } from '../../crawlers/data/ai.ts';
import { encodePattern } from '../../robots/escapes.ts';
import { requestPath } from '../../robots/url.ts';
import { addressOf } from '../../site/import/address.ts';
import { type AiPurpose, SIGNALS, tokensOf } from './subjects.ts';

/** Folders, each ending in `/`. None means that nothing is refused. */
export type Scope = readonly string[];

export const WHOLE_SITE: Scope = ['/'];

/** What is refused, beyond what `*` refuses to everyone, by crawler token or signal id. */
export type AiPolicy = Readonly<Record<string, Scope>>;

export const isWholeSite = (scope: Scope): boolean => scope.includes('/');

export const isWithin = (path: string, scope: Scope): boolean =>
  scope.some((folder) => path.startsWith(folder));

/** Sorted, with no folder inside another. */
export function outermost(folders: Scope): string[] {
  const kept: string[] = [];
  for (const folder of folders.toSorted()) if (!isWithin(folder, kept.slice(-1))) kept.push(folder);
  return kept;
}

export const isSameScope = (a: Scope, b: Scope): boolean =>
  outermost(a).join('\n') === outermost(b).join('\n');

/** Reads typed paths or URLs, one a line. `invalid` is the first that is a pattern or has a query. */
export function parseFolders(typed: string): { folders: Scope; invalid: string | null } {
  const lines = typed
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
  const paths = lines.map((line) => encodePattern(requestPath(addressOf(line) ?? line)));
  return {
    folders: outermost(paths.map((path) => (path.endsWith('/') ? path : `${path}/`))),
    invalid: lines.find((line) => /[*?#]/.test(line)) ?? null,
  };
}

export const isRefused = (policy: AiPolicy, subject: string): boolean => (policy[subject]?.length ?? 0) > 0;

export function stateOf(policy: AiPolicy, purpose: AiPurpose): 'allowed' | 'blocked' | 'mixed' {
  const refused = tokensOf(purpose).map((token) => isRefused(policy, token));
  return refused.every(Boolean) ? 'blocked' : refused.some(Boolean) ? 'mixed' : 'allowed';
}

/** The scope that most refusals have. */
export function usualScope(policy: AiPolicy): Scope {
  const counts = new Map<string, number>();
  for (const scope of Object.values(policy).filter((folders) => folders.length > 0)) {
    const key = scope.join('\n');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0].split('\n') ?? WHOLE_SITE;
}

export function withScope(policy: AiPolicy, subjects: readonly string[], scope: Scope): AiPolicy {
  return { ...policy, ...Object.fromEntries(subjects.map((subject) => [subject, scope])) };
}

/** Blocks a purpose's crawlers or, with no scope, lifts their blocks and the signals that refuse the purpose. */
export function withPurpose(policy: AiPolicy, purpose: AiPurpose, scope: Scope): AiPolicy {
  const signals = SIGNALS.filter((signal) => signal.purpose === purpose).map((signal) => signal.id);
  if (purpose === 'ai-training') signals.push(TRAINING_PREFERENCE);
  return withScope(policy, [...tokensOf(purpose), ...(scope.length > 0 ? [] : signals)], scope);
}

/** The subjects that a policy still refuses, but no longer on the whole site as they were. */
export function narrowed(before: AiPolicy, after: AiPolicy): string[] {
  const isEverywhere = (policy: AiPolicy, subject: string): boolean => isWholeSite(policy[subject] ?? []);
  return Object.keys(before).filter(
    (subject) => isEverywhere(before, subject) && isRefused(after, subject) && !isEverywhere(after, subject),
  );
}

/** Gives every refusal the same scope. */
export function rescoped(policy: AiPolicy, scope: Scope): AiPolicy {
  return withScope(
    policy,
    Object.keys(policy).filter((subject) => isRefused(policy, subject)),
    scope,
  );
}
