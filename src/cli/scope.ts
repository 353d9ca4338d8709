import type { Page } from '../analysis/answers.ts';
import { addressOf } from '../robots/typed/address.ts';
import { originOf, requestPath } from '../robots/url.ts';
import { mainOrigin } from '../site/import/origins.ts';
import { type Context, InputError } from './context.ts';
import type { UrlLists } from './urlLists.ts';

const ORIGINS_NAMED = 5;

export interface OriginTally {
  readonly origin: string;
  readonly urls: number;
  readonly judged: boolean;
}

/** The URLs that a command judges. */
export interface JudgedUrls {
  readonly pages: readonly Page[];
  /** Largest first. Bare paths belong to any site, and are not counted. */
  readonly origins: readonly OriginTally[];
}

export function pageOf(argument: string, { messages }: Context): Page {
  const address = addressOf(argument.trim());
  const origin = address?.startsWith('/') ? '' : address && originOf(address);
  if (address === null || origin === null) throw new InputError(messages.notAUrl(argument));
  return { url: argument, origin, path: requestPath(address) };
}

/** A log's bare path and a sitemap's URL are one page. */
function distinctPages({ lists, sources }: UrlLists, chosen: readonly string[]): readonly Page[] {
  if (lists.length === 1) return lists[0]?.pages ?? [];
  const [seen, main] = [new Set<string>(), chosen[0] ?? mainOrigin(sources)];
  const isNew = ({ origin, path }: Page): boolean => seen.size < seen.add((origin || main) + path).size;
  return lists.flatMap(({ pages }) => pages.filter(isNew));
}

const isJudged = (origin: string, chosen: readonly string[]): boolean =>
  origin === '' || chosen.length === 0 || chosen.includes(origin);

/** Counts pages, or whole lists of them. */
export function originsOf(
  urls: readonly { origin: string; count?: number }[],
  chosen: readonly string[],
): OriginTally[] {
  const counts = new Map<string, number>();
  for (const { origin, count = 1 } of urls)
    if (origin !== '') counts.set(origin, (counts.get(origin) ?? 0) + count);
  const origins = Array.from(counts, ([origin, urls]) => ({
    origin,
    urls,
    judged: isJudged(origin, chosen),
  }));
  return origins.sort((a, b) => b.urls - a.urls);
}

/** Every URL is judged, unless the user has chosen origins. */
export function scopeOf(typed: readonly Page[], lists: UrlLists, chosen: readonly string[]): JudgedUrls {
  const all = typed.concat(distinctPages(lists, chosen));
  return { pages: all.filter(({ origin }) => isJudged(origin, chosen)), origins: originsOf(all, chosen) };
}

/** The origins that are judged by a file which is not theirs, though the user did not choose them. */
export function strayOrigins({ origins }: JudgedUrls, chosen: readonly string[], own: string): Set<string> {
  const main = own || origins[0]?.origin;
  return new Set(
    chosen.length > 0 ? [] : origins.map(({ origin }) => origin).filter((origin) => origin !== main),
  );
}

/** A robots.txt covers one origin, so no other is judged or dropped without a word. */
export function noteOrigins(
  { origins }: Pick<JudgedUrls, 'origins'>,
  chosen: readonly string[],
  own: string,
  context: Context,
): void {
  const { terminal, messages } = context;
  const main = own || origins[0]?.origin;
  const others = origins.filter(({ origin, judged }) => (chosen.length > 0 ? !judged : origin !== main));
  if (others.length === 0) return;
  const urls = others.reduce((sum, other) => sum + other.urls, 0);
  const names = others.slice(0, ORIGINS_NAMED).map(({ origin }) => origin);
  if (others.length > ORIGINS_NAMED) names.push('…');
  terminal.note(
    chosen.length > 0 ? messages.leftOut(urls, names) : messages.judgedToo(urls, names, main ?? ''),
  );
}
