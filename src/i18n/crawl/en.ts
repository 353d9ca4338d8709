import type { CrawlProgress, CrawlRemark } from '../../live/crawl/report.ts';
import type { CrawlEnd } from '../../site/sources/source.ts';
import { formatsFor } from '../format.ts';
import { paused } from '../live/en.ts';

const { count, number, plural } = formatsFor('en');
const pages = (value: number) => count(value, 'page', 'pages');
const urls = (value: number) => count(value, 'URL', 'URLs');

const ends: Record<Exclude<CrawlEnd, 'done'>, string> = {
  stopped: 'It was stopped.',
  'max-pages': 'It reached the limit of pages.',
  time: 'It reached its time limit.',
  busy: 'It stopped because the site said that it was busy (HTTP 429 or 503).',
  unreachable: 'It stopped because the site was not answering.',
  'no-robots': 'The site’s robots.txt could not be read, so it is not known which pages may be fetched.',
};

const remarks: Record<CrawlRemark, (value: number) => string> = {
  blocked: (value) =>
    `${urls(value)} not fetched, because the site’s robots.txt blocks ${plural(value, 'it', 'them')}`,
  action: (value) =>
    `${urls(value)} not fetched, because ${plural(value, 'it', 'they')} could change something, such as signing out or filling a cart`,
  nofollow: (value) =>
    `${urls(value)} not fetched, because a crawl with credentials follows no nofollow link`,
  challenge: (value) =>
    `${urls(value)} unchecked, because the site answered with a bot challenge. Let Portero through its firewall`,
  stub: (value) => `${urls(value)} unchecked, because a web page came in place of the document`,
  endless: (value) =>
    `${count(value, 'link', 'links')} not followed, because the series seems to have no end, as in a calendar or a set of filters`,
  'looks-empty': (value) =>
    `${pages(value)} ${plural(value, 'looks', 'look')} empty without scripts. Portero runs none, so it misses any link, noindex or canonical that they add`,
  'headers-unseen': (value) =>
    `${pages(value)} whose headers the browser hid. A noindex or canonical sent there was not seen; the bookmarklet and the command can read them`,
  timeout: (value) => `${urls(value)} did not answer in time`,
  unreachable: (value) => `${urls(value)} gave no answer that could be read`,
};

export const en = {
  progress: ({ fetched, waiting, pause }: CrawlProgress) =>
    `Checked ${pages(fetched)}, ${number(waiting)} waiting${paused(pause)}`,
  checked: (fetched: number, host: string) => `The crawl of ${host} checked ${pages(fetched)}.`,
  ends,
  left: (waiting: number) => `${urls(waiting)} ${plural(waiting, 'is', 'are')} still unchecked.`,
  movedTo: (origin: string) =>
    `The home page redirects to ${origin}, which is another site. Crawl that address instead.`,
  remarks,

  title: 'Crawl the site',
  intro:
    'Portero starts from this address, the sitemaps and the URLs that you have added, follows links, and reads each page’s status, noindex and canonical. It goes gently and sends no cookies.',
  throughTab: (host: string) => `Your ${host} tab is fetching the pages. Keep it open until the crawl ends.`,
  maxPages: 'Most pages to fetch',
  badMaxPages: (most: number) => `Type a whole number from 1 to ${number(most)}.`,
  includeBlocked: 'Also fetch pages that robots.txt blocks',
  includeBlockedHint: 'Only on your own site. It finds a noindex that a Disallow hides.',
  start: 'Start the crawl',
  stop: 'Stop and keep what it has',
  again: 'Crawl again',
  starting: 'Reading robots.txt…',
  tabClosed: 'The site’s tab was closed, or stopped fetching.',
  offer: 'Finds its pages, and which of them can be indexed.',
  cutOff:
    'Portero cannot reach the site’s tab: it was closed, the site’s security policy keeps the two apart, or the bookmark is an older one. So it has only this page. The command can crawl the rest:',
  nothingChecked: 'It was stopped before any page was checked.',
};
