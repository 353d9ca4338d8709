import { type IndexPaths, SiteIndex } from './siteIndex.ts';
import { type MergedColumns, mergeColumns, mergeRequests } from './sources/mergeColumns.ts';
import { mergeLists, type SourcedList } from './sources/mergeLists.ts';
import type { Numbers } from './sources/numbers.ts';
import { countingOnce } from './sources/repeatedLogs.ts';
import type { RequestTable } from './sources/requests.ts';
import type { Source } from './sources/source.ts';

/** The origins whose URLs the file judges. */
export interface Scope {
  readonly origin: string;
  readonly includedOrigins: readonly string[];
}

export interface OriginCount {
  readonly origin: string;
  readonly pages: number;
  readonly assets: number;
  readonly judged: boolean;
}

export interface Census {
  /** By source id: its URLs, of any origin and kind, that no earlier source has. */
  readonly added: Readonly<Record<string, number>>;
  /** Largest first. Bare paths count under the site's origin. */
  readonly origins: readonly OriginCount[];
}

export interface Site {
  readonly index: SiteIndex;
  readonly census: Census;
}

/** Bare paths, whose origin is empty, belong to any site. */
export function isJudged(origin: string, scope: Scope): boolean {
  return origin === '' || origin === scope.origin || scope.includedOrigins.includes(origin);
}

/** A site as plain data, all but the text of its paths. */
export interface SiteData {
  readonly paths: Omit<IndexPaths, 'text'>;
  readonly columns: MergedColumns;
  readonly requests: RequestTable<Numbers> | null;
  readonly census: Census;
}

export function siteFrom({ paths, columns, requests, census }: SiteData, text: string): Site {
  return { index: new SiteIndex({ ...paths, text }, columns, requests), census };
}

/** Indexes the URLs in scope, and counts them all. */
export function buildSite(sources: readonly Source[], scope: Scope): Site {
  const [data, pieces] = mergeSources(sources, scope);
  return siteFrom(data, [...pieces].join('\n'));
}

/** Gives the text apart, in the pieces of `MergedPaths`. */
export function mergeSources(sources: readonly Source[], scope: Scope): [SiteData, Iterable<string>] {
  const lists = sources
    .flatMap((source) => source.lists.map((list) => ({ source, list, origin: list.origin || scope.origin })))
    .filter(({ list }) => list.count > 0);
  const judgedOrigins = new Set(['', scope.origin, ...scope.includedOrigins]);
  // The site's own origin goes first, so that a path which an included origin has too stands for its URL.
  const judgedLists = lists
    .filter(({ origin }) => judgedOrigins.has(origin))
    .sort((a, b) => Number(a.origin !== scope.origin) - Number(b.origin !== scope.origin));
  const judged = mergeLists(judgedLists);

  const byOrigin = new Map<string, SourcedList[]>(lists.map(({ origin }) => [origin, []]));
  for (const sourced of lists) byOrigin.get(sourced.origin)?.push(sourced);

  const added = new Map(sources.map(({ id }) => [id, 0]));
  const origins = [...byOrigin].map(([origin, own]): OriginCount => {
    const isWholeSite = judgedOrigins.has(origin) && own.length === judgedLists.length;
    const { paths, firsts } = isWholeSite ? judged : mergeLists(own);
    own.forEach(({ source }, at) => added.set(source.id, added.get(source.id)! + firsts[at]!));
    const pages = paths.isPage.reduce((sum, isPage) => sum + isPage, 0);
    return { origin, pages, assets: paths.isPage.length - pages, judged: judgedOrigins.has(origin) };
  });
  origins.sort((a, b) => b.pages + b.assets - (a.pages + a.assets));
  const {
    paths: { pieces, ...paths },
    placed,
  } = judged;
  const size = paths.starts.length;
  const once = countingOnce(sources);
  const counted = placed.map((each) => ({ ...each, list: once(each.source, each.list) }));
  const [columns, requests] = [mergeColumns(counted, size), mergeRequests(counted, size)];
  return [{ paths, columns, requests, census: { added: Object.fromEntries(added), origins } }, pieces];
}
