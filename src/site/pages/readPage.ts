import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { encodingOf } from '../../robots/decode.ts';
import { escapeHeaderBytes } from '../../robots/escapes.ts';
import { type Attributes, type Tag, walkHtml } from './html.ts';
import { type AssetUse, CHALLENGE, factsOf, type PageFacts, resolverFor, STUB } from './pageFacts.ts';
import { isChallenge, isStub } from './standIns.ts';

/** Googlebot reads no more of a page than this. */
export const MAX_PAGE_BYTES = 2 * 1024 * 1024;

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
  /** Tells an empty response from a file that was not read. */
  readonly hasNoBody?: boolean;
}

/** What a link's own markup says of it. */
export type LinkMark = 'action' | 'nofollow';

/** Links and assets are targets, as in `PageFacts`. */
export interface PageReading {
  readonly facts: PageFacts;
  /** Those with no mark. */
  readonly links: readonly string[];
  readonly marked: Readonly<Record<LinkMark, readonly string[]>>;
  readonly assets: Readonly<Record<AssetUse, readonly string[]>>;
  /** It has scripts and next to no text, so scripts probably write its content and its links. */
  readonly looksEmpty: boolean;
}

/** Those that hold addresses, and those that are content without being text. */
const TAGS = new Set(
  'a area base frame iframe link meta script title img svg video audio object embed canvas input'.split(' '),
);
/** Rails, Turbo, htmx and Livewire turn a link with one of these into a form, or ask before it acts. */
const ACTING_ATTRIBUTE =
  /^(?:data-(?:turbo-|ajax-)?(?:method|confirm)|(?:data-)?hx-(?:post|put|patch|delete|confirm)|wire:confirm)$/;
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

function markOf(attributes: Attributes): LinkMark | null {
  for (const [name, value] of attributes)
    if (ACTING_ATTRIBUTE.test(name) && value.toLowerCase() !== 'get') return 'action';
  return wordsOf(attributes.get('rel')).includes('nofollow') ? 'nofollow' : null;
}

/** The addresses in a page, as they are written. */
class Markup {
  base: string | undefined;
  hasScripts = false;
  hasContent = false;
  readonly metas: { name: string; content: string }[] = [];
  readonly refreshes: string[] = [];
  readonly canonicals: string[] = [];
  readonly links = new Set<string>();
  readonly marked = { action: new Set<string>(), nofollow: new Set<string>() };
  readonly assets: Record<AssetUse, string[]> = { rendering: [], favicon: [], preview: [] };

  add(tag: Tag): void {
    const { name, attributes } = tag;
    const address = attributes.get(name === 'script' || name.endsWith('frame') ? 'src' : 'href');
    if (name !== 'meta' && name !== 'base') this.hasContent = true;
    if (name === 'meta') this.#addMeta(tag);
    else if (name === 'script') this.#addScript(attributes, address);
    else if (!address) return;
    else if (name === 'base') this.base ??= address;
    else if (name === 'link') this.#addLinkElement(tag, address);
    else this.#addLink(attributes, address.split('#', 1)[0]!);
  }

  #addLink(attributes: Attributes, address: string): void {
    const mark = markOf(attributes);
    (mark ? this.marked[mark] : this.links).add(address);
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

/** As much of a page as Googlebot reads, in the encoding that its response or its markup names, or else in the likeliest. */
export function decodeHtml(bytes: Uint8Array, contentType = ''): string {
  const [, transportLayerEncodingLabel = ''] = /charset=["']?([\w-]+)/i.exec(contentType) ?? [];
  const options = { transportLayerEncodingLabel, defaultEncoding: encodingOf(bytes) };
  return legacyHookDecode(bytes.subarray(0, MAX_PAGE_BYTES), getEncoding(bytes, options));
}

/** The reading of a URL that gave no answer of its own. */
export function unansweredPage(status: number): PageReading {
  const assets = { rendering: [], favicon: [], preview: [] };
  const facts = { status, redirect: '', noindex: '', canonical: '', headersUnseen: 0 };
  return { facts, links: [], marked: { action: [], nofollow: [] }, assets, looksEmpty: false };
}

/** Reads a response as a crawler that runs no scripts would. */
export function readPage(response: PageResponse): PageReading {
  const { url, status, headers, headersUnseen = false, html, hasNoBody = false } = response;
  const header = (name: string): string => headers.get(name) ?? '';
  const addressesIn = (name: string): string => escapeHeaderBytes(header(name));
  const markup = new Markup();
  const isSuccess = status >= 200 && status < 300;
  const textLength = walkHtml(html, TAGS, (tag) => isSuccess && markup.add(tag));
  if (isChallenge(header, html, textLength)) return unansweredPage(CHALLENGE);
  if (isSuccess && isStub(url, html)) return unansweredPage(STUB);

  const resolve = resolverFor(url, markup.base);
  const targetsOf = (addresses: Iterable<string>): string[] => [
    ...new Set([...addresses].flatMap((address) => (address.trim() === '' ? [] : (resolve(address) ?? [])))),
  ];
  const signals = {
    status,
    headersUnseen,
    location: addressesIn('location'),
    metas: markup.metas,
    robotsHeaders: header('x-robots-tag').split('\n'),
    refreshes: [addressesIn('refresh'), ...markup.refreshes],
    canonicals: [...canonicalsInHeader(addressesIn('link')), ...markup.canonicals],
  };
  const facts = factsOf(url, signals, markup.base);
  const isEmpty = isSuccess && (html === '' ? hasNoBody : textLength === 0 && !markup.hasContent);
  const { rendering, favicon, preview } = markup.assets;
  const links = targetsOf(markup.links);
  return {
    facts: isEmpty ? { ...facts, empty: 1 } : facts,
    links,
    marked: { action: targetsOf(markup.marked.action), nofollow: targetsOf(markup.marked.nofollow) },
    assets: { rendering: targetsOf(rendering), favicon: targetsOf(favicon), preview: targetsOf(preview) },
    looksEmpty: markup.hasScripts && textLength < LITTLE_TEXT && links.length === 0 && facts.redirect === '',
  };
}
