import { originOf, requestPath } from '../../robots/url.ts';
import { addPage } from '../pages/addPage.ts';
import { decodeHtml, MAX_PAGE_BYTES, type PageReading, readPage } from '../pages/readPage.ts';
import { type Chunked, headOf } from './input.ts';
import type { SourceBuilder } from './sourceBuilder.ts';

/** A file on disk has no address. Read under this one, the whole URLs in it stay whole. */
const NO_SITE = 'https://no-site.invalid';
const NO_HEADERS = { get: () => null };

/** A host serves `404.html` in place of a page that is missing. */
const ERROR_PAGE = /^(?:\/[a-z]{2}(?:-[a-zA-Z]{2})?)?\/(404|500)(?:\.html?|\/)$/;

/** Static hosts serve `about.html` and `about/index.html` at `/about` too. */
function stemOf(path: string): string {
  return path.replace(/(\/index)?\.html?$|\/$/, '');
}

/** Reads the HTML of a build folder. */
export class BuildPages {
  readonly #urls: SourceBuilder;
  readonly #paths: ReadonlySet<string>;
  readonly #stems: ReadonlySet<string>;
  /** Where the site will be served, once a page's canonical has said so. */
  #origin: string | null = null;

  /** `paths` are the request paths of all the folder's files. */
  constructor(urls: SourceBuilder, paths: readonly string[]) {
    this.#urls = urls;
    this.#paths = new Set(paths);
    this.#stems = new Set(paths.map(stemOf));
  }

  async add(path: string, content: Chunked): Promise<void> {
    const html = decodeHtml(await headOf(content, MAX_PAGE_BYTES));
    const reading = readPage({
      url: NO_SITE + path,
      status: Number(ERROR_PAGE.exec(path)?.[1] ?? 200),
      headers: NO_HEADERS,
      headersUnseen: true,
      html,
      hasNoBody: html === '',
    });
    const { canonical, redirect } = reading.facts;
    const namesItself = canonical !== '' && this.#isAddressOf(path, canonical);
    if (namesItself) this.#origin ??= originOf(canonical);

    const facts = {
      ...reading.facts,
      canonical: namesItself ? '' : this.#local(canonical),
      redirect: this.#local(redirect),
    };
    addPage(this.#urls, path, { ...reading, facts, assets: this.#ownAssets(reading) }, this.#paths);
  }

  /** A site that is served under a folder, as `/docs/`, has that folder in its canonicals and not among its files. */
  #isAddressOf(path: string, canonical: string): boolean {
    const target = requestPath(canonical);
    const [own, named] = [stemOf(requestPath(path)), stemOf(target)];
    if (named === own) return true;
    const isUnderFolder = own === '' ? /\/(index\.html?)?$/.test(target) : named.endsWith(own);
    return isUnderFolder && !this.#stems.has(named);
  }

  #local(target: string): string {
    return this.#origin !== null && target.startsWith(`${this.#origin}/`)
      ? target.slice(this.#origin.length)
      : target;
  }

  #ownAssets({ assets }: PageReading): PageReading['assets'] {
    const own = (targets: readonly string[]): string[] =>
      targets
        .map((target) => this.#local(target))
        .filter((target) => this.#origin === null || target.startsWith('/'));
    return { rendering: own(assets.rendering), favicon: own(assets.favicon), preview: own(assets.preview) };
  }
}
