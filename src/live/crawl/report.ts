import type { LinkMark } from '../../site/pages/readPage.ts';
import type { CrawlEnd } from '../../site/sources/source.ts';
import type { Pause } from '../pace.ts';
import type { PageFailure } from './fetchPage.ts';

export const DEFAULT_MAX_PAGES = 1000;
export const MOST_PAGES = 1_000_000;

/** How many there were, and the paths of the first few. */
export interface Sample {
  readonly count: number;
  readonly paths: readonly string[];
}

/** What a crawl has to say of some of its URLs. */
export type CrawlRemark =
  'blocked' | LinkMark | 'endless' | 'challenge' | 'stub' | 'looks-empty' | 'headers-unseen' | PageFailure;

export interface CrawlProgress {
  readonly fetched: number;
  /** Found, and not yet asked for. */
  readonly waiting: number;
  /** How many will have been fetched in the end, by what is known so far. */
  readonly expected: number;
  readonly pause: Pause | null;
}

export interface CrawlReport extends Pick<CrawlProgress, 'fetched' | 'waiting'> {
  readonly end: CrawlEnd;
  readonly remarks: Readonly<Partial<Record<CrawlRemark, Sample>>>;
  /** The other origin to which the home page redirects. */
  readonly movedTo: string | null;
}
