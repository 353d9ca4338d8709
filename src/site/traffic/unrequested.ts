import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { sharedPath } from '../privacy.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { requestsByEntry, visitorsNamed } from './visitors.ts';

/** The pages of the sitemaps that the logs do not show a crawler requesting. */
export interface Unrequested {
  /** `*`, for any crawler, when the one asked about is not in the logs. */
  readonly agent: string;
  readonly inSitemap: number;
  readonly count: number;
  /** The first of them, masked. */
  readonly paths: readonly string[];
}

const MOST_LISTED = 1000;

/** Null without both a sitemap and crawlers' requests. */
export function unrequestedBy(index: SiteIndex, asked: string): Unrequested | null {
  if (!index.requests || !index.has('inSitemap')) return null;
  const agent = visitorsNamed(index, asked).some(({ rows }) => rows.length > 0) ? asked : ANY_AGENT;
  const requests = requestsByEntry(index, visitorsNamed(index, agent));
  const found = { agent, inSitemap: 0, count: 0, paths: [] as string[] };
  for (let entry = 0; entry < index.size; entry++) {
    if (index.number('inSitemap', entry) === 0) continue;
    found.inSitemap++;
    if (requests[entry] === 0 && found.count++ < MOST_LISTED) found.paths.push(sharedPath(index, entry)!);
  }
  return found;
}
