import type { Limit, SitemapFailure } from '../live/sitemaps.ts';
import { loadedChildren } from '../site/import/children.ts';
import type { LogGap } from '../site/sources/requests.ts';
import type { CrawlEnd, SourceSummary } from '../site/sources/source.ts';

/** The kinds of gap, and what each one says. Scripts read them in the command's JSON, so they are stable. */
export interface GapData {
  'robots-not-seen': { name: string; status: number | null };
  'not-robots-txt': { name: string };
  'sitemap-failed': SitemapFailure;
  'sitemaps-missing': { source: string; urls: readonly string[] };
  'sitemaps-unread': { count: number; limits: readonly Limit[] };
  'cut-off': { source: string };
  'crawl-ended': { end: Exclude<CrawlEnd, 'done'>; waiting: number };
  'pages-not-fetched': { count: number };
  'list-missing': { source: string };
  'log-lacks': { source: string; field: LogGap };
  'other-origin': { source: string; origin: string };
  'crawlers-left-out': { count: number };
  undecided: { agents: readonly string[] };
}

/** Something that was not read, not fetched, cut off or left undecided, and that an answer therefore does not cover. */
export type Gap = { [Kind in keyof GapData]: Readonly<{ kind: Kind } & GapData[Kind]> }[keyof GapData];

/** What some sources are known to lack. */
export function gapsOfSources(sources: readonly SourceSummary[]): Gap[] {
  const loaded = loadedChildren(sources);
  return sources.flatMap(({ name: source, children, skipped, crawl }) => {
    const gaps: Gap[] = [];
    const urls = children.filter((child) => !loaded.has(child));
    if (urls.length > 0) gaps.push({ kind: 'sitemaps-missing', source, urls });
    if (skipped.some(({ reason }) => reason === 'cut-off')) gaps.push({ kind: 'cut-off', source });
    if (crawl && crawl.end !== 'done')
      gaps.push({ kind: 'crawl-ended', end: crawl.end, waiting: crawl.waiting });
    if (crawl?.failed) gaps.push({ kind: 'pages-not-fetched', count: crawl.failed });
    return gaps;
  });
}
