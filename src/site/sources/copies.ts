import { savedName } from '../import/children.ts';
import { mainOrigin } from '../import/origins.ts';
import { holdsLogsOf } from './repeatedLogs.ts';
import type { SourceFormat, SourceSummary } from './source.ts';

// A source has an identity: this sitemap, this folder, the crawl of this site. A newer copy takes the older's place.

type Described = Pick<SourceSummary, 'name' | 'format' | 'crawl'>;

/** Of a whole site, as opposed to the verifying of some URLs. */
export function isCrawl({ format, crawl }: Described): boolean {
  return format === 'crawl' && crawl?.followsLinks !== false;
}

export const SITEMAP_FORMATS: readonly SourceFormat[] = ['sitemap', 'sitemap-index', 'feed', 'list'];

/** Such a source is named by its URL. */
export function isFetchedSitemap({ name, format }: Described): boolean {
  return SITEMAP_FORMATS.includes(format) && /^https?:\/\//.test(name);
}

/** Typed URLs gather in one source, and so have no copies. A log's copy is known by its lines. */
const FAMILIES: Partial<Record<SourceFormat, string>> = {
  sitemap: 'sitemap',
  'sitemap-index': 'sitemap',
  feed: 'sitemap',
  folder: 'folder',
  listing: 'folder',
  list: 'list',
  table: 'list',
  page: 'page',
  crawl: 'crawl',
};

/** Search Console gives reports of every kind one name. */
const TELLING_COLUMNS = ['clicks', 'status', 'listedThoughBlocked', 'reference'];

/** How much of an older source's pages a newer one must have, to be a copy of it. */
export type Overlap = 'none' | 'some' | 'half' | 'all';

/**
 * Null when the two are different things. A file's name proves little: `/en/` and `/es/` each have a `sitemap.xml`,
 * and each month's list of removals may be `list.csv`. Such a list, `isRegister`, must never lose a document.
 */
export function overlapNeeded(
  older: SourceSummary,
  newer: SourceSummary,
  isRegister: boolean,
): Overlap | null {
  const family = FAMILIES[newer.format];
  const isSameName = older.name === newer.name;
  if (holdsLogsOf(newer, older)) return 'none';
  if (isFetchedSitemap(older) && isFetchedSitemap(newer)) return isSameName ? 'none' : null;
  if (!family || family !== FAMILIES[older.format] || older.logs || newer.logs) return null;
  if (family === 'page') return isSameName ? 'none' : null;
  if (family === 'folder') return isSameName ? 'none' : 'half';
  if (family === 'crawl') {
    if (older.lists[0]?.origin !== newer.lists[0]?.origin || isCrawl(older) !== isCrawl(newer)) return null;
    return isCrawl(newer) ? 'none' : 'all';
  }

  const origins = [mainOrigin([older]), mainOrigin([newer])];
  const isOtherSite = !origins.includes('') && origins[0] !== origins[1];
  if (isOtherSite || savedName(older.name) !== savedName(newer.name)) return null;
  if (family === 'sitemap') {
    if (older.children.length + newer.children.length > 0)
      return older.children.some((child) => newer.children.includes(child)) ? 'none' : null;
    return 'some';
  }
  if ((newer.observedAt ?? Number.POSITIVE_INFINITY) < (older.observedAt ?? 0)) return null;
  const saysLess = older.columns.some(
    (name) => TELLING_COLUMNS.includes(name) && !newer.columns.includes(name),
  );
  return saysLess ? null : isRegister ? 'all' : 'half';
}
