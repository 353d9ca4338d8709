import { originOf, requestPath } from '../robots/url.ts';

export interface TypedUrl {
  readonly path: string;
  /** Null for a bare path. */
  readonly origin: string | null;
}

const HOST_AND_PATH = /^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?::\d+)?\//i;

/** Reads a path, a URL, or an address copied without its scheme. Null for other text. */
export function readTypedUrl(typed: string, siteOrigin: string): TypedUrl | null {
  const text = typed.trim();
  if (text.startsWith('/')) return { path: requestPath(text), origin: null };
  const url = HOST_AND_PATH.test(text)
    ? `${siteOrigin.startsWith('http:') ? 'http' : 'https'}://${text}`
    : text;
  const origin = originOf(url);
  return origin === null ? null : { path: requestPath(url), origin };
}
