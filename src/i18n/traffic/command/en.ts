import { formatsFor } from '../../format.ts';

const { number } = formatsFor('en');

export const en = {
  usage: 'traffic needs a robots.txt and a log: portero traffic ROBOTS LOG...',
  badDate: (value: string) => `--since takes a day such as 2026-12-01, not “${value}”.`,
  badRanges: (value: string) =>
    `--ranges takes NAME=FILE, such as Googlebot=common-crawlers.json, not “${value}”.`,
  whichCrawler: (operator: string, crawlers: readonly string[]) =>
    `${operator} publishes several files of addresses. Name the crawler that this one is for: ${crawlers.join(', ')}.`,
  rangesUnused: (agent: string) =>
    `No request in the period claims to be ${agent}, so its ranges were not used.`,
  notALog:
    'This is not an access log: its lines do not hold requests. Pass sitemaps and tables of clicks with --urls. If it is a log, say so with --read-as log.',
  reading: (name: string, fraction: number) => `Reading ${name}: ${Math.floor(100 * fraction)}%`,
  repeated: {
    whole: 'Another of the files holds the same requests, so they are counted once.',
    some: 'Some of its requests are in another of the files too, and are counted once.',
    part: 'Some of its logs are in another of the files too, and are counted twice.',
  },
  undated: '--since leaves out the requests that have no date.',
  noCrawlers: 'No crawler’s requests were found in the period.',
  crawlerHeadings: [
    'Crawler',
    'Requests',
    'Share',
    'Forbidden',
    'Forged',
    'Bytes',
    'Last seen',
    'Identity',
    'Purpose',
  ],
  identity: { claimed: 'claims to be', verified: 'verified', hidden: 'cannot be checked' },
  howToCheck: 'Anyone can claim a crawler’s name. To check, download its file and pass --ranges NAME=FILE:',
  parameterHeadings: ['Parameter', 'URLs', 'Crawler requests', 'Clicks', 'Blocked for Googlebot'],
  moreUrls: (urls: number) => `… and ${number(urls)} more.`,
  more: (rows: number) => `… and ${number(rows)} more, which --json lists.`,
  suggestions: 'Suggestions. Add (+) and remove (-) these lines, in the groups shown:',
  howToWeigh: 'Pass a sitemap and a Search Console export with --urls.',
};
