import { readablePath } from '../../robots/escapes.ts';

/** The name under which a browser saves a URL, less what unpacking it or saving it twice changes. */
function savedName(urlOrName: string): string {
  const name = readablePath(urlOrName.slice(urlOrName.lastIndexOf('/') + 1));
  return name
    .replace(/ ?\(\d+\)(?=\.|$)/, '')
    .replace(/\.gz$/i, '')
    .toLowerCase();
}

/**
 * Tells whether a sitemap that an index lists is among some files. A sitemap that was fetched is named by its
 * URL; one that was downloaded, by the URL's last segment.
 */
export function isChildNamed(names: readonly string[]): (child: string) => boolean {
  const urls = new Set(names);
  const files = new Set(names.filter((name) => !name.includes('://')).map(savedName));
  return (child) => urls.has(child) || files.has(savedName(child));
}
