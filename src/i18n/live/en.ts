import type { Pause } from '../../live/pace.ts';
import type { Outcome, RobotsResponse } from '../../live/robots.ts';
import type { Limit, SitemapFailure, SitemapProgress } from '../../live/sitemaps.ts';
import { formatsFor } from '../format.ts';

const { count, number, list } = formatsFor('en');

const OPEN = 'Crawlers take that as no restrictions: they may fetch every URL.';
const GOOGLE_WAITS =
  'Google stops crawling for 12 hours, then uses its last good copy for up to 30 days, or no restrictions if it has none.';
const CLOSED = `While that lasts, crawlers must treat the whole site as blocked. ${GOOGLE_WAITS}`;
const CLOSED_IF_SO = `If crawlers get no answer either, they must treat the whole site as blocked. ${GOOGLE_WAITS}`;
const BROWSER_ONLY = 'That is a limit of browsers, not a fault of the site. Crawlers are not affected.';

/** What happened, and what crawlers make of it. */
const outcomes: Record<Outcome, (response: RobotsResponse) => readonly [string, string]> = {
  rules: ({ status }) => [`The site serves its robots.txt (HTTP ${status}).`, 'Crawlers follow its rules.'],
  page: ({ status }) => [
    `The site answers with a web page, not a robots.txt (HTTP ${status}).`,
    'Crawlers find no rules in it, so they may fetch every URL. The page was not loaded.',
  ],
  'page-with-rules': ({ status }) => [
    `The site answers with a web page that has rules inside it (HTTP ${status}).`,
    'Crawlers skip the markup and obey the lines that look like rules. The page was not loaded: save it and open it as a file to see which, and serve plain text in its place.',
  ],
  binary: ({ status }) => [
    `The site answers with binary data, not a robots.txt (HTTP ${status}).`,
    'Crawlers are unlikely to find rules in it. Serve plain text in its place.',
  ],
  'too-large': () => [
    'The file is too large to open.',
    'Google reads only its first 500 KiB, and Yandex takes so large a file as no restrictions.',
  ],
  'not-found': ({ status }) => [`The site has no robots.txt (HTTP ${status}).`, OPEN],
  'client-error': ({ status }) => [
    `The site refuses to serve its robots.txt (HTTP ${status}).`,
    `${OPEN} If a firewall turned away only this request, crawlers may see a real file.`,
  ],
  'rate-limited': () => [
    'The site answers “too many requests” (HTTP 429).',
    `${GOOGLE_WAITS} Other crawlers may take it as no restrictions. Try again later.`,
  ],
  'server-error': ({ status }) => [
    `The site answers with a server error (HTTP ${status}).`,
    `${CLOSED} Yandex takes it as no restrictions.`,
  ],
  'too-many-redirects': () => [
    'The request is redirected more than five times, or in a loop.',
    'Crawlers may give up after five, as Google does, and then fetch every URL as if there were no file.',
  ],
  'bad-redirect': ({ status }) => [
    `The site answers with a redirect that leads nowhere (HTTP ${status}).`,
    'Crawlers get no file, so expect them to fetch every URL.',
  ],
  timeout: () => ['The site did not answer in time.', CLOSED_IF_SO],
  unreachable: ({ cause, status }) =>
    status === null
      ? [
          `The site could not be reached${cause && ` (${cause})`}.`,
          `Check the address and your connection.${cause ? '' : ' A browser may also block a request without saying so.'} ${CLOSED_IF_SO}`,
        ]
      : [
          `The site’s answer was cut off or damaged${cause && ` (${cause})`}, so its rules are unknown.`,
          'Try again. If it happens again, check the server and its compression: crawlers get the same broken answer.',
        ],
  'browser-forbids': () => ['Your browser does not let this page read that site’s robots.txt.', BROWSER_ONLY],
  'browser-lost-redirect': () => [
    'The request is redirected, and your browser could not follow it.',
    'Either it leads to a site that this page may not read, or it loops. Crawlers follow five redirects, to any site; after that they may fetch every URL.',
  ],
};

const sitemapFailures: Record<SitemapFailure['reason'], (status: number | null) => string> = {
  'other-host': () => 'on another host, so not fetched',
  'http-error': (status) => `HTTP ${status}`,
  'not-a-sitemap': () => 'not a readable sitemap',
  'cut-off': () => 'cut off, so the URLs after the cut are missing',
  timeout: () => 'no answer in time',
  unreachable: (status) => (status === null ? 'could not be reached' : 'the answer was cut off or damaged'),
  'too-many-redirects': () => 'too many redirects',
  'bad-redirect': () => 'a redirect that leads nowhere',
  'too-large': () => 'too large',
  'browser-forbids': () => 'your browser does not let this page read it',
  'browser-lost-redirect': () => 'a redirect that your browser could not follow',
};

const limits: Record<Limit, string> = {
  time: 'time',
  size: 'total size',
  depth: 'nested indexes',
  sitemaps: 'the number of sitemaps',
  urls: 'the number of URLs',
  busy: 'waiting for a busy site',
};

/** Follows a line of progress. */
export const paused = (pause?: Pause | null) =>
  pause
    ? `. ${pause.cause === 'busy' ? 'The site is busy' : 'The site sets a Crawl-delay'}: pausing ${pause.seconds} s`
    : '';

export const en = {
  outcomes,
  redirected: (redirects: number, url: string) =>
    `After ${count(redirects, 'redirect', 'redirects')}, the answer came from ${url}. Crawlers follow up to five, and apply the result to the site that they first asked.`,
  redirectedUnseen: (url: string) =>
    `The request was redirected to ${url}. Your browser does not say how many times; crawlers may give up after five.`,
  listRedirected: (url: string) => `redirected to another origin: the list came from ${url}`,
  moved: (origin: string) => `If the site’s pages are at ${origin}, use that address instead.`,
  wrongType: (type: string) => `It is served as ${type}. The standard asks for text/plain.`,
  not200: 'Yandex takes any status but 200 as no restrictions.',
  sitemapFailures,
  progress: ({ done, known, urls, pause }: SitemapProgress) =>
    `Reading sitemaps: ${number(done)} of ${number(known)}, ${count(urls, 'URL', 'URLs')}${paused(pause)}`,
  sitemapsRead: (sitemaps: number, urls: number) =>
    sitemaps === 0
      ? 'No sitemap was read.'
      : `Read ${count(sitemaps, 'sitemap', 'sitemaps')} with ${count(urls, 'URL', 'URLs')}.`,
  limited: (unread: number, reached: readonly Limit[]) =>
    `The limit on ${list(reached.map((limit) => limits[limit]))} left ${count(unread, 'sitemap', 'sitemaps')} unread.`,
};
