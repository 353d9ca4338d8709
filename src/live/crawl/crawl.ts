import { matcherFor } from '../../crawlers/matcher.ts';
import { parse } from '../../robots/parse.ts';
import { originOf } from '../../robots/url.ts';
import { type BuilderOptions, SourceBuilder } from '../../site/import/sourceBuilder.ts';
import { addPage } from '../../site/pages/addPage.ts';
import { CHALLENGE, GONE_STATUSES, isAnswer, NO_ANSWER, STUB } from '../../site/pages/pageFacts.ts';
import type { PageReading } from '../../site/pages/readPage.ts';
import { type CrawlEnd, MAX_URLS, type Source } from '../../site/sources/source.ts';
import type { Network } from '../network.ts';
import { BUSY_STATUSES, MOST_FAILURES_IN_A_ROW, OWN_AGENT, Pace } from '../pace.ts';
import { isAction } from './actions.ts';
import { fetchPage } from './fetchPage.ts';
import { Frontier, type Waiting } from './frontier.ts';
import { type CrawlProgress, type CrawlRemark, type CrawlReport, DEFAULT_MAX_PAGES } from './report.ts';

const MILLISECONDS_A_PAGE = 15_000;
/** An hour for the default number of pages, and never less. */
const MILLISECONDS_A_THOUSAND_PAGES = 3_600_000;
/** URLs that are found but not fetched are listed too, up to this many for each page that may be fetched. */
const FOUND_FOR_EACH_PAGE = 100;
const SAMPLES = 5;

export interface CrawlOptions extends BuilderOptions {
  /** The robots.txt that the site serves; null when its answer does not tell. */
  readonly robotsText: string | null;
  /** The request paths that the user or a sitemap names. */
  readonly paths: Iterable<string>;
  /** False to fetch the given paths and nothing else. */
  readonly followsLinks: boolean;
  /** The page to follow links from, beside the home page. */
  readonly start?: string | undefined;
  /** The paths that the last crawl asked for. Those that nothing leads to any more are asked for last. */
  readonly former?: Iterable<string> | undefined;
  readonly maxPages?: number | undefined;
  readonly includeBlocked?: boolean | undefined;
  readonly millisecondsEach?: number | undefined;
  readonly onProgress?: ((progress: CrawlProgress) => void) | undefined;
}

export interface Crawled {
  /** The URLs that were found, with the facts of those that were fetched. */
  readonly source: Source;
  readonly report: CrawlReport;
}

class Crawl {
  readonly #origin: string;
  readonly #options: CrawlOptions;
  readonly #ending = new AbortController();
  readonly #network: Network;
  readonly #maxPages: number;
  readonly #room: number;
  readonly #isAllowed: (path: string) => boolean;
  readonly #pace: Pace;
  readonly #frontier: Frontier;
  readonly #builder: SourceBuilder;
  readonly #known = new Set<string>();
  /** Paths that only marked links lead to so far. A plain link may still come: `/posts/1` both shows and deletes. */
  readonly #withheld = new Map<string, CrawlRemark>();
  /** Former paths that have not been asked for or found again. */
  readonly #former: Set<string>;
  /** Paths that were asked for though nothing named them, with the answer if it was that there is no such page. */
  readonly #unnamed = new Map<string, PageReading | null>();
  /** Given paths that are not queued, because the limit would come first. */
  readonly #surplus = new Set<string>();
  readonly #remarks: Partial<Record<CrawlRemark, { count: number; paths: string[] }>> = {};
  #started = 0;
  #fetched = 0;
  #failed = 0;
  #hasDroppedLinks = false;
  #failuresInARow = 0;
  #movedTo: string | null = null;

  constructor(origin: string, network: Network, options: CrawlOptions) {
    const judge = matcherFor(parse(options.robotsText ?? ''), OWN_AGENT);
    this.#origin = origin;
    this.#options = options;
    this.#pace = network.pace ?? new Pace();
    this.#pace.obey(options.robotsText ?? '');
    this.#pace.onPause = (pause) => this.#tell(pause);
    this.#network = { ...network, pace: this.#pace, signal: this.#ending.signal };
    this.#maxPages = options.maxPages ?? DEFAULT_MAX_PAGES;
    this.#room = options.room ?? MAX_URLS;
    this.#isAllowed = (path) => options.includeBlocked || judge(path).allowed;
    this.#frontier = new Frontier(this.#maxPages);
    this.#former = new Set(options.former);
    this.#builder = new SourceBuilder({ ...options, room: Number.POSITIVE_INFINITY });
  }

