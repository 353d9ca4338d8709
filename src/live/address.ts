import { siteName, siteUrl } from '../robots/typed/address.ts';
import { webUrl } from './download.ts';

export function robotsUrlOf(site: URL): string {
  return `${site.origin}/robots.txt`;
}

/**
 * Where a site really is, given where the request for its robots.txt ended. Most send their bare name on to `www`, or
 * http to https, and their sitemaps and pages are there. A file kept on any other host says nothing of the site.
 */
export function siteAfterRedirects(asked: URL, finalUrl: string): URL {
  const reached = webUrl(finalUrl);
  const isSameSite =
    reached?.pathname === '/robots.txt' && siteName(reached.origin) === siteName(asked.origin);
  return isSameSite ? new URL(reached.origin + asked.pathname + asked.search) : asked;
}

/** A host may hold characters that a shell would act on; such a one is left out. */
const isSafeInShell = (site: URL): boolean => /^[\w.:/-]+$/.test(site.host + site.pathname);

/** The command that opens a site. */
export function openCommandFor(site: URL | null): string {
  if (!site || !isSafeInShell(site)) return 'portero open example.com';
  return `portero open ${siteUrl(site.host)?.origin === site.origin ? site.host : site.origin}${site.pathname === '/' ? '' : site.pathname}`;
}
