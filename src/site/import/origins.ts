import type { SourceSummary, UrlList } from '../source.ts';

export interface OriginCount {
  readonly origin: string;
  readonly count: number;
}

/** What counts against `MAX_URLS` or, given a kind, the URLs of that kind. */
export function countUrls(sources: readonly SourceSummary[], kind?: UrlList['kind']): number {
  return sources
    .flatMap(({ lists }) => lists)
    .reduce((sum, list) => sum + (list.kind === (kind ?? list.kind) ? list.count : 0), 0);
}

/** The origins that sources name, the largest first. A URL in two sources counts twice. */
export function originCounts(sources: readonly SourceSummary[], kind?: UrlList['kind']): OriginCount[] {
  const counts = new Map<string, number>();
  for (const list of sources.flatMap(({ lists }) => lists)) {
    if (list.origin === '' || list.kind !== (kind ?? list.kind)) continue;
    counts.set(list.origin, (counts.get(list.origin) ?? 0) + list.count);
  }
  return Array.from(counts, ([origin, count]) => ({ origin, count })).sort((a, b) => b.count - a.count);
}

/** The origin with the most pages; empty when there are only bare paths. */
export function mainOrigin(sources: readonly SourceSummary[]): string {
  return originCounts(sources, 'page')[0]?.origin ?? '';
}
