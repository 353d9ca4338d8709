import { addressOf, hasScheme } from '../../robots/typed/address.ts';
import { originOf, requestPath } from '../../robots/url.ts';
import { type Facts, factAt, listColumns } from '../sources/columns.ts';
import type { RequestTable } from '../sources/requests.ts';
import {
  MAX_URLS,
  newId,
  pathsOf,
  SKIP_REASONS,
  type Skipped,
  type SkipReason,
  type Source,
  type SourceFormat,
  type UrlList,
} from '../sources/source.ts';
import { FactsBuilder } from './factsBuilder.ts';
import { ImportError } from './importError.ts';
import { PathSet } from './pathSet.ts';
import { requestsByList } from './requestsByList.ts';

/** Nobody reads a longer list in order, and its positions would weigh on memory and storage. */
const MOST_IN_ORDER = 100_000;
const SAMPLES = 20;
const SAMPLE_LENGTH = 200;
/** An address or a request. Samples travel in project files, so a log's line is never one, whatever file it was in. */
const PART_OF_A_LOG = /\d{1,3}(\.\d{1,3}){3}|([\da-f]{1,4}:){3}|[\da-f]::|::1| HTTP\/\d/i;

/** One URL, as it is read. */
export interface Entry {
  /** As the file gives it. */
  readonly url: string;
  /** Empty for a bare path. */
  readonly origin: string;
  /** What a crawler would request. */
  readonly path: string;
  readonly kind: UrlList['kind'];
  readonly line: number;
  readonly isRepeat: boolean;
}

export interface BuilderOptions {
  /** How many distinct URLs the site can still take. */
  readonly room?: number | undefined;
  /** Whether a list or a table keeps each URL's `position`. */
  readonly keepsOrder?: boolean | undefined;
  /** Receives every accepted entry in the order of the input. */
  readonly onEntry?: ((entry: Entry) => void) | undefined;
}

interface Details {
  readonly kind?: UrlList['kind'];
  readonly facts?: Facts | undefined;
  /** For a URL that another's entry points at. It repeats as a matter of course, and may get an entry of its own. */
  readonly isMention?: boolean;
  readonly mayRepeat?: boolean;
  readonly mayBeNew?: boolean;
}

/** Gathers URLs into a `Source`, and keeps count of what repeats and what is left out. */
export class SourceBuilder {
  /** Requests by crawler, whose `url` is an id that `add` gave. */
  requests: RequestTable | undefined;
  /** When the facts were gathered, where the file says so. */
  observedAt: number | undefined;
  /** The member of an archive, or the sheet, that is being read. */
  file: string | undefined;
  /** The sitemaps that indexes list, and those of them that came in the same archive. */
  readonly children: string[] = [];
  readonly childrenAtHand = new Set<string>();
  readonly #seenChildren = new Set<string>();
  readonly #options: BuilderOptions;
  readonly #paths = new PathSet();
  readonly #facts = new FactsBuilder();
  readonly #onlyMentioned = new Set<number>();
  readonly #lists: Pick<UrlList, 'origin' | 'kind'>[] = [];
  readonly #listNumbers = { page: new Map<string, number>(), asset: new Map<string, number>() };
  readonly #duplicates = { count: 0, lines: [] as number[] };
  readonly #skipped = new Map<SkipReason, { count: number; samples: Skipped['samples'][number][] }>();
  /** Parsing an origin is slow, and the next URL nearly always has the same one. */
  #last = { prefix: '/', origin: '' };

  constructor(options: BuilderOptions = {}) {
    this.#options = options;
  }

  /** Distinct URLs so far, assets included. */
  get size(): number {
    return this.#paths.size;
  }

