import { formatsFor } from '../format.ts';

const { count, number, plural } = formatsFor('en');
const urls = (value: number) => count(value, 'URL', 'URLs');
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export const en = {
  asSeenBy: 'as seen by',
  pickCrawler: (crawler: string) => `Site as seen by ${crawler}`,
  addUrls: 'Add URLs',
  shownAs: 'Show the site as',
  views: { tree: 'Tree', table: 'Table', map: 'Map' },
  tree: (crawler: string) => `URLs of the site, as seen by ${crawler}`,
  yourSite: 'Your site',
  examplePaths: 'Example paths',
  exampleWord: 'example',
  exampleUrl: 'Example URL',
  exampleNote: 'These are examples, drawn from your rules.',
  addYourOwn: 'Add your URLs',
  otherOrigins: (value: number, origin: string, more: number) =>
    `${urls(value)} on ${origin}${more > 0 ? ` and ${count(more, 'other site', 'other sites')}` : ''} ${plural(value, 'is', 'are')} not shown: this file does not cover ${plural(value, 'it', 'them')}.`,
  review: 'Switch or include',
  ignores: {
    no: (crawler: string) => `${crawler} is known to ignore robots.txt. This is what the file asks.`,
    partly: (crawler: string) => `${crawler} does not always obey robots.txt. This is what the file asks.`,
  },
  aboutCrawler: (crawler: string) => `About ${crawler}`,

  testBox: 'Test a URL, filter, or paste a list',
  clearBox: 'Clear the box',
  otherOrigin: (origin: string, own: string) =>
    `This file covers only ${own}. ${origin} has its own robots.txt, so this verdict is for the same path on your site.`,
  addTested: 'Add to the site',
  filters: 'Show',
  show: {
    all: 'All',
    indexable: 'Indexable',
    allowed: 'Allowed',
    blocked: 'Blocked',
    error: 'Errors',
    redirect: 'Redirects',
    noindex: 'Noindex',
    canonicalised: 'Canonicalised',
    unknown: 'Unchecked',
    changed: 'Changed',
  },
  filterCount: (value: number) => (value < 100_000 ? number(value) : compact.format(value)),
  changedHint: 'URLs whose verdict differs from the baseline’s',
  decidedBy: (line: number) => `Decided by line ${line}`,
  clearLine: (line: number) => `Decided by line ${line}: remove this filter`,
  noMatch: 'No URL matches.',
  noChange: 'No URL has changed its verdict for this crawler since the baseline.',
  clearFilter: 'Show all URLs',
  updating: 'Updating…',

  homePage: 'home page',
  folderPage: 'the folder’s own page',
  noQuery: 'no query',
  asset: 'asset',
  assets: (value: number) => count(value, 'asset', 'assets'),
  plusAssets: (value: number, blocked: number) =>
    `+${count(value, 'asset', 'assets')}${blocked > 0 ? `, ${number(blocked)} blocked` : ''}`,
  partlyBlocked: 'partly blocked',
  blockedOf: (blocked: number, total: number) => `${number(blocked)} of ${number(total)} blocked`,
  answerCount: {
    blocked: (value: number) => `${number(value)} blocked`,
    error: (value: number) => count(value, 'error', 'errors'),
    redirect: (value: number) => count(value, 'redirect', 'redirects'),
    noindex: (value: number) => `${number(value)} noindex`,
    canonicalised: (value: number) => `${number(value)} canonicalised`,
    indexable: (value: number) => `${number(value)} indexable`,
    allowed: (value: number) => `${number(value)} allowed`,
    unknown: (value: number) => `${number(value)} unchecked`,
  },
  newlyBlocked: 'newly blocked',
  newlyOpened: 'newly opened',
  someNewlyBlocked: (value: number) => `${number(value)} newly blocked`,
  someNewlyOpened: (value: number) => `${number(value)} newly opened`,
  someChanged: (value: number) => `${number(value)} changed`,
  weight: {
    clicks: (value: number) => count(value, 'click', 'clicks'),
    requests: (value: number) => count(value, 'request', 'requests'),
    hits: (value: number) => count(value, 'hit', 'hits'),
  },
  summary: (crawler: string, blocked: number, total: number) =>
    `${crawler}: ${number(blocked)} of ${urls(total)} blocked.`,

  menu: 'Site actions',
  expandAll: 'Expand all',
  collapseAll: 'Collapse all',
  parameters: 'Parameters in these URLs',
  selectSeveral: 'Select several',
  selected: (value: number) => `${number(value)} selected`,
  mostSelected: (value: number) => `${number(value)} selected, the most at once`,
  actions: 'Actions',
  done: 'Done',
  block: 'Block…',
  allow: 'Allow…',
  removeFromSearch: 'Remove from search…',
  copyUrls: (value: number) => plural(value, 'Copy URL', 'Copy URLs'),
  remove: 'Remove from the tree',
  removed: (value: number, first: string) =>
    value === 1 ? `Removed ${first} from the tree.` : `Removed ${number(value)} rows from the tree.`,
  cannotUndo: {
    sourceChanged: 'Some paths were left as they are: their source has been removed or changed since.',
    tooOld: (most: number) =>
      `Those paths were left as they are: only the last ${most} removals can be undone.`,
    noRoom: 'Those paths cannot come back: the site would have too many URLs.',
  },
  crawl: 'Crawl the site…',
  exportAll: 'Export verdicts as CSV',
  exportShown: 'Export filtered verdicts as CSV',
  exporting: 'Preparing the CSV file…',
  csvName: 'verdicts.csv',
  csvHeadings: ['URL', 'Crawler', 'Verdict', 'Line', 'Rule'],

  preview: 'The site preview',
  restarted: 'The site preview stopped working and has been restarted. Your file is safe.',
};
