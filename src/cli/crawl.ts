import type { Page } from '../analysis/answers.ts';
import { crawlMessages, describeCrawl, describeRemarks } from '../i18n/crawl/index.ts';
import { robotsUrlOf } from '../live/address.ts';
import { crawl } from '../live/crawl/crawl.ts';
import type { CrawlProgress, CrawlReport } from '../live/crawl/report.ts';
import { fetchRobots } from '../live/robots.ts';
import { fetchSitemaps } from '../live/sitemaps.ts';
import { type Context, InputError } from './context.ts';
import type { Options } from './options.ts';
import { explain, type RobotsInput } from './robotsInput.ts';
import type { UrlLists } from './urlLists.ts';

const PAGES_A_LOG_LINE = 100;

interface SiteToFetch {
  /** Empty when nothing names the site. */
  readonly origin: string;
  /** The file being judged, which need not be the one that the site serves. */
  readonly robots: RobotsInput;
  /** The page that was named as the site, if it is not the home page. */
  readonly start?: string | undefined;
  readonly typed: readonly Page[];
  readonly lists: UrlLists;
  readonly hasReadSitemaps?: boolean;
}

async function servedRobotsText(
  { origin, robots }: SiteToFetch,
  { includeBlocked }: Options,
  context: Context,
): Promise<string | null> {
  const address = robotsUrlOf(new URL(origin));
  if (robots.response?.url === address || robots.response?.finalUrl === address) return robots.text;
  const served = await fetchRobots(address, context.network, context.timeout);
  if (served.robots || includeBlocked) return served.robots?.text ?? null;
  throw new InputError(`${explain(served.response, context)} ${context.messages.noRobotsToObey}`);
}

function progressPrinter({ terminal, messagesOf }: Context): (progress: CrawlProgress) => void {
  let logged = 0;
  let hasToldOfPause = false;
  return (progress) => {
    const isMilestone = progress.pause ? !hasToldOfPause : progress.fetched >= logged + PAGES_A_LOG_LINE;
    if (isMilestone) logged = progress.fetched;
    hasToldOfPause ||= progress.pause !== null;
    terminal.progress(messagesOf(crawlMessages).progress(progress), isMilestone);
  };
}

export function noteCrawl(
  report: CrawlReport,
  origin: string,
  { terminal, messages, messagesOf }: Context,
): void {
  const words = messagesOf(crawlMessages);
  terminal.note(describeCrawl(report, new URL(origin).host, words));
  for (const { text, paths } of describeRemarks(report, words))
    terminal.note(`  ${text}: ${paths.join(' ')}`);
  if (report.end === 'max-pages') terminal.note(messages.raiseMaxPages);
  if (report.remarks.blocked) terminal.note(messages.includeBlocked);
}

/** Carries out `--crawl` or `--inspect`, and adds what it finds to the lists. Ctrl+C ends it early. */
export async function fetchPages(
  site: SiteToFetch,
  options: Options,
  context: Context,
): Promise<CrawlReport> {
  const { origin, typed, lists } = site;
  if (origin === '') throw new InputError(context.messages.whichSite);
  const followsLinks = options.fetching === 'crawl';
  const givenPages = (): Page[] => typed.concat(lists.lists.flatMap(({ pages }) => pages));
  if (!followsLinks && givenPages().length === 0) throw new InputError(context.messages.nothingToInspect);

  const robotsText = await servedRobotsText(site, options, context);
  if (followsLinks && options.sitemaps && !site.hasReadSitemaps)
    await lists.addSitemaps((how) => fetchSitemaps(robotsText ?? '', new URL(origin), context.network, how));
  const given = givenPages();
  const paths = given.flatMap((page) => ((page.origin || origin) === origin ? page.path : []));
  if (!followsLinks && paths.length < given.length)
    context.terminal.note(context.messages.notInspected(given.length - paths.length, origin));

  const interrupted = new AbortController();
  const stop = (): void => interrupted.abort();
  process.once('SIGINT', stop);
  try {
    return await lists.addCrawl(new Set(paths), (builderOptions) =>
      crawl(
        origin,
        { ...context.network, signal: interrupted.signal },
        {
          ...builderOptions,
          robotsText,
          start: site.start,
          paths,
          followsLinks,
          maxPages: options.maxPages,
          includeBlocked: options.includeBlocked,
          millisecondsEach: context.timeout,
          onProgress: progressPrinter(context),
        },
      ),
    );
  } finally {
    process.off('SIGINT', stop);
  }
}
