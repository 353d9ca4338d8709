import { robotsUrlOf } from '../live/address.ts';
import { crawl } from '../live/crawl/crawl.ts';
import type { CrawlProgress, CrawlReport } from '../live/crawl/report.ts';
import type { Network } from '../live/network.ts';
import { Pace } from '../live/pace.ts';
import { fetchRobots, type RobotsResponse } from '../live/robots.ts';
import {
  fetchSitemaps,
  type SitemapOptions,
  type SitemapProgress,
  type SitemapReport,
  type Sitemaps,
} from '../live/sitemaps.ts';
import { leaveWay, networkOf, type Way } from '../live/ways.ts';
import { originOf } from '../robots/url.ts';
import { importFile } from '../site/import/importFile.ts';
import { countUrls } from '../site/import/origins.ts';
import { isCrawl, isFetchedSitemap } from '../site/sources/copies.ts';
import {
  type PackedSource,
  pathsOf,
  type Source,
  type UrlList,
  unpackSource,
} from '../site/sources/source.ts';
import { packSource } from '../workspace/packSource.ts';
import { movedToDisk } from './movedToDisk.ts';

export interface CrawlRequest {
  readonly origin: string;
  /** True to start from the home page and the site's sitemaps too; false to verify the given pages alone. */
  readonly followsLinks: boolean;
  /** The page that was clicked or typed. */
  readonly start?: string | undefined;
  /** What the workspace holds of the site already. */
  readonly sources: readonly PackedSource[];
  /** Request paths to fetch, beside those of the sources. */
  readonly paths?: readonly string[] | undefined;
  readonly maxPages: number;
  readonly includeBlocked: boolean;
  /** How many more URLs the site can take. */
  readonly room: number;
}

export interface CrawlOutcome {
  /** How the site answered for its robots.txt; null when it was stopped before that. */
  readonly response: RobotsResponse | null;
  /** The text that it serves there; null when its answer does not tell. */
  readonly robotsText: string | null;
  readonly sitemaps: SitemapReport | null;
  /** Null when no page was asked for. */
  readonly report: CrawlReport | null;
  readonly sources: readonly PackedSource[];
  /** As in `Sitemaps`. */
  readonly gone?: readonly string[] | undefined;
  readonly wasStopped: boolean;
  readonly hasTabClosed: boolean;
}

export type CrawlStep = { readonly sitemaps: SitemapProgress } | { readonly pages: CrawlProgress };

const importSitemap: SitemapOptions['importSitemap'] = async (url, body, signal) =>
  movedToDisk(packSource((await importFile(body, url, { signal })).source));

const networkFor = (way: Way): Network => networkOf(way, (url, init) => fetch(url, init));

function pageListsOf(sources: readonly Source[], origin: string): UrlList[] {
  return sources
    .flatMap(({ lists }) => lists)
    .filter((list) => list.kind === 'page' && (list.origin || origin) === origin);
}

function* pagesOf(sources: readonly Source[], origin: string): Generator<string> {
  for (const list of pageListsOf(sources, origin)) yield* pathsOf(list);
}

/** A path that it only listed may be one that acts. */
function* askedBy(last: Source, origin: string): Generator<string> {
  for (const list of pageListsOf([last], origin)) {
    let row = 0;
    for (const path of pathsOf(list)) if (list.columns.status?.values[row++]) yield path;
  }
}

/**
 * The pages that lists name, and those that only the last crawl knew. The links of a bookmarklet's page were read
 * from a signed-in user's screen, so they are asked for only if a crawl has done so before.
 */
function pathsToAsk(
  sources: readonly Source[],
  origin: string,
): { given: Iterable<string>; former: string[] } {
  const former = sources.filter(isCrawl).flatMap((last) => [...askedBy(last, origin)]);
  const pages = sources.filter(({ format }) => format === 'page');
  const onPages = new Set(pagesOf(pages, origin));
  const lists = sources.filter(({ format }) => format !== 'page' && format !== 'crawl');
  return {
    given: joined(
      pagesOf(lists, origin),
      former.filter((path) => onPages.has(path)),
    ),
    former,
  };
}

function* joined(...lists: Iterable<string>[]): Generator<string> {
  for (const list of lists) yield* list;
}

/** One visit to a live site from the page. Ending the worker ends its requests. */
export class LiveService {
  readonly #stop = new AbortController();

  readSitemaps(
    robotsText: string,
    site: string,
    way: Way,
    onProgress: (progress: SitemapProgress) => void,
  ): Promise<Sitemaps> {
    return fetchSitemaps(robotsText, new URL(site), networkFor(way), { importSitemap, onProgress }).finally(
      () => leaveWay(way),
    );
  }

  /** Ends a crawl early, so that it gives what it has. */
  stop(): void {
    this.#stop.abort();
  }

  async crawl(request: CrawlRequest, way: Way, onStep: (step: CrawlStep) => void): Promise<CrawlOutcome> {
    const { origin, followsLinks, start, maxPages, includeBlocked, paths = [] } = request;
    const { signal } = this.#stop;
    const network: Network = { ...networkFor(way), signal, pace: new Pace() };
    let outcome: CrawlOutcome = {
      response: null,
      robotsText: null,
      sitemaps: null,
      report: null,
      sources: [],
      wasStopped: false,
      hasTabClosed: false,
    };
    if (way.by === 'tab') {
      way.port.onmessage = () => {
        outcome = { ...outcome, hasTabClosed: true };
        this.stop();
      };
    }

    try {
      const site = new URL(origin);
      const { response, robots } = await fetchRobots(robotsUrlOf(site), network);
      outcome = { ...outcome, response, robotsText: robots?.text ?? null };
      // A site that hides its robots.txt from this page hides its pages too.
      if (!robots && (!includeBlocked || response.outcome === 'browser-forbids')) return outcome;
      if (followsLinks) {
        const held = request.sources.map(({ summary }) => summary).filter(isFetchedSitemap);
        const children = new Set(held.flatMap(({ children }) => children));
        const { sources, gone, report } = await fetchSitemaps(robots?.text ?? '', site, network, {
          importSitemap,
          former: held
            .map(({ name }) => name)
            .filter((url) => !children.has(url) && originOf(url) === origin),
          limits: { urls: request.room / 2 },
          onProgress: (sitemaps) => onStep({ sitemaps }),
        });
        outcome = { ...outcome, sources, gone, sitemaps: report };
      }
      const sources = [
        ...request.sources.filter(({ summary }) => !isFetchedSitemap(summary)),
        ...outcome.sources,
      ];
      const { given, former } = pathsToAsk(await Promise.all(sources.map(unpackSource)), origin);
      const { source, report } = await crawl(origin, network, {
        robotsText: robots?.text ?? null,
        paths: joined(paths, given),
        start,
        former,
        followsLinks,
        maxPages,
        includeBlocked,
        room: request.room - countUrls(outcome.sources.map(({ summary }) => summary)),
        onProgress: (pages) => onStep({ pages }),
      });
      const found = source.lists.length > 0 ? [packSource(source)] : [];
      return { ...outcome, report, wasStopped: signal.aborted, sources: [...outcome.sources, ...found] };
    } catch (error) {
      if (!signal.aborted) throw error;
      return { ...outcome, wasStopped: true };
    } finally {
      leaveWay(way);
    }
  }
}
