import { groupBy } from '../robots/groupBy.ts';
import { sitemapOrigin } from './fromRobots.ts';

const HOST = /^(?:[\p{L}\d-]+\.)+\p{L}{2,}$/u;
/** Folders that every project has, and that so tell no site from another. */
const USUAL_FOLDER = /^(?:public(?:_html)?|static|app|src|dist|build|out|_site|www|htdocs|web)$/i;
const ROBOTS = /(?:^|[._ -]+)robots(?:\.txt)?(?: ?\(\d+\))?(?:[._ -]+|$)/i;

/** What a file might be called, the best first: a host, then its folder, then its own name. */
function namesFor({ path, text }: { readonly path: string; readonly text: string }): string[] {
  const folders = path.split('/').filter(Boolean);
  const stem = folders
    .pop()!
    .replace(/\.(?:txt|[jt]s)$/i, '')
    .replace(ROBOTS, '');
  const folder = folders.findLast((name) => !USUAL_FOLDER.test(name)) ?? '';
  const sitemapHost = sitemapOrigin(text).replace(/^https?:\/\//, '');
  const hosts = [stem, folder].filter((name) => HOST.test(name));
  return [...new Set([...hosts, stem ? '' : folder, sitemapHost, stem, folder])].filter(Boolean);
}

/** A name for each of several files. A name that others could have too, as when a sitemap was copied, is a last resort. */
export function siteNames(files: readonly { readonly path: string; readonly text: string }[]): string[] {
  const candidates = files.map(namesFor);
  const uses = groupBy(candidates.flat(), (name) => name);
  return candidates.map(
    (names) => names.find((name) => uses.get(name)!.length === 1) ?? names[0] ?? 'robots.txt',
  );
}