  /** The first reason given is the one that is reported. */
  end(reason: CrawlEnd): void {
    this.#ending.abort(reason);
  }

  async run(): Promise<Crawled> {
    const { robotsText, includeBlocked = false, followsLinks, start = '/', paths } = this.#options;
    if (robotsText === null && !includeBlocked) this.end('no-robots');
    if (followsLinks) this.#addGiven(start);
    // A site under `/project/` may have nothing at the top.
    if (followsLinks && this.#mayTry('/')) this.#frontier.addGiven('/');
    for (const path of paths) this.#addGiven(path);

    const timeLimit = MILLISECONDS_A_THOUSAND_PAGES * Math.min(24, Math.max(1, this.#maxPages / 1000));
    const timer = setTimeout(() => this.end('time'), timeLimit);
    if (this.#pace.wait > timeLimit) this.end('time');
    if (this.#pace.isTurnedAway) this.end('busy');
    await this.#pace.runAll(() => this.#visitNext()).finally(() => clearTimeout(timer));
    this.end(this.#waiting > 0 || this.#hasDroppedLinks ? 'max-pages' : 'done');
    for (const [path, remark] of this.#withheld) this.#remark(remark, path);
    // The limit or a stop came before these, and they may well still exist.
    for (const path of this.#former) this.#list(path);
    for (const [path, missing] of this.#unnamed) if (!missing) this.#list(path);

    const [end, waiting] = [this.#ending.signal.reason as CrawlEnd, this.#waiting];
    const crawl = {
      followsLinks,
      maxPages: this.#maxPages,
      includeBlocked,
      end,
      waiting,
      failed: this.#failed,
    };
    return {
      source: { ...this.#builder.build(new URL(this.#origin).host, 'crawl'), crawl },
      report: { end, fetched: this.#fetched, waiting, remarks: this.#remarks, movedTo: this.#movedTo },
    };
  }

  get #running(): number {
    return this.#started - this.#fetched - this.#failed;
  }

  get #waiting(): number {
    return this.#frontier.size + this.#surplus.size + this.#former.size + this.#running;
  }

  #visitNext(): Promise<void> | undefined {
    const { signal } = this.#ending;
    const page = signal.aborted || this.#started >= this.#maxPages ? undefined : this.#next();
    if (!page) return undefined;
    this.#started++;
    return this.#visit(page).catch((error: unknown) => {
      if (error !== signal.reason) throw error;
    });
  }

  /** Former paths wait for the pages under way, whose links may show that one of them acts. */
  #next(): Waiting | undefined {
    const found = this.#frontier.take();
    if (found || this.#running > 0) return found;
    for (const path of this.#former) if (this.#mayTry(path)) this.#frontier.addGiven(path);
    return this.#frontier.take();
  }

  async #visit(page: Waiting): Promise<void> {
    const { path } = page;
    const { millisecondsEach = MILLISECONDS_A_PAGE } = this.#options;
    const answer = await fetchPage(this.#origin + path, this.#network, millisecondsEach);
    const status = typeof answer === 'string' ? NO_ANSWER : answer.facts.status;
    if (typeof answer === 'string' || !isAnswer(status)) {
      this.#failed++;
      const fault = status === CHALLENGE ? 'challenge' : status === STUB ? 'stub' : 'unreachable';
      this.#remark(typeof answer === 'string' ? answer : fault, path);
      this.#builder.add(this.#origin + path, 0, { facts: { status } });
    } else {
      this.#fetched++;
      if (this.#unnamed.has(path) && GONE_STATUSES.includes(status)) this.#unnamed.set(path, answer);
      else this.#record(page, answer);
    }

    const hasFailed = status === NO_ANSWER || BUSY_STATUSES.includes(status);
    this.#failuresInARow = hasFailed ? this.#failuresInARow + 1 : 0;
    const givesUp = this.#failuresInARow >= MOST_FAILURES_IN_A_ROW || this.#pace.isTurnedAway;
    if (givesUp && this.#waiting > 0) this.end(status === NO_ANSWER ? 'unreachable' : 'busy');
    this.#tell(null);
  }

  #record(page: Waiting, reading: PageReading): void {
    const { facts, links, marked, looksEmpty } = reading;
    if (this.#builder.size >= this.#room) return this.end('max-pages');
    addPage(this.#builder, this.#origin + page.path, reading);
    if (looksEmpty) this.#remark('looks-empty', page.path);
    if (facts.headersUnseen) this.#remark('headers-unseen', page.path);
    if (page.path === (this.#options.start ?? '/')) this.#movedTo = originOf(facts.redirect);
    if (!this.#options.followsLinks) return;
    for (const target of [facts.redirect, facts.canonical, ...links]) this.#addLink(target, page, null);
    for (const target of marked.action) this.#addLink(target, page, 'action');
    for (const target of marked.nofollow)
      this.#addLink(target, page, this.#network.hasCredentials ? 'nofollow' : null);
  }

  #addGiven(path: string): void {
    if (this.#isKnown(path)) return;
    // An export lists links that act too. One is requested only to verify it, and never as someone who is signed in.
    const isWary = this.#options.followsLinks || this.#network.hasCredentials;
    if (isWary && isAction(path)) this.#withhold(path, 'action');
    else if (this.#frontier.size >= this.#maxPages && this.#isAllowed(path)) this.#surplus.add(path);
    else if (this.#admit(path)) this.#frontier.addGiven(path);
  }

  #addLink(path: string, from: Waiting, mark: CrawlRemark | null): void {
    if (!path.startsWith('/') || this.#isKnown(path)) return;
    const most = Math.min(this.#room / 2, Math.max(this.#maxPages, DEFAULT_MAX_PAGES) * FOUND_FOR_EACH_PAGE);
    const reason = isAction(path) ? 'action' : mark;
    if (this.#known.size + this.#withheld.size >= most) this.#hasDroppedLinks = true;
    else if (reason) this.#withhold(path, reason);
    else if (this.#admit(path) && !this.#frontier.addLink(path, from)) this.#remark('endless', path);
  }

  /** Notes that something names a path. If it was tried before and is missing, it now counts as a broken page. */
  #isKnown(path: string): boolean {
    const missing = this.#unnamed.get(path);
    if (this.#unnamed.delete(path)) this.#list(path);
    if (missing) addPage(this.#builder, this.#origin + path, missing);
    this.#former.delete(path);
    return this.#known.has(path);
  }

  /** Whether to ask for a path that nothing names. It is listed only once it proves to exist. */
  #mayTry(path: string): boolean {
    this.#former.delete(path);
    if (this.#known.has(path) || isAction(path)) return false;
    if (!this.#isAllowed(path)) return this.#admit(path);
    this.#known.add(path);
    this.#unnamed.set(path, null);
    return true;
  }

  #withhold(path: string, reason: CrawlRemark): void {
    if (!this.#withheld.has(path)) this.#list(path);
    this.#withheld.set(path, reason);
  }

  /** Lists a new URL, and tells whether it may be fetched. */
  #admit(path: string): boolean {
    this.#known.add(path);
    this.#surplus.delete(path);
    this.#withheld.delete(path);
    this.#list(path);
    if (this.#isAllowed(path)) return true;
    this.#remark('blocked', path);
    return false;
  }

  #list(path: string): void {
    // Half of the site's room is kept for the pages that are fetched, and their assets.
    if (this.#builder.size < this.#room / 2) this.#builder.add(this.#origin + path, 0, { isMention: true });
  }

  #remark(remark: CrawlRemark, path: string): void {
    const sample = (this.#remarks[remark] ??= { count: 0, paths: [] });
    if (sample.count++ < SAMPLES) sample.paths.push(path);
  }

  #tell(pause: CrawlProgress['pause']): void {
    const [fetched, waiting] = [this.#fetched, this.#waiting];
    this.#options.onProgress?.({
      fetched,
      waiting,
      expected: Math.min(this.#maxPages, fetched + waiting),
      pause,
    });
  }
}

/**
 * Fetches pages of one origin, politely. The network's signal stops it, and it then gives what it has.
 * With `followsLinks: false` it verifies a list of URLs.
 */
export async function crawl(origin: string, network: Network, options: CrawlOptions): Promise<Crawled> {
  const work = new Crawl(origin, network, options);
  const stop = (): void => work.end('stopped');
  if (network.signal?.aborted) stop();
  network.signal?.addEventListener('abort', stop);
  return work.run().finally(() => network.signal?.removeEventListener('abort', stop));
}