  get roomLeft(): number {
    return (this.#options.room ?? MAX_URLS) - this.size;
  }

  /** Takes an http or https URL, or a path, and gives its id. Anything else is recorded as skipped, and gives null. */
  add(text: string, line: number, details: Details = {}): number | null {
    const { kind = 'page', facts, isMention = false, mayRepeat = false, mayBeNew = true } = details;
    const url = text.trim();
    const address = addressOf(url);
    const origin = address === null ? null : this.#originOf(address);
    if (address === null || origin === null) {
      this.skip(hasScheme(url) ? 'other-scheme' : 'not-a-url', line, url);
      return null;
    }
    const path = requestPath(address);
    const before = this.size;
    const id = this.#insert(origin, kind, path, facts, mayBeNew);
    if (id < 0) return null;
    const isRepeat = id < before;
    if (isMention) {
      if (!isRepeat) this.#onlyMentioned.add(id);
    } else if (isRepeat && !this.#onlyMentioned.delete(id) && !mayRepeat) this.#repeat(line);
    this.#options.onEntry?.({ url, origin, path, kind, line, isRepeat });
    return id;
  }

  /** As `add`, for a log's URL, whose repeats are its hits and no fault. Null too if it is new and may not be. */
  addRequested(url: string, line: number, mayBeNew: boolean): number | null {
    return this.add(url, line, { mayRepeat: true, mayBeNew });
  }

  /** More about a URL that `add` took. */
  addFacts(id: number, facts: Facts): void {
    this.#facts.add(id, facts);
  }

  /** Takes the URLs of another source, with their columns. */
  addSource(source: Source): void {
    for (const list of source.lists) {
      const columns = listColumns(list.columns);
      let row = 0;
      for (const path of pathsOf(list)) {
        const facts = Object.fromEntries(columns.map(([name, column]) => [name, factAt(column, row)]));
        this.#insert(list.origin, list.kind, path, facts);
        row++;
      }
    }
  }

  /** Takes a sitemap that an index lists. */
  addChild(text: string, line: number): void {
    const url = text.trim();
    if (addressOf(url) === null) this.skip('not-a-url', line, url);
    else if (this.#seenChildren.has(url)) this.#repeat(line);
    else if (this.#seenChildren.add(url).size > MAX_URLS) throw new ImportError({ id: 'too-many-urls' });
    else this.children.push(url);
  }

  /** Line 0 stands for a whole file. */
  skip(reason: SkipReason, line: number, text: string): void {
    const skipped = this.#skipped.get(reason) ?? { count: 0, samples: [] };
    this.#skipped.set(reason, skipped);
    if (skipped.count++ >= SAMPLES) return;
    const sample = text.slice(0, SAMPLE_LENGTH);
    skipped.samples.push({
      line,
      text: PART_OF_A_LOG.test(sample) ? '' : sample,
      ...(this.file && { file: this.file }),
    });
  }

  /** Call it once, last. */
  build(name: string, format: SourceFormat): Source {
    if (this.#options.keepsOrder && (format === 'list' || format === 'table') && this.size <= MOST_IN_ORDER)
      for (let id = 0; id < this.size; id++) this.#facts.add(id, { position: id + 1 });
    const sorted = [...this.#paths.drain()];
    const requests = this.requests && requestsByList(this.requests, sorted, this.size);
    const lists = sorted.map(({ list, paths, ids }, at): UrlList => {
      const { origin = '', kind = 'page' } = this.#lists[list] ?? {};
      const columns = this.#facts.columnsFor(ids);
      const isMentioned = ids.every((id) => this.#onlyMentioned.has(id));
      return {
        origin,
        kind,
        count: ids.length,
        paths,
        columns,
        ...(isMentioned && { isMentioned }),
        ...(requests?.[at] && { requests: requests[at] }),
      };
    });
    return {
      id: newId(),
      name,
      format,
      importedAt: Date.now(),
      ...(this.observedAt !== undefined && { observedAt: this.observedAt }),
      lists,
      children: this.children.filter((child) => !this.childrenAtHand.has(child)),
      duplicates: this.#duplicates,
      skipped: SKIP_REASONS.flatMap((reason) => {
        const skipped = this.#skipped.get(reason);
        return skipped ? [{ reason, ...skipped }] : [];
      }),
    };
  }

  #originOf(address: string): string | null {
    if (address.startsWith('/')) return '';
    if (address.startsWith(this.#last.prefix)) return this.#last.origin;
    const origin = originOf(address);
    const slash = address.indexOf('/', 'https://'.length);
    if (origin !== null && slash > 0) this.#last = { prefix: address.slice(0, slash + 1), origin };
    return origin;
  }

  #insert(
    origin: string,
    kind: UrlList['kind'],
    path: string,
    facts: Facts | undefined,
    mayBeNew = true,
  ): number {
    let list = this.#listNumbers[kind].get(origin);
    if (list === undefined) {
      list = this.#lists.push({ origin, kind }) - 1;
      this.#listNumbers[kind].set(origin, list);
    }
    const id = this.#paths.add(list, path, mayBeNew);
    if (this.roomLeft < 0) throw new ImportError({ id: 'too-many-urls' });
    if (facts) this.#facts.add(id, facts);
    return id;
  }

  #repeat(line: number): void {
    if (this.#duplicates.count++ < SAMPLES) this.#duplicates.lines.push(line);
  }
}
