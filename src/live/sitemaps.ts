import { parse } from '../robots/parse.ts';
import { ImportError } from '../site/import/importError.ts';
import { countUrls } from '../site/import/origins.ts';
import { GONE_STATUSES } from '../site/pages/pageFacts.ts';
import { SITEMAP_FORMATS } from '../site/sources/copies.ts';
import { MAX_URLS, type PackedSource } from '../site/sources/source.ts';
import { anySignal } from './anySignal.ts';
import { download, type Failure, webUrl } from './download.ts';
import { type Network } from './network.ts';
import { Pace, type Pause } from './pace.ts';

export const SITEMAP_LIMITS = {
  /** The protocol allows 50 MiB. */
  bytesEach: 60_000_000,
  bytes: 500_000_000,
  millisecondsEach: 60_000,
  milliseconds: 600_000,
  /** A sitemap that robots.txt names is at depth 1. */
  depth: 4,
  sitemaps: 2000,
  urls: MAX_URLS,
};

export type Limit = 'time' | 'size' | 'depth' | 'sitemaps' | 'urls' | 'busy';

export interface SitemapFailure {
  /** For `other-host`, the address on that host. */
  readonly url: string;
  /** A sitemap that is `cut-off` still gives the URLs before the cut. */
  readonly reason: Failure | 'http-error' | 'not-a-sitemap' | 'cut-off';
  readonly status: number | null;
}

export interface SitemapReport {
  readonly read: number;
  readonly urls: number;
  readonly failures: readonly SitemapFailure[];
  /** The limits that were reached, and how many sitemaps they left unread. */
  readonly limits: readonly Limit[];
  readonly unread: number;
}

export interface SitemapProgress {
  readonly done: number;
  /** Grows as indexes are read. */
  readonly known: number;
  readonly urls: number;
  readonly pause?: Pause | undefined;
}

export interface SitemapOptions {
  /** Throws an `ImportError` for bytes that it cannot read. */
  readonly importSitemap: (url: string, body: Blob, signal: AbortSignal) => Promise<PackedSource>;
  /** Addresses that need no visit. */
  readonly alreadyRead?: readonly string[];
  /** Sitemaps that an earlier visit read, to be read again beside those that robots.txt names. */
  readonly former?: readonly string[];
  readonly onProgress?: (progress: SitemapProgress) => void;
  readonly limits?: Partial<typeof SITEMAP_LIMITS>;
}

export interface Sitemaps {
  readonly sources: readonly PackedSource[];
  readonly report: SitemapReport;
  /** The addresses at which there is no sitemap any more, or never was. */
  readonly gone?: readonly string[];
}

