import { decodeUnreserved } from '../../robots/escapes.ts';
import { parseUrl, requestPath } from '../../robots/url.ts';
import { rulesOfHeader, rulesOfMeta, writeNoindexRules } from './noindex.ts';

/** Stands for any 3xx status: a browser tells a page that there was a redirect, but not which kind. */
export const SOME_REDIRECT = 399;

/**
 * Statuses for a URL that was asked for and did not give its own answer. They say that nothing is known, and being
 * statuses, they keep an older source's answer from standing in.
 */
export const NO_ANSWER = 1;
export const CHALLENGE = 2;
export const STUB = 3;
const NOT_MODIFIED = 304;
export const GONE_STATUSES = [404, 410];

/** A canonical of which an export says only that it is another page. */
export const SOME_PAGE = '?';

/** The values of the `markup` column. */
export const MARKUP_READ = 1;
export const MARKUP_LOOKS_EMPTY = 2;

/** What a page needs a file for: to be drawn, as its icon in results, or as the picture in a link's preview. */
export const ASSET_USES = ['rendering', 'favicon', 'preview'] as const;

export type AssetUse = (typeof ASSET_USES)[number];

/**
 * What a URL answered, whoever asked. A target is a request path if it is on the page's own origin, and a
 * whole URL otherwise.
 */
export interface PageFacts {
  /** 0 when it was not fetched. */
  readonly status: number;
  /** The target of a redirect or of a refresh, if it is known. */
  readonly redirect: string;
  /** As `writeNoindexRules` gives them. */
  readonly noindex: string;
  /** The target, unless the page names itself. */
  readonly canonical: string;
  /** 1 when the response's headers could not be read, so that one of them may say more. */
  readonly headersUnseen: number;
  /** 1 for a success with nothing in it, which Google takes for an error. */
  readonly empty?: number;
}

/** What a page says of itself, as it is written in a response or in a crawl export's cells. */
export interface PageSignals {
  readonly status: number;
  readonly location?: string | undefined;
  readonly metas?: readonly { readonly name: string; readonly content: string }[];
  /** The values of `X-Robots-Tag`. */
  readonly robotsHeaders?: readonly string[];
  /** Such as `0; url=/new`. */
  readonly refreshes?: readonly string[];
  readonly canonicals?: readonly string[];
  readonly headersUnseen?: boolean;
}

/** Lets the addresses in a page be resolved when only its path is known. */
const NO_ORIGIN = 'https://no-origin.invalid';
const LONGEST_ADDRESS = 8192;

/** Turns the addresses written in a page into targets. Null for what is no web address. */
export function resolverFor(pageUrl: string, baseHref = ''): (address: string) => string | null {
  const page = new URL(pageUrl.startsWith('/') ? NO_ORIGIN + pageUrl : pageUrl);
  const { origin } = page;
  const base = (parseUrl(baseHref, page) ?? page).href;
  return (address) => {
    const url = address.length > LONGEST_ADDRESS ? null : parseUrl(address, base);
    if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return null;
    return (url.origin === origin ? '' : url.origin) + requestPath(url.href);
  };
}

/** A page whose origin is unknown, as in a build folder, is taken to be on whichever one it names. */
function isSelf(target: string, pageUrl: string): boolean {
  if (!target.startsWith('/') && !pageUrl.startsWith('/')) return false;
  return decodeUnreserved(requestPath(target)) === decodeUnreserved(requestPath(pageUrl));
}

/** The address in `0; url=/new`. A refresh that only reloads has none. To Google, one that waits is a redirect too. */
function refreshAddress(refresh: string): string | null {
  const delay = /^\s*[\d.]+[\s;,]+(?:url\s*=\s*)?/i.exec(refresh);
  if (!delay) return null;
  const address = refresh.slice(delay[0].length).trim();
  const quote = /^["']/.exec(address)?.[0];
  return (quote ? address.split(quote)[1] : address) || null;
}

export function isRedirectStatus(status: number): boolean {
  return status >= 300 && status < 400 && status !== NOT_MODIFIED;
}

/** Whether a status is the page's own answer. */
export function isAnswer(status: number): boolean {
  return status >= 200 && status !== NOT_MODIFIED;
}

/** `url` is the page's whole URL, or its path alone. */
export function factsOf(url: string, signals: PageSignals, baseHref = ''): PageFacts {
  const { status, location, metas = [], robotsHeaders = [], refreshes = [], canonicals = [] } = signals;
  const namesTargets = Boolean(location) || refreshes.length + canonicals.length > 0;
  const resolve = namesTargets ? resolverFor(url, baseHref) : () => null;
  const targetsOf = (addresses: readonly (string | null | undefined)[]): string[] =>
    addresses.flatMap((address) => (address?.trim() ? (resolve(address) ?? []) : []));

  const [redirect = ''] = isRedirectStatus(status)
    ? targetsOf([location])
    : targetsOf(refreshes.map(refreshAddress)).filter((target) => !isSelf(target, url));
  // Google ignores canonicals that contradict each other.
  const [canonical = '', rival] = new Set(
    targetsOf(canonicals).map((target) => (isSelf(target, url) ? '' : target)),
  );
  return {
    status,
    redirect,
    noindex: writeNoindexRules([
      ...metas.flatMap(({ name, content }) => rulesOfMeta(name, content)),
      ...robotsHeaders.flatMap(rulesOfHeader),
    ]),
    canonical: rival === undefined ? canonical : '',
    headersUnseen: signals.headersUnseen ? 1 : 0,
  };
}

/** Whether a build folder's file is a page, whose content is read. */
export function isHtmlFile(name: string): boolean {
  return /\.html?$/i.test(name);
}
