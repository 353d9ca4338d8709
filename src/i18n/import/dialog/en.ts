import type { SourceChanges } from '../../../site/sources/renewal.ts';
import type { SourceFormat } from '../../../site/sources/source.ts';
import { formatsFor } from '../../format.ts';

const { count, number, plural } = formatsFor('en');

const format: Record<SourceFormat, string> = {
  typed: 'Typed or pasted',
  list: 'List',
  sitemap: 'Sitemap',
  'sitemap-index': 'Sitemap index',
  feed: 'Feed',
  table: 'Table',
  log: 'Access log',
  listing: 'File listing',
  folder: 'Build folder',
  page: 'Links of a page',
  crawl: 'Crawl',
  example: 'Example',
};

export const en = {
  title: 'Add URLs',
  done: 'Done',
  drop: 'Drop files or a build folder here',
  formats:
    'Sitemaps, feeds, CSV, Excel, access logs or plain lists, also in ZIP or gzip. Nothing leaves your browser.',
  chooseFiles: 'Choose files',
  chooseFolder: 'Choose a folder',
  crawlSite: 'Crawl the site',
  fromLiveSite: 'From a live site',
  paste: 'Or paste or type URLs and paths, one per line',
  placeholder: '/blog/first-post\nhttps://example.com/shop?page=2',
  replacesExample: 'Your URLs will replace those of the example.',
  pasted: 'Pasted text',
  format,

  reading: (name: string, position: number, total: number) =>
    total > 1 ? `Reading ${name} (${position} of ${number(total)})` : `Reading ${name}`,
  finished: 'The import has finished.',
  finishedWithSkipped: (entries: number) => `The import has finished, with ${number(entries)} skipped.`,
  finishedWithFaults: 'Something could not be imported.',
  seeReport: 'See the report',
  interrupted: 'The import was cancelled because another workspace was opened.',

  sources: 'Sources',
  remove: (name: string) => `Remove ${name}`,
  renewal: {
    replaced: (name: string) => `Replaced the older copy of ${name}.`,
    crawled: 'This crawl replaced the last.',
    summary: ({ added, gone, changed }: SourceChanges) =>
      added.count + gone.count + changed.count === 0
        ? 'Nothing has changed since last time.'
        : `Since last time: ${[
            added.count > 0 && count(added.count, 'URL is new', 'URLs are new'),
            gone.count > 0 && count(gone.count, 'URL is gone', 'URLs are gone'),
            changed.count > 0 && count(changed.count, 'URL has another answer', 'URLs have another answer'),
          ]
            .filter(Boolean)
            .join(', ')}.`,
    added: 'New',
    gone: 'Gone',
    restore: 'Put the older copy back',
  },
  removed: (name: string) => `Removed ${name}.`,
  assets: (assets: number) => count(assets, 'asset', 'assets'),
  assetsApart: (assets: number) =>
    `${count(assets, 'image, video or other asset is', 'images, videos and other assets are')} kept apart from the pages.`,
  columns: {
    clicks: 'with clicks',
    hits: 'with hits',
    status: 'with page facts',
    reference: 'with references',
    listedThoughBlocked: 'listed by Google though blocked',
  },
  counting: 'Counting…',
  added: (urls: number) => `${number(urls)} added`,
  duplicates: (urls: number) => count(urls, 'duplicate', 'duplicates'),
  skipped: (entries: number) => `${number(entries)} skipped`,
  known: (urls: number) => `${count(urls, 'URL was', 'URLs were')} already in another source.`,
  repeated: (entries: number) => `${count(entries, 'entry repeats', 'entries repeat')} an earlier one`,
  onLines: (lines: readonly number[], hasMore: boolean) =>
    ` (${plural(lines.length, 'line', 'lines')} ${lines.join(', ')}${hasMore ? '…' : ''})`,
  onlyFirst: (entries: number) => `Only the first ${entries} are listed.`,

  readAs: { log: 'Read it as a server log', list: 'Read it as a list of URLs' },
  urlColumn: 'URL column',
  referenceColumn: 'References, kept private',
  clicksColumn: 'Clicks column',
  column: (position: number) => `Column ${position}`,
  noColumn: 'None',
  wholeLine: 'The whole line (it is not a table)',

  sitemaps: (sitemaps: number) => count(sitemaps, 'sitemap', 'sitemaps'),
  missingCount: (sitemaps: number) => `${number(sitemaps)} still missing`,
  noneMissing: 'None is missing',
  childrenHelp: 'An index has no pages of its own. Save each missing sitemap and add it here.',
  missing: 'Missing',
  loaded: 'Loaded',

  origins: 'Origins',
  originsHelp: 'A robots.txt covers one scheme, host and port.',
  notJudged: (urls: number) =>
    `${count(urls, 'URL belongs', 'URLs belong')} to another origin, so this file does not judge ${plural(urls, 'it', 'them')}. Include an origin that serves the same file, or switch to it.`,
  thisSite: 'This file’s site',
  include: 'Include',
  includeOrigin: (origin: string) => `Include ${origin}`,
  switchTo: 'Switch',
  switchToOrigin: (origin: string) => `Switch to ${origin}`,
};
