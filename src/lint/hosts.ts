import { lowerAscii } from '../robots/fields.ts';
import { perFile, type RobotsFile } from '../robots/parse.ts';
import { originOf } from '../robots/url.ts';

/** A host, or an origin's, without `www.`: both forms nearly always serve one file. */
export function bareHost(host: string): string {
  return lowerAscii(host).replace(/^(?:https?:\/\/)?(?:www\.)?/, '');
}

/** The origin of each `Sitemap` line that has one. */
export const sitemapOrigins: (file: RobotsFile) => ReadonlySet<string> = perFile(
  (file) =>
    new Set(
      file.lines.flatMap(
        ({ field, value }) =>
          (field === 'sitemap' && /^[^/]*\/\/[^/]*(?:\.|:\d)/.test(value) && originOf(value)) || [],
      ),
    ),
);

const sitemapHosts = perFile((file) => new Set(Array.from(sitemapOrigins(file), bareHost)));

/** Hosts that keep files for other sites. Their own robots.txt governs those. */
const STORAGE =
  /^(?:cdn|static|assets|media|files|sitemaps?)[\d.-]|\.(?:amazonaws\.com|cloudfront\.net|googleapis\.com|windows\.net)$/;

/** Where the site is not given, sitemaps that all name one host are taken to name the site. */
export function ownHost(file: RobotsFile, origin: string | undefined): string | null {
  if (origin) return bareHost(origin);
  const [host, other] = sitemapHosts(file);
  return host === undefined || other !== undefined || STORAGE.test(host) ? null : host;
}

const DOTTED_NAME = /^[\p{L}\d_-]+(?:\.[\p{L}\d_-]+){0,9}\.(\p{L}[\p{L}\d]*)(:\d+)?$/u;
/** Scripts that take a path after their name, as in `index.php/login`. */
const SCRIPT = /^(?:php\d?|phtml|aspx?|ashx|axd|jspx?|cfm|cgi|dll|exe|nsf|s?html?|action|do)$/i;
const SHORT_FILE_TYPE = /^(?:js|gz|db|md)$/i;

/**
 * What the start of a value with no scheme is: `shop.es/cart` starts with a host, `index.php/cart` with a path.
 * No list of endings is complete, so where nothing settles it the answer is `unclear`, and no fix is offered.
 */
export function kindOfStart(
  value: string,
  file: RobotsFile,
  origin: string | undefined,
): 'host' | 'path' | 'unclear' {
  const [name = ''] = value.split(/[/?]/, 1);
  const [, ending, port] = DOTTED_NAME.exec(name) ?? [];
  if (ending === undefined) return 'path';
  const host = bareHost(name);
  if (sitemapHosts(file).has(host) || host === bareHost(origin ?? '')) return 'host';
  if (port || /^www\..+\./i.test(name) || /^(?:com|org|net|gov|edu)$/i.test(ending)) return 'host';
  if (SCRIPT.test(ending)) return 'path';
  // Countries end in two letters, and a file has nothing below it.
  if (value[name.length] === '/') return ending.length === 2 ? 'host' : 'unclear';
  return ending.length > 2 || SHORT_FILE_TYPE.test(ending) ? 'path' : 'unclear';
}
