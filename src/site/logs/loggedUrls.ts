import { ONLY_MISSING, SERVED } from '../sources/columns.ts';
import { grown } from '../sources/numbers.ts';
import { MAX_URLS } from '../sources/source.ts';
import { withoutQuery } from '../tree/node.ts';
import { Memo } from './memo.ts';
import type { LoggedRequest } from './request.ts';

/** Where a log's URLs go. An archive's other lists go there too, so not every id is a log's. */
export interface UrlStore {
  readonly size: number;
  /** How many more the site can take. */
  readonly roomLeft: number;
  /** Gives the URL's id. Null for one that is no URL, or that is new and may not be. */
  addRequested(url: string, line: number, mayBeNew: boolean): number | null;
  addFacts(id: number, facts: { hits: number; served: number | undefined }): void;
}

/** Tracking parameters give people's requests endless URLs, so a log keeps only so many of theirs with a query. */
const MOST_PEOPLES_QUERIES = 100_000;
/** The room in the site that people's URLs leave for crawlers': those with a query, and any. */
const [SPARED_BY_QUERIES, SPARED] = [MAX_URLS / 2, MAX_URLS / 4];

/** The URLs of a log, and their hits. */
export class LoggedUrls {
  /** Whether some of people's URLs were counted under their page, or left out. */
  areSomeLeftOut = false;
  readonly #store: UrlStore;
  readonly #ids = new Memo();
  #peoplesQueries = 0;
  /** One more than each URL's hits, which leaves 0 for an id that is no log's. */
  #hits = new Float64Array(1024);
  #served = new Uint8Array(1024);

  constructor(store: UrlStore) {
    this.#store = store;
  }

  /** Undefined for a line that asks for no URL, and null for a URL that is left out. */
  idOf(request: LoggedRequest, line: number, isPerson: boolean): number | null | undefined {
    const key = request.urlKey();
    const known = this.#ids.get(key);
    if (known !== undefined) return known;
    const { url } = request;
    if (url === null) return undefined;

    const store = this.#store;
    const { size, roomLeft } = store;
    const hasQuery = url.includes('?');
    const hasRoom = hasQuery
      ? this.#peoplesQueries < MOST_PEOPLES_QUERIES && roomLeft > SPARED_BY_QUERIES
      : roomLeft > SPARED;
    const id = store.addRequested(url, line, hasRoom || !isPerson);
    if (isPerson && hasQuery) this.#peoplesQueries += store.size - size;
    if (id !== null) return this.#ids.set(key, id);
    if (hasRoom || !isPerson) return null;
    this.areSomeLeftOut = true;
    return hasQuery ? store.addRequested(withoutQuery(url), line, roomLeft > SPARED) : null;
  }

  addStatus(url: number, status: number): void {
    if (url >= this.#served.length) this.#served = grown(this.#served, new Uint8Array(2 * url));
    if (status >= 100 && this.#served[url] !== SERVED)
      this.#served[url] = status === 404 || status === 410 ? ONLY_MISSING : SERVED;
  }

  addHits(url: number, count: number): void {
    if (url >= this.#hits.length) this.#hits = grown(this.#hits, new Float64Array(2 * url));
    this.#hits[url] = (this.#hits[url] || 1) + count;
  }

  finish(): void {
    this.#hits.forEach((sum, url) => {
      if (sum > 0) this.#store.addFacts(url, { hits: sum - 1, served: this.#served[url] || undefined });
    });
  }
}
