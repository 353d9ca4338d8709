import type { OpenedRobots } from '../../robots/open.ts';
import type { LogOptions, RequestCounter } from '../logs/requestCounter.ts';
import type { Source, SourceFormat } from '../sources/source.ts';
import type { MissingFact } from './crawlExport.ts';
import { ImportError, MAX_UNPACKED_BYTES } from './importError.ts';
import type { Input } from './input.ts';
import { IndexingReports } from './searchConsole.ts';
import { type BuilderOptions, SourceBuilder } from './sourceBuilder.ts';

const SLICE_MS = 80;

export interface Progress {
  /** From 0 to 1. */
  readonly fraction: number;
  readonly urls: number;
}

/** Columns count from 0. */
export interface Columns {
  readonly url: number;
  readonly clicks: number | null;
  /** What the list's owner calls each URL, such as a case number. When it is not said, the headings decide. */
  readonly reference?: number | null | undefined;
}

/** `whole-line` reads text that looks like a table as a plain list, for URLs that hold commas. */
export type ColumnChoice = Columns | 'whole-line';

export interface TableInfo {
  /** Each column's heading, which may be empty, and one of its values. */
  readonly columns: readonly { readonly name: string; readonly sample: string }[];
  readonly chosen: Columns;
  /** Whether `whole-line` makes sense for it. */
  readonly isText: boolean;
  /** What a crawl export has no column for. */
  readonly missingFacts: readonly MissingFact[];
}

/** What the user says that a file is. A table is a `list`. */
export type ReadAs = 'log' | 'list';

export interface ImportOptions extends BuilderOptions, LogOptions {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** In an archive or workbook, this applies to the first table with URLs and to those with its headings. */
  readonly columns?: ColumnChoice | undefined;
  readonly readAs?: ReadAs | undefined;
}

export interface Imported {
  readonly source: Source;
  /** The first table with URLs, if there was one. */
  readonly table: TableInfo | null;
  /** The robots.txt at the top of a built site. */
  readonly robots?: OpenedRobots | undefined;
}

/** One running import: what it has gathered, how far it is, and its limits. */
export class Job {
  readonly options: ImportOptions;
  readonly urls: SourceBuilder;
  readonly formats = new Set<SourceFormat>();
  readonly indexingReports = new IndexingReports();
  table: TableInfo | null = null;
  robots: OpenedRobots | undefined;
  requestCounter: RequestCounter | undefined;
  #totalBytes: number;
  #readBytes = 0;
  #sliceEnd = 0;

  /** The limit on `bytes` applies from the first `expect`, since a log has none. */
  constructor(options: ImportOptions, bytes = 0) {
    this.#totalBytes = bytes;
    this.options = options;
    this.urls = new SourceBuilder(options);
  }

  /** How many more bytes may be unpacked. */
  get bytesLeft(): number {
    return MAX_UNPACKED_BYTES - this.#totalBytes;
  }

  /** Counts bytes that are still to be read. An archive adds what its contents take beyond its own size. */
  expect(bytes: number): void {
    if (bytes > this.bytesLeft) throw new ImportError({ id: 'too-large' });
    this.#totalBytes += bytes;
  }

  /** Reports progress now and then, and lets the event loop turn so that a cancel can arrive. */
  async breathe(fraction = Math.min(1, this.#readBytes / Math.max(1, this.#totalBytes))): Promise<void> {
    if (Date.now() >= this.#sliceEnd) {
      this.options.onProgress?.({ fraction, urls: this.urls.size });
      await new Promise((resolve) => setTimeout(resolve));
      this.#sliceEnd = Date.now() + SLICE_MS;
    }
    if (this.options.signal?.aborted) throw new ImportError({ id: 'cancelled' });
  }

  /** An input's bytes, counted towards the progress. */
  async *read(input: Input): AsyncGenerator<Uint8Array> {
    for await (const chunk of input.chunks()) {
      await this.breathe();
      this.#readBytes += chunk.length;
      yield chunk;
    }
  }

  finish(name: string): Imported {
    const { formats } = this;
    const [first = 'list'] = formats;
    // An index among its sitemaps adds no pages of its own.
    const withPages = [...formats].filter((format) => format !== 'sitemap-index');
    const format = withPages.length > 1 ? 'list' : (withPages[0] ?? first);
    this.indexingReports.addFactsTo(this.urls);
    const { requests, ...ofLogs } = this.requestCounter?.finish() ?? {};
    this.urls.requests = requests;
    const source = { ...this.urls.build(name, format), ...ofLogs };
    const mayBeEmpty = formats.has('sitemap') || formats.has('sitemap-index') || formats.has('feed');
    if (source.lists.length === 0 && !mayBeEmpty) {
      const lacksColumn = source.skipped.some(({ reason }) => reason === 'no-url-column');
      throw new ImportError({ id: lacksColumn ? 'no-url-column' : 'no-urls' });
    }
    return { source, table: this.table, robots: this.robots };
  }
}
