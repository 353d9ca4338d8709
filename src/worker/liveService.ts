import { robotsUrlOf } from '../live/address.ts';
import { crawl } from '../live/crawl/crawl.ts';
import type { CrawlProgress, CrawlReport } from '../live/crawl/report.ts';
import type { Network } from '../live/download.ts';
import { withHeaders } from '../live/extraHeaders.ts';
import { fetchRobots, type RobotsResponse } from '../live/robots.ts';
import {
  fetchSitemaps,
  type SitemapOptions,
  type SitemapProgress,
  type SitemapReport,
  type Sitemaps,
} from '../live/sitemaps.ts';
import { leaveWay, networkOf, type Way } from '../live/ways.ts';
import { importFile } from '../site/import/importFile.ts';
import { countUrls } from '../site/import/origins.ts';
import { type PackedSource, pathsOf, type Source, unpackSource } from '../site/sources/source.ts';
import { packSource } from '../workspace/packSource.ts';
import { movedToDisk } from './movedToDisk.ts';

export interface CrawlRequest {
  readonly origin: string;
  /** True to start from the home page and the site's sitemaps too; false to verify the given pages alone. */
  readonly followsLinks: boolean;
  /** The pages to fetch: those of some sources, and some request paths. */
  readonly sources: readonly PackedSource[];
  readonly paths?: readonly string[] | undefined;
  readonly maxPages: number;
  readonly includeBlocked: boolean;
  readonly headers?: Readonly<Record<string, string>> | undefined;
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
  readonly wasStopped: boolean;
  readonly hasTabClosed: boolean;
}

export type CrawlStep = { readonly sitemaps: SitemapProgress } | { readonly pages: CrawlProgress };

const importSitemap: SitemapOptions['importSitemap'] = async (url, body, signal) =>
  movedToDisk(packSource((await importFile(body, url, { signal })).source));

const networkFor = (way: Way): Network => networkOf(way, (url, init) => fetch(url, init));

function* pagesOf(sources: readonly Source[], origin: string): Generator<string> {
  for (const list of sources.flatMap(({ lists }) => lists))
    if (list.kind === 'page' && (list.origin || origin) === origin) yield* pathsOf(list);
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
    const { origin, followsLinks, maxPages, includeBlocked, headers = {}, paths = [] } = request;
    const { signal } = this.#stop;
    const direct: Network = { ...networkFor(way), signal };
    const network = withHeaders(direct, origin, headers);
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
        const { sources, report } = await fetchSitemaps(robots?.text ?? '', site, network, {
          importSitemap,
          alreadyRead: request.sources.map(({ summary }) => summary.name),
          limits: { urls: request.room / 2 },
          onProgress: (sitemaps) => onStep({ sitemaps }),
        });
        outcome = { ...outcome, sources, sitemaps: report };
      }
      const given = await Promise.all([...request.sources, ...outcome.sources].map(unpackSource));
      const { source, report } = await crawl(origin, network, {
        robotsText: robots?.text ?? null,
        paths: joined(paths, pagesOf(given, origin)),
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
