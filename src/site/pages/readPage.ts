import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { encodingOf } from '../../robots/decode.ts';
import { type Attributes, type Tag, walkHtml } from './html.ts';
import { type AssetUse, factsOf, type PageFacts, resolverFor } from './pageFacts.ts';

/** The headers that bear on a page's facts. */
export const PAGE_HEADERS = ['location', 'x-robots-tag', 'link', 'refresh'] as const;

/** The most of a page that is read. */
export const MAX_PAGE_BYTES = 15_000_000;

export interface PageResponse {
  /** The whole URL, or the path alone. */
  readonly url: string;
  readonly status: number;
  /** Repeated `X-Robots-Tag` headers may come a line each. */
  readonly headers: Pick<Headers, 'get'>;
  /** True for a file on disk, or where a browser hides them. */
  readonly headersUnseen?: boolean;
  /** Empty for anything but a web page. */
  readonly html: string;
}

/** Links and assets are targets, as in `PageFacts`. */
export interface PageReading {
  readonly facts: PageFacts;
  readonly links: readonly string[];
  readonly assets: Readonly<Record<AssetUse, readonly string[]>>;
  /** It has scripts and next to no text, so scripts probably write its content and its links. */
  readonly looksEmpty: boolean;
}

const TAGS = new Set(['a', 'area', 'base', 'frame', 'iframe', 'link', 'meta', 'script']);
const PAGE_RELATIONS = ['alternate', 'next', 'prev', 'amphtml'];
const ICON_RELATIONS = ['icon', 'apple-touch-icon', 'apple-touch-icon-precomposed'];
const PREVIEW_PROPERTIES = ['og:image', 'og:image:url', 'og:image:secure_url'];
/** Google ignores a canonical that has any of these. */
const ALTERNATE_ATTRIBUTES = ['hreflang', 'lang', 'media', 'type'];
const SCRIPT_TYPE = /^$|^module$|(java|ecma)script/i;
const LITTLE_TEXT = 50;

function wordsOf(text = ''): string[] {
  return text.toLowerCase().split(/\s+/);
}

/** The addresses in a page, as they are written. */
class Markup {
  base: string | undefined;
  hasScripts = false;
  readonly metas: { name: string; content: string }[] = [];
  readonly refreshes: string[] = [];
  readonly canonicals: string[] = [];
  readonly links = new Set<string>();
  readonly assets: Record<AssetUse, string[]> = { rendering: [], favicon: [], preview: [] };

  add(tag: Tag): void {
    const { name, attributes } = tag;
    const address = attributes.get(name === 'script' || name.endsWith('frame') ? 'src' : 'href');
    if (name === 'meta') this.#addMeta(tag);
    else if (name === 'script') this.#addScript(attributes, address);
    else if (!address) return;
    else if (name === 'base') this.base ??= address;
    else if (name === 'link') this.#addLinkElement(tag, address);
    else this.links.add(address.split('#', 1)[0]!);
  }

  #addMeta({ attributes, isInNoscript }: Tag): void {
    const content = attributes.get('content');
    if (!content) return;
    const name = attributes.get('name');
    if (name) this.metas.push({ name, content });
    if (PREVIEW_PROPERTIES.includes((attributes.get('property') ?? name ?? '').toLowerCase()))
      this.assets.preview.push(content);
    // Search engines run scripts, so they are not sent to a site's page for those who do not.
    if (attributes.get('http-equiv')?.toLowerCase() === 'refresh' && !isInNoscript)
      this.refreshes.push(content);
  }

  #addScript(attributes: Attributes, address: string | undefined): void {
    if (!SCRIPT_TYPE.test(attributes.get('type') ?? '') || attributes.has('nomodule')) return;
    this.hasScripts = true;
    if (address) this.assets.rendering.push(address);
  }

  #addLinkElement({ attributes, isInHead }: Tag, address: string): void {
    const relations = wordsOf(attributes.get('rel'));
    const isAny = (wanted: readonly string[]): boolean => wanted.some((each) => relations.includes(each));
    const isPreloadedCode = isAny(['preload']) && ['style', 'script'].includes(attributes.get('as') ?? '');
    if (isAny(['stylesheet', 'modulepreload']) || isPreloadedCode) this.assets.rendering.push(address);
    else if (isAny(ICON_RELATIONS)) this.assets.favicon.push(address);
    else if (isAny(PAGE_RELATIONS)) this.links.add(address);
    else if (isAny(['canonical']) && isInHead && !ALTERNATE_ATTRIBUTES.some((name) => attributes.has(name)))
      this.canonicals.push(address);
  }
}

/** The canonicals in a header such as `</a.css>; rel=preload, </b>; rel="canonical"`. */
function canonicalsInHeader(header: string): string[] {
  return header.split('<').flatMap((link) => {
    const end = link.indexOf('>');
    const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]*))/i.exec(link.slice(end)) ?? [];
    return end > 0 && wordsOf(quoted ?? bare).includes('canonical') ? link.slice(0, end) : [];
  });
}

/** A response that names no type may be a page too. */
export function isHtmlType(contentType: string): boolean {
  return /^\s*(text\/html|application\/xhtml\+xml|$)/i.test(contentType);
}

/** In the encoding that its response or its markup names, or else in the likeliest. */
export function decodeHtml(bytes: Uint8Array, contentType = ''): string {
  const [, transportLayerEncodingLabel = ''] = /charset=["']?([\w-]+)/i.exec(contentType) ?? [];
  const options = { transportLayerEncodingLabel, defaultEncoding: encodingOf(bytes) };
  return legacyHookDecode(bytes, getEncoding(bytes, options));
}

/** Reads a response as a crawler that runs no scripts would. */
export function readPage({ url, status, headers, headersUnseen = false, html }: PageResponse): PageReading {
  const markup = new Markup();
  const isSuccess = status >= 200 && status < 300;
  const textLength = isSuccess ? walkHtml(html, TAGS, (tag) => markup.add(tag)) : 0;
  const header = (name: (typeof PAGE_HEADERS)[number]): string => headers.get(name) ?? '';

  const resolve = resolverFor(url, markup.base);
  const targetsOf = (addresses: Iterable<string>): string[] => [
    ...new Set([...addresses].flatMap((address) => (address.trim() === '' ? [] : (resolve(address) ?? [])))),
  ];
  const signals = {
    status,
    headersUnseen,
    location: header('location'),
    metas: markup.metas,
    robotsHeaders: header('x-robots-tag').split('\n'),
    refreshes: [header('refresh'), ...markup.refreshes],
    canonicals: [...canonicalsInHeader(header('link')), ...markup.canonicals],
  };
  const facts = factsOf(url, signals, markup.base);
  const { rendering, favicon, preview } = markup.assets;
  const links = targetsOf(markup.links);
  return {
    facts,
    links,
    assets: { rendering: targetsOf(rendering), favicon: targetsOf(favicon), preview: targetsOf(preview) },
    looksEmpty: markup.hasScripts && textLength < LITTLE_TEXT && links.length === 0 && facts.redirect === '',
  };
}
