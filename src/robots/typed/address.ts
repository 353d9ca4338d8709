import { originOf, parseUrl, requestPath } from '../url.ts';

/** A typed address, cut where its host ends. */
export interface Address {
  /** Null when no host was typed. */
  readonly origin: string | null;
  readonly rest: string;
}

const WEB_SCHEME = /^https?:\/\/[^/\\?#]*/i;
const NAMED_HOST = /^(?:[\p{L}\d_-]+\.)+(?:\p{L}{2,}|xn--[\w-]+)(?::\d+)?$/u;
/** These are served without https. */
const LOCAL_HOST = /^(?:(?:[\w-]+\.)*localhost|\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:]+\])(?::\d+)?$/i;
const LONGEST_HOST = 260;
/** `index.php/news` is a path and `66.249.64.0/19` a range of addresses, though both are spelt like a URL. */
const LOOKALIKE = /^[^/]*\.(?:php|html?|aspx?|jsp|cgi)(?:[/?#]|$)|^[\d.]+\.0\/\d\d?$/i;
/** With no path after it, `report.pdf` is spelt like a host too. These can be nothing else. */
const SURELY_A_HOST = /^www\.|\.(?:com|org|net|gov|edu|info)(?:\.[a-z]{2})?$|:\d+$/i;

/** People name their site with or without `www.`, by either scheme. */
export function siteName(origin: string): string {
  return origin.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?/, '');
}

export function hasScheme(text: string): boolean {
  return /^(?:[a-z][a-z0-9+.-]*:\/\/|(?:mailto|tel|javascript|data|about|urn):)/i.test(text);
}

/**
 * Finds the host in a URL, even one copied without its scheme. Null when what follows `https://` is no host.
 * Every address that a user types, pastes or imports is read by this.
 */
export function splitAddress(text: string, siteOrigin: string): Address | null {
  const [typedOrigin] = WEB_SCHEME.exec(text) ?? [];
  if (typedOrigin !== undefined) {
    const origin = originOf(typedOrigin);
    return origin === null ? null : { origin, rest: text.slice(typedOrigin.length) };
  }
  const bare = text.replace(/^\/\/(?=www\.)/i, '');
  const [host = ''] = bare.split(/[/?#]/, 1);
  const rest = bare.slice(host.length);
  const isHost =
    host.length <= LONGEST_HOST &&
    (NAMED_HOST.test(host) || LOCAL_HOST.test(host)) &&
    !LOOKALIKE.test(bare) &&
    (rest.startsWith('/') || SURELY_A_HOST.test(host) || siteName(host) === siteName(siteOrigin));
  if (!isHost) return { origin: null, rest: text };
  const origin = originOf(
    `${LOCAL_HOST.test(host) || siteOrigin.startsWith('http:') ? 'http' : 'https'}://${host}`,
  );
  return { origin, rest: origin === null ? text : rest };
}

/** A path or a whole URL, as it was written but for a missing scheme. Null for other text. */
export function addressOf(text: string): string | null {
  if (text.startsWith('/') || /^https?:\/\//i.test(text)) return text;
  const { origin, rest } = splitAddress(text, '') ?? {};
  return origin ? origin + rest : null;
}

/** For guessing which column holds URLs, so a bare host or a visitor's address does not count. */
export function isAddress(text: string): boolean {
  return /\/|^\s*www\./i.test(text) && addressOf(text.trim()) !== null;
}

export interface TypedUrl {
  readonly path: string;
  /** Null for a bare path. */
  readonly origin: string | null;
}

/** What a crawler would request for a path or a URL. Null for other text. */
export function readTypedUrl(typed: string, siteOrigin: string): TypedUrl | null {
  const text = typed.trim();
  if (text.startsWith('/')) return { path: requestPath(text), origin: null };
  const { origin, rest } = splitAddress(text, siteOrigin) ?? {};
  return origin ? { path: requestPath(origin + rest), origin } : null;
}

/** Where a site is asked for, a bare `example.de` can only be its host. */
export function siteUrl(typed: string): URL | null {
  const text = typed.trim();
  const { origin, rest } = splitAddress(text, text.split(/[/?#]/, 1)[0] ?? '') ?? {};
  return origin ? parseUrl((origin + rest).replace(/#.*/s, '')) : null;
}
