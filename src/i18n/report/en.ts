import type { Weights } from '../../site/sources/columns.ts';
import { formatsFor } from '../format.ts';

const { count, number, plural } = formatsFor('en');
const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'long' });
const moment = (date: number) => moments.format(date);
const judge = (hasBaseline: boolean) => (hasBaseline ? 'the baseline' : 'this file');

export const en = {
  fileName: 'robots-report',
  preparing: 'Preparing the report…',
  cannotWrite: (path: string, code: string) =>
    `Cannot write the report to ${path}: ${{ ENOENT: 'there is no such folder', EISDIR: 'it is a folder', EACCES: 'permission denied' }[code] ?? code}.`,
  notAReport: (path: string) =>
    `${path} already exists and is not named .html, so it was left as it is. Give --report another name, such as report.html.`,
  needsFile: '--report takes the name of a file, such as report.html.',

  title: 'robots.txt report',
  titles: {
    summary: 'Summary',
    problems: 'Problems',
    changes: 'What changes against the baseline',
    checks: 'Checks',
    answers: 'URLs tested',
    traffic: 'Crawler traffic',
    diff: 'Changes to the text',
  },
  date: 'Date',
  moment,
  file: 'File',
  baseline: 'Baseline',
  inEditor: 'robots.txt, as it stands in the editor',
  earlierVersion: 'The version that changes are measured from',
  noFile: 'no robots.txt was served',
  footer:
    'Made with Portero. A robots.txt is a request to crawlers, and does not stop anyone from opening a page. Each hash is of the file as UTF-8, with no byte-order mark.',
  leftOut: (shown: number, total: number) => `Showing ${number(shown)} of ${number(total)}.`,

  line: 'Line',
  cases: (cases: number) => count(cases, 'case', 'cases'),
  moreKinds: (kinds: number) =>
    `${count(kinds, 'more kind', 'more kinds')} of error or warning, under Problems.`,
  muted: (problems: number) =>
    `${count(problems, 'problem is', 'problems are')} muted in the project, and not shown.`,
  noProblems: 'No errors or warnings were found in the file.',

  clicks: 'Clicks',
  requests: 'Requests',
  hits: 'Hits',
  shift: (urls: number, allowed: boolean, { clicks, hits, requests }: Weights) => {
    const figures = [
      ...(clicks === undefined ? [] : [count(clicks, 'click', 'clicks')]),
      ...(hits === undefined ? [] : [count(hits, 'hit', 'hits')]),
      ...(requests === undefined ? [] : [count(requests, 'request', 'requests')]),
    ].join(' and ');
    return `${count(urls, 'URL', 'URLs')} newly ${allowed ? 'opened' : 'blocked'}${figures && `, with ${figures}`}`;
  },
  aboutClicks: 'Clicks come from search results, so they are at risk only where a search engine is blocked.',
  losesNoClicks: 'No page with clicks is newly blocked for Google or Bing.',
  losesClicks: (pages: number, clicks: number) =>
    `The change blocks ${count(pages, 'page', 'pages')} with ${count(clicks, 'click', 'clicks')} from search.`,
  urlsChange: (changed: number, urls: number) =>
    `In all, the change blocks or opens ${number(changed)} of ${count(urls, 'known URL', 'known URLs')}, for at least one crawler.`,
  noneChange: (urls: number) => `No known URL is newly blocked or opened, out of ${number(urls)}.`,
  verdictsChange: (names: string) => `The change blocks or opens some URLs for ${names}.`,
  undecided: 'No URL was found to be newly blocked or opened, but it could not be proved that none is.',
  same: 'Proved: no URL is newly blocked or opened, for any crawler.',
  sameFor: (names: string) => `Proved: no URL is newly blocked or opened for ${names}.`,
  saves: (requests: number) =>
    `The change would have forbidden ${number(requests)} of the crawlers’ requests in the log.`,
  letsIn: (requests: number) =>
    `The change allows ${count(requests, 'request that was', 'requests that were')} forbidden.`,
  anonymousHits: 'These requests are those of all visitors, since the log does not say who made them.',
  recordsChange: (fields: string) => `There are changes to ${fields}.`,

  checks: (holds: number, fails: number, unverified: number) =>
    `${[
      `${number(holds)} of ${count(holds + fails + unverified, 'check', 'checks')} ${plural(holds, 'holds', 'hold')}`,
      fails > 0 && count(fails, 'fails', 'fail'),
      unverified > 0 && `${number(unverified)} not verified`,
    ]
      .filter(Boolean)
      .join(', ')}.`,
  aboutChecks: (hasNoindex: boolean) =>
    `A check states what is expected of some URLs. One that is not verified has not passed.${hasNoindex ? ' “Out of search” holds when a page says noindex and robots.txt lets the crawler read that. The search engine drops the page on its next visit; this report does not look at its results.' : ''}`,
  list: (name: string) => `The list “${name}”`,
  listDate: (date: string) => `List dated ${date}.`,
  singleUrls: 'Single URLs',
  allOn: (origin: string) => `URLs are on ${origin}.`,
  seen: (name: string, isLive: boolean, date: number | null) =>
    `Evidence from ${isLive ? `Portero’s visit to ${name}` : name}${date === null ? '' : `, ${moment(date)}`}.`,
  reference: 'Reference',
  result: 'Result',
  evidence: 'Evidence',

  otherOrigin: 'Another origin',
  answers: (blocked: number, total: number) =>
    `robots.txt blocks the crawler in ${number(blocked)} of ${count(total, 'URL test', 'URL tests')}.`,

  crawler: 'Crawler',
  share: 'Share',
  forbidden: 'Forbidden',
  forged: 'Forged',
  data: 'Data',
  identity: 'Identity',
  identities: { claimed: 'Claimed', verified: 'Verified', hidden: 'Cannot be checked' },
  logShows: (summary: string) => `The log shows ${summary}`,
  forbiddenRequests: (requests: number, hasBaseline: boolean, since: string) =>
    `Crawlers made ${count(requests, 'request', 'requests')} that ${judge(hasBaseline)} forbids${since && `, counting from ${since}, when it went live`}.`,
  forgedRequests: (requests: number) =>
    `${count(requests, 'request', 'requests')} used a crawler’s name from an address that its operator does not list.`,
  aboutTraffic: (hasBaseline: boolean, since: string) =>
    `A forbidden request is one that ${judge(hasBaseline)} blocks for that crawler. ${since ? `Only those from ${since} on are counted, as that is when it went live.` : 'It broke the rules only if they were live at the time.'} Anyone can claim a crawler’s name; a verified one came from its operator’s addresses.`,
  suggestions: 'Crawling that could be saved',
  aboutEdits:
    'Each saving is measured with the lines shown added (+) or removed (-), after the edits above it.',
  unrequested: 'Sitemap URLs that were never requested',
};
