import { COLUMN_NAMES, type ColumnName, type Columns } from './columns.ts';
import type { LogPrint, SharedRequests } from './repeatedLogs.ts';
import type { LogGap, RequestTable } from './requests.ts';

/** The most URLs that a site may hold, over all its sources. */
export const MAX_URLS = 2_000_000;

export const SOURCE_FORMATS = [
  'typed',
  'list',
  'sitemap',
  'sitemap-index',
  'feed',
  'table',
  'log',
  'listing',
  'folder',
  'page',
  'crawl',
  'example',
] as const;

/** `typed` holds the paths added by hand; `page`, those found on a page by the bookmarklet; `example`, the first visit's. */
export type SourceFormat = (typeof SOURCE_FORMATS)[number];

/** The URLs of one origin and kind in a source. */
export interface UrlList {
  /** As `originOf` gives it; empty for bare paths, which belong to whatever site is chosen. */
  readonly origin: string;
  /** Assets are a sitemap's images and videos, or a page's scripts and styles. They do not count as pages. */
  readonly kind: 'page' | 'asset';
  readonly count: number;
  /** Distinct request paths in code-unit order, joined by LF. One flat string costs a byte a character. */
  readonly paths: string;
  /** What is known of each path. */
  readonly columns: Columns;
  readonly requests?: RequestTable | undefined;
  /** Set when other URLs only point at these, as at their translations. Such a list does not say which site it is. */
  readonly isMentioned?: boolean | undefined;
}

export const SKIP_REASONS = [
  'not-a-url',
  'other-scheme',
  'no-url',
  'not-a-request',
  'cut-off',
  'no-url-column',
  'unreadable-file',
  'hidden-file',
  'not-a-number',
  'repeated-log',
] as const;

export type SkipReason = (typeof SKIP_REASONS)[number];

export interface Skipped {
  readonly reason: SkipReason;
  readonly count: number;
  /** The first few. `file` names the member of an archive or the sheet of a workbook. */
  readonly samples: readonly {
    readonly line: number;
    readonly text: string;
    readonly file?: string | undefined;
  }[];
}

/** Why a crawl ended. `no-robots` means that the site's robots.txt could not be read, so nothing was fetched. */
export const CRAWL_ENDS = [
  'done',
  'stopped',
  'max-pages',
  'time',
  'busy',
  'unreachable',
  'no-robots',
] as const;

export type CrawlEnd = (typeof CRAWL_ENDS)[number];

/** How a crawl was set, and how far it got. */
export interface CrawlRecord {
  /** False where given URLs were verified, and nothing else. */
  readonly followsLinks: boolean;
  readonly maxPages: number;
  readonly includeBlocked: boolean;
  readonly end: CrawlEnd;
  /** URLs that were found, and never asked for. */
  readonly waiting: number;
  /** URLs that were asked for, and gave no answer of their own. */
  readonly failed: number;
}

/** What one import brought. A source never changes: one that differs has another id. */
export interface Source {
  readonly id: string;
  readonly name: string;
  readonly format: SourceFormat;
  /** In milliseconds since 1970. Version 1 did not record it. */
  readonly importedAt: number | null;
  /** When its facts were gathered, where the file says so. */
  readonly observedAt?: number | undefined;
  readonly lists: readonly UrlList[];
  readonly crawl?: CrawlRecord | undefined;
  /** The logs that it was read from. */
  readonly logs?: readonly LogPrint[] | undefined;
  readonly sharedRequests?: readonly SharedRequests[] | undefined;
  readonly logGaps?: readonly LogGap[] | undefined;
  /** The sitemaps that an index lists. */
  readonly children: readonly string[];
  /** Entries that repeated an earlier one of the same source, and the first few of their lines. */
  readonly duplicates: { readonly count: number; readonly lines: readonly number[] };
  readonly skipped: readonly Skipped[];
}

/** Names a source as the evidence for a fact. */
export interface SourceLabel extends Pick<Source, 'id' | 'name' | 'format'> {
  readonly date: number | null;
}

/** How new a source's facts are. */
export function dateOf(source: Pick<Source, 'importedAt' | 'observedAt'>): number | null {
  return source.observedAt ?? source.importedAt;
}

/** Whether it is known when its facts were true. An export without timestamps may be years old. */
export function isDated({ format, observedAt }: Pick<Source, 'format' | 'observedAt'>): boolean {
  return observedAt !== undefined || format === 'crawl' || format === 'page' || format === 'folder';
}

export function* pathsOf(list: UrlList): Generator<string> {
  for (let from = 0; from < list.paths.length; ) {
    const lineFeed = list.paths.indexOf('\n', from);
    const to = lineFeed < 0 ? list.paths.length : lineFeed;
    yield list.paths.slice(from, to);
    from = to + 1;
  }
}

export interface SourceSummary extends Omit<Source, 'lists'> {
  readonly lists: readonly Pick<UrlList, 'origin' | 'kind' | 'count' | 'isMentioned'>[];
  /** What all the pages of its first origin start with. */
  readonly commonPath: string;
  /** The columns that any of its lists has. */
  readonly columns: readonly ColumnName[];
}

/** A source as the page holds it. The URLs stay in a blob, outside its heap, that only workers open. */
export interface PackedSource {
  readonly summary: SourceSummary;
  /** The `Source` as JSON, with its format's `version` first. */
  readonly data: Blob;
}

/** Below this, starting a worker takes longer than indexing the site. */
const LARGE_SITE_BYTES = 2_000_000;

export function isLargeSite(sources: readonly PackedSource[]): boolean {
  return sources.reduce((bytes, { data }) => bytes + data.size, 0) > LARGE_SITE_BYTES;
}

const LONGEST_COMMON_PATH = 200;

/** The paths are in order, so what the first and the last share, all do. */
function commonPathOf(paths: string): string {
  const lastFrom = paths.lastIndexOf('\n') + 1;
  let length = 0;
  while (
    length < LONGEST_COMMON_PATH &&
    lastFrom + length < paths.length &&
    paths[length] === paths[lastFrom + length]
  )
    length++;
  // Built afresh, as a slice would keep the whole list alive.
  return Array.from(paths.slice(0, length)).join('');
}

export function summaryOf(source: Source): SourceSummary {
  return {
    ...source,
    lists: source.lists.map(({ origin, kind, count, isMentioned }) => ({
      origin,
      kind,
      count,
      ...(isMentioned && { isMentioned }),
    })),
    commonPath: commonPathOf(
      source.lists.find(({ kind, isMentioned }) => kind === 'page' && !isMentioned)?.paths ?? '',
    ),
    columns: COLUMN_NAMES.filter((name) => source.lists.some((list) => list.columns[name])),
  };
}

export async function unpackSource(packed: PackedSource): Promise<Source> {
  const { version: _, ...source } = JSON.parse(await packed.data.text()) as Source & { version: number };
  return source;
}

/** A source of bare request paths. */
export function sourceOfPaths(name: string, format: SourceFormat, paths: Iterable<string>): Source {
  const sorted = [...new Set(paths)].sort();
  return {
    id: newId(),
    name,
    format,
    importedAt: Date.now(),
    lists: [{ origin: '', kind: 'page', count: sorted.length, paths: sorted.join('\n'), columns: {} }],
    children: [],
    duplicates: { count: 0, lines: [] },
    skipped: [],
  };
}

/** Unique enough for sources and workspaces. `crypto.randomUUID` is missing on pages served over plain http. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('');
}
