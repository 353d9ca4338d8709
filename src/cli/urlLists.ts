import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '../analysis/answers.ts';
import { importMessages } from '../i18n/import/index.ts';
import { describeSitemapFailure, liveMessages } from '../i18n/live/index.ts';
import type { Crawled } from '../live/crawl/crawl.ts';
import type { CrawlReport } from '../live/crawl/report.ts';
import { download } from '../live/download.ts';
import { followSitemaps, SITEMAP_LIMITS, type SitemapOptions, type SitemapReport } from '../live/sitemaps.ts';
import { hasScheme } from '../robots/typed/address.ts';
import { importFolder } from '../site/import/folder.ts';
import { ImportError, MAX_UNPACKED_BYTES } from '../site/import/importError.ts';
import { importFile } from '../site/import/importFile.ts';
import type { Imported, ImportOptions } from '../site/import/job.ts';
import { countUrls } from '../site/import/origins.ts';
import type { BuilderOptions, Entry } from '../site/import/sourceBuilder.ts';
import { logsOf } from '../site/sources/repeatedLogs.ts';
import { MAX_URLS, type Source } from '../site/sources/source.ts';
import { packSource } from '../workspace/packSource.ts';
import { type Context, InputError } from './context.ts';
import { displayName, readBlob, statOf } from './files.ts';
import { webUrlOf } from './robotsInput.ts';

const SITEMAPS_A_LOG_LINE = 25;

interface ImportedList extends Imported {
  /** Named by the user as a file or a URL, or reached by following sitemaps or links. */
  readonly via: 'file' | 'url' | 'sitemap' | 'crawl';
  /** Distinct, in the order of the file. */
  readonly pages: readonly Page[];
}

async function* filesUnder(folder: string, prefix = ''): AsyncGenerator<string> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) yield* filesUnder(join(folder, entry.name), `${prefix}${entry.name}/`);
    else yield prefix + entry.name;
  }
}

/** A link that leads nowhere, or to a folder, is a page with nothing in it. */
async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  if ((await statOf(path))?.isFile()) yield* createReadStream(path);
}

/** What the user says of the files. */
type Told = Pick<ImportOptions, 'columns' | 'readAs'>;

/** Gathers the URL lists that a command is given. */
export class UrlLists {
  readonly lists: ImportedList[] = [];
  readonly reports: SitemapReport[] = [];
  readonly #context: Context;
  readonly #told: Told;

  constructor(context: Context, { columns, readAs }: Told) {
    this.#context = context;
    this.#told = { columns, readAs };
  }

  get sources(): Source[] {
    return this.lists.map(({ source }) => source);
  }

  /** Takes files, folders, `-` and URLs. */
  async addAll(inputs: readonly string[]): Promise<void> {
    for (const argument of inputs) await this.#add(argument);
  }

  async #add(argument: string): Promise<void> {
    const context = this.#context;
    const name = displayName(argument, context);
    try {
      if (hasScheme(argument)) await this.#addRemote(webUrlOf(argument, context));
      else if ((await statOf(argument))?.isDirectory()) await this.#addFolder(argument);
      else await this.#addBlob(await readBlob(argument, MAX_UNPACKED_BYTES, context), name);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      throw new InputError(`${name}: ${context.messagesOf(importMessages).failure(error.failure)}`);
    }
  }

  /** Runs one of the ways to follow sitemaps, and keeps what it brings. */
  async addSitemaps(
    follow: (options: SitemapOptions) => ReturnType<typeof followSitemaps>,
  ): Promise<SitemapReport> {
    const { terminal, messagesOf, timeout } = this.#context;
    const imported = new Map<string, ImportedList>();
    let logged = 0;
    const { sources, report } = await follow({
      limits: { urls: this.#room(), ...(timeout && { millisecondsEach: timeout }) },
      alreadyRead: this.sources.map(({ name }) => name),
      importSitemap: async (url, body, signal) => {
        const list = await this.#import('sitemap', (options) =>
          importFile(body, url, { ...options, signal }),
        );
        imported.set(list.source.id, list);
        return packSource(list.source);
      },
      onProgress: (progress) => {
        const isMilestone = progress.done >= logged + SITEMAPS_A_LOG_LINE;
        if (isMilestone) logged = progress.done;
        terminal.progress(messagesOf(liveMessages).progress(progress), isMilestone);
      },
    });
    this.lists.push(...sources.flatMap(({ summary }) => imported.get(summary.id) ?? []));
    this.reports.push(report);
    return report;
  }

  /** Keeps what a crawl brings. The paths that it was given are listed already, and are not listed again. */
  async addCrawl(
    given: ReadonlySet<string>,
    crawl: (options: BuilderOptions) => Promise<Crawled>,
  ): Promise<CrawlReport> {
    const pages: Page[] = [];
    const onEntry = ({ url, origin, path, kind, isRepeat }: Entry): void => {
      if (kind === 'page' && !isRepeat && !given.has(path)) pages.push({ url, origin, path });
    };
    const { source, report } = await crawl({ onEntry, room: this.#room() });
    // Answers arrive in no fixed order, and two runs should print the same.
    pages.sort((a, b) => (a.path < b.path ? -1 : 1));
    this.lists.push({ source, table: null, via: 'crawl', pages });
    return report;
  }

  #room(): number {
    return MAX_URLS - countUrls(this.sources);
  }

  async #import(
    via: ImportedList['via'],
    read: (options: ImportOptions) => Promise<Imported>,
  ): Promise<ImportedList> {
    const pages: Page[] = [];
    const onEntry = ({ url, origin, path, kind, isRepeat }: Entry): void => {
      if (kind === 'page' && !isRepeat) pages.push({ url, origin, path });
    };
    const imported = await read({
      onEntry,
      room: this.#room(),
      ...this.#told,
      earlierLogs: logsOf(this.sources),
    });
    return { ...imported, via, pages };
  }

  async #addBlob(blob: Blob | null, name: string): Promise<Source> {
    if (!blob) throw new ImportError({ id: 'too-large' });
    const list = await this.#import(hasScheme(name) ? 'url' : 'file', (options) =>
      importFile(blob, name, options),
    );
    this.lists.push(list);
    return list.source;
  }

  async #addFolder(folder: string): Promise<void> {
    const names: string[] = [];
    for await (const name of filesUnder(folder)) names.push(name);
    const files = names
      .sort()
      .map((name) => ({ name, content: { chunks: () => chunksOf(join(folder, name)) } }));
    this.lists.push(await this.#import('file', (options) => importFolder(files, folder, options)));
  }

  async #addRemote(url: URL): Promise<void> {
    const { network, terminal, messagesOf, timeout = SITEMAP_LIMITS.millisecondsEach } = this.#context;
    const limits = { milliseconds: timeout, bytes: MAX_UNPACKED_BYTES };
    const { body, failure, status, finalUrl } = await download(url.href, network, limits);
    if (!body) {
      const cause = describeSitemapFailure(
        { url: url.href, reason: failure ?? 'http-error', status },
        messagesOf(liveMessages),
      );
      throw new InputError(`${url.href}: ${cause}.`);
    }
    const site = new URL(finalUrl);
    if (site.origin !== url.origin)
      terminal.note(`${url.href}: ${messagesOf(liveMessages).listRedirected(finalUrl)}`);
    const { children } = await this.#addBlob(body, url.href);
    if (children.length > 0) await this.addSitemaps((how) => followSitemaps(children, site, network, how));
  }
}
