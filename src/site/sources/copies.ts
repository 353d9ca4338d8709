import type { SourceSummary } from './source.ts';

type Described = Pick<SourceSummary, 'name' | 'format' | 'crawl'>;

/** Of a whole site, as opposed to the verifying of some URLs. */
export function isCrawl({ format, crawl }: Described): boolean {
  return format === 'crawl' && crawl?.followsLinks !== false;
}

/** Such a source is named by its URL, as is a bookmarklet's page. */
export function isFetchedSitemap({ name, format }: Described): boolean {
  return format !== 'page' && /^https?:\/\//.test(name);
}
