import type { RobotsResponse } from './robots.ts';
import type { SitemapReport } from './sitemaps.ts';

// What the page shares with the command that serves it, and with the bookmarklet.

/** The command adds a `meta` of this name to the page. For `portero open`, its content is a `CommandRun`. */
export const COMMAND_META = 'portero-command';

export const WORKSPACE_PATH = 'hand-over/workspace.json';
export const REPORT_PATH = 'hand-over/report.json';

/** Fetches the address in its `url` parameter. The site's status and headers come back in `ANSWER_HEADER`. */
export const FETCH_PATH = 'hand-over/fetch';
export const ANSWER_HEADER = 'portero-answer';
/** Reads and writes the opened file, with its revision as the `ETag`. */
export const FILE_PATH = 'hand-over/file';
/** Both need the run's secret in this header. */
export const SECRET_HEADER = 'portero-secret';

/** What a run of `portero open` will do for the page that it serves. The page keeps it in memory alone. */
export interface CommandRun {
  /** Tells this run from others at the same address. */
  readonly id: string;
  readonly secret: string;
  /** The origins that it fetches from. */
  readonly origins: readonly string[];
  /** Whether it adds the user's `--header` to those requests. */
  readonly hasCredentials: boolean;
  /** The name of the file that it saves to, if it opened one. */
  readonly fileName: string | null;
}

export const writeCommandRun = (run: CommandRun): string => encodeURIComponent(JSON.stringify(run));

export function readCommandRun(meta: string | undefined): CommandRun | null {
  return meta ? (JSON.parse(decodeURIComponent(meta)) as CommandRun) : null;
}

/** The bookmarklet's data follows this in the page's fragment. */
export const PAGE_PREFIX = 'page=';

/** What was found at a live site. */
export interface LiveReport {
  readonly response: RobotsResponse;
  /** Null when they were not asked for. */
  readonly sitemaps: SitemapReport | null;
}
