import { readablePath } from '../../robots/escapes.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { requestPath } from '../../robots/url.ts';

/** A file that may be one of the sitemaps that an index lists. */
export interface SitemapFile {
  /** A sitemap that was fetched is named by its URL; one that was downloaded, by the URL's last segment. */
  readonly name: string;
  /** The sitemaps that it lists in turn. */
  readonly children: readonly string[];
  /** What all its paths start with, or its place in an archive. It tells apart files of one name. */
  readonly commonPath: string;
}

const LONGEST_FOLDER = 200;

/** The name under which a URL is saved, less what unpacking it or saving it twice changes. */
export function savedName(urlOrName: string): string {
  // Browsers drop the query, and wget keeps it, after an @ on Windows.
  const [path = ''] = urlOrName.split(/\?|@(?=\w+=)/, 1);
  return readablePath(path.slice(path.lastIndexOf('/') + 1))
    .replace(/ ?\(\d+\)(?=\.|$)/, '')
    .replace(/\.gz$/i, '')
    .toLowerCase();
}

function folderOf(child: string): string {
  const [path = ''] = requestPath(child).split('?', 1);
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** Of several children with one name, those that the files are: all if there are enough, or else by folder. */
function childrenAmong(files: readonly SitemapFile[], children: readonly string[]): readonly string[] {
  if (files.length >= children.length) return children;
  const byFolder = groupBy(children, folderOf);
  const found = groupBy(files, ({ commonPath }) => {
    let folder = `${commonPath.slice(0, LONGEST_FOLDER)}/`;
    while (folder.length > 1 && !byFolder.has(folder))
      folder = folder.slice(0, folder.lastIndexOf('/', folder.length - 2) + 1);
    return folder;
  });
  return [...byFolder].flatMap(([folder, own]) =>
    (found.get(folder)?.length ?? 0) >= own.length ? own : [],
  );
}

/** Those of the sitemaps that some files list which are among the files. In doubt, one counts as missing. */
export function loadedChildren(files: readonly SitemapFile[]): Set<string> {
  const loaded = new Set(files.map(({ name }) => name));
  const wanted = new Set(files.flatMap(({ children }) => children).filter((child) => !loaded.has(child)));
  // An index is often named as its children are.
  const downloads = files.filter(({ name, children }) => {
    const ownName = savedName(name);
    return !name.includes('://') && !children.some((child) => savedName(child) === ownName);
  });
  const downloadsByName = groupBy(downloads, ({ name }) => savedName(name));
  for (const [name, children] of groupBy(wanted, savedName)) {
    for (const child of childrenAmong(downloadsByName.get(name) ?? [], children)) loaded.add(child);
  }
  return loaded;
}
