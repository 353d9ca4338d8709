import type { RobotsResponse } from './robots.ts';
import type { SitemapReport } from './sitemaps.ts';

// What the page shares with the command that serves it, and with the bookmarklet.

/** The command adds a `meta` of this name to the page. Its content is the id of its workspace, if it has one. */
export const COMMAND_META = 'portero-command';

export const WORKSPACE_PATH = 'hand-over/workspace.json';
export const REPORT_PATH = 'hand-over/report.json';

/** The bookmarklet's data follows this in the page's fragment. */
export const PAGE_PREFIX = 'page=';

/** What was found at a live site. */
export interface LiveReport {
  readonly response: RobotsResponse;
  /** Null when they were not asked for. */
  readonly sitemaps: SitemapReport | null;
}
