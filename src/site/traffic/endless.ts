// Waste that no known name gives away has a shape: many URLs, each seldom requested again, that earn nothing.
import { literalPattern } from '../../robots/edits/values.ts';
import { groupBy } from '../../robots/groupBy.ts';
import type { SiteIndex } from '../siteIndex.ts';
import type { Sliced } from '../slices.ts';
import { withoutQuery } from '../tree/node.ts';
import type { Candidate } from './waste.ts';

const MANY_URLS = 20;
const FEW_REQUESTS_A_URL = 5;
/** URLs that people open this often earn their visits, whatever an export says. */
const PEOPLES_SHARE = 0.2;
const DEEPEST_FOLDER = 4;
/** Later pages lead crawlers to the rest, and sitemaps often leave documents out. */
const MAY_BE_WANTED = /\/(?:page|pagina|p)\/\d|\.(?:pdf|docx?|xlsx?|pptx?|odt|xml|txt)$/i;

/** Whether crawlers' requests for some entries are spread thin over many, which people hardly visit. */
export function isEndless(index: SiteIndex, entries: readonly number[], requests: Uint32Array): boolean {
  const sums = { urls: 0, requests: 0, hits: 0 };
  for (const entry of entries) {
    sums.urls += Math.sign(requests[entry]!);
    sums.requests += requests[entry]!;
    sums.hits += index.number('hits', entry);
  }
  return (
    sums.urls >= MANY_URLS &&
    sums.requests <= FEW_REQUESTS_A_URL * sums.urls &&
    sums.hits - sums.requests <= PEOPLES_SHARE * sums.hits
  );
}

/** The folders of that shape. With neither a sitemap nor clicks, any folder of content would be among them. */
export function* endlessFolders(index: SiteIndex, requests: Uint32Array): Sliced<Candidate[]> {
  const found: Candidate[] = [];
  const pageOf = (entry: number): string => withoutQuery(index.path(entry));
  const isWanted = (entry: number): boolean =>
    index.number('inSitemap', entry) + index.number('clicks', entry) > 0 || MAY_BE_WANTED.test(pageOf(entry));

  function* lookIn(folder: string, entries: readonly number[], depth: number): Sliced<void> {
    if (entries.length < MANY_URLS) return;
    yield;
    const subfolderOf = (entry: number): string => {
      const page = pageOf(entry);
      return page.slice(0, page.indexOf('/', folder.length) + 1);
    };
    const subfolders =
      depth < DEEPEST_FOLDER ? [...groupBy(entries, subfolderOf)].filter(([name]) => name) : [];
    const isMostlyDeeper = subfolders.some(([, own]) => 2 * own.length > entries.length);
    // Many URLs of a few pages are a parameter's doing, and those pages are not to go with it.
    const hasManyPages = (): boolean => 2 * new Set(entries.map(pageOf)).size > entries.length;
    if (
      depth > 0 &&
      !isMostlyDeeper &&
      !entries.some(isWanted) &&
      isEndless(index, entries, requests) &&
      hasManyPages()
    )
      found.push({ kind: 'endless', subject: folder, patterns: [literalPattern(folder)], entries });
    else for (const [name, own] of subfolders) yield* lookIn(name, own, depth + 1);
  }
  if (index.has('inSitemap') || index.has('clicks')) yield* lookIn('/', [...requests.keys()], 0);
  return found;
}