/** Reads sitemaps and those that they list, each once, and never asks any host but the site's. */
export async function followSitemaps(
  addresses: readonly string[],
  site: URL,
  network: Network,
  options: SitemapOptions,
): Promise<Sitemaps> {
  const limits = { ...SITEMAP_LIMITS, ...options.limits };
  const deadline = AbortSignal.timeout(limits.milliseconds);
  const endsAt = Date.now() + limits.milliseconds;
  const { pace = new Pace() } = network;
  const signal = anySignal(network.signal, deadline);
  const sources: PackedSource[] = [];
  const failures: SitemapFailure[] = [];
  const known = new Set<string>();
  const reached = new Set<Limit>();
  const total = { done: 0, urls: 0, bytes: 0, unread: 0 };

  function tell(pause?: Pause): void {
    options.onProgress?.({ done: total.done, known: known.size, urls: total.urls, ...(pause && { pause }) });
  }

  function leaveUnread(limit: Limit): null {
    reached.add(limit);
    total.unread++;
    return null;
  }

  function admit(address: string, depth: number): string[] {
    const url = webUrl(address, site.origin)?.href;
    if (url === undefined || known.has(url) || options.alreadyRead?.includes(url)) return [];
    if (depth > limits.depth) leaveUnread('depth');
    else if (known.size >= limits.sitemaps) leaveUnread('sitemaps');
    else known.add(url);
    return known.has(url) ? [url] : [];
  }

  async function visit(url: string): Promise<PackedSource | SitemapFailure | null> {
    if (reached.has('urls')) return leaveUnread('urls');
    if (total.bytes >= limits.bytes) return leaveUnread('size');
    if (pace.isTurnedAway) return leaveUnread('busy');
    if (Date.now() + pace.wait > endsAt) return leaveUnread('time');
    const each = { milliseconds: limits.millisecondsEach, bytes: limits.bytesEach, host: site.host };
    const { body, failure, status, finalUrl } = await download(url, { ...network, signal, pace }, each);
    if (!body)
      return { url: failure === 'other-host' ? finalUrl : url, reason: failure ?? 'http-error', status };
    total.bytes += body.size;

    const source = await options.importSitemap(url, body, signal).catch((error: unknown) => {
      if (error instanceof ImportError && !signal.aborted) return error.failure.id;
      throw error;
    });
    if (source === 'too-many-urls') return leaveUnread('urls');
    if (source === 'too-large') return { url, reason: source, status };
    if (typeof source === 'string' || !SITEMAP_FORMATS.includes(source.summary.format)) {
      return { url, reason: 'not-a-sitemap', status };
    }
    const urls = countUrls([source.summary]);
    if (total.urls + urls > limits.urls) return leaveUnread('urls');
    total.urls += urls;
    if (source.summary.skipped.some(({ reason }) => reason === 'cut-off'))
      failures.push({ url, reason: 'cut-off', status });
    return source;
  }

  async function visitInTime(url: string): ReturnType<typeof visit> {
    tell();
    try {
      return await visit(url);
    } catch (error) {
      network.signal?.throwIfAborted();
      if (!deadline.aborted) throw error;
      return leaveUnread('time');
    } finally {
      total.done++;
    }
  }

  pace.onPause = tell;
  let level = addresses.flatMap((address) => admit(address, 1));
  for (let depth = 2; level.length > 0; depth++) {
    const visits: ReturnType<typeof visit>[] = [];
    await pace.runAll(() => {
      const url = level[visits.length];
      if (url === undefined) return undefined;
      visits.push(visitInTime(url));
      return visits.at(-1);
    });
    const results = (await Promise.all(visits)).filter((result) => result !== null);
    const read = results.filter((result) => 'summary' in result);
    sources.push(...read);
    failures.push(...results.filter((result) => 'reason' in result));
    level = read.flatMap(({ summary }) => summary.children.flatMap((child) => admit(child, depth)));
  }
  const { urls, unread } = total;
  return { sources, report: { read: sources.length, urls, failures, limits: [...reached], unread } };
}

/** The sitemaps that a robots.txt names or, when it names none, the customary one if it exists. */
export async function fetchSitemaps(
  robotsText: string,
  site: URL,
  network: Network,
  options: SitemapOptions,
): Promise<Sitemaps> {
  const named = parse(robotsText).lines.flatMap(({ googleField, value }) =>
    googleField === 'sitemap' && value !== '' ? value : [],
  );
  const guess = named.length === 0 ? [`${site.origin}/sitemap.xml`] : [];
  const { former = [] } = options;
  const { pace = new Pace() } = network;
  pace.obey(robotsText);
  const addresses = [...named, ...guess, ...former];
  const { sources, report } = await followSitemaps(addresses, site, { ...network, pace }, options);
  const gone = report.failures.flatMap(({ url, status }) => (GONE_STATUSES.includes(status ?? 0) ? url : []));
  // Nothing promised that these exist.
  const isAbsent = ({ url, reason }: SitemapFailure): boolean =>
    guess.includes(url)
      ? gone.includes(url) || reason === 'not-a-sitemap'
      : gone.includes(url) && !named.includes(url) && former.includes(url);
  return {
    sources,
    gone,
    report: { ...report, failures: report.failures.filter((failure) => !isAbsent(failure)) },
  };
}
