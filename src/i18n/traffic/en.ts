import type { Suggestion } from '../../analysis/suggestions.ts';
import type { RangesFault } from '../../site/logs/ranges.ts';
import type { Cost, Safeguard } from '../../site/traffic/candidates.ts';
import type { Period } from '../../site/traffic/crawlerTraffic.ts';
import type { Unrequested } from '../../site/traffic/unrequested.ts';
import { formatsFor } from '../format.ts';
import { figuresFor } from './figures.ts';

const { count, number } = formatsFor('en');
const { share, bytes, day, days } = figuresFor('en');

const RISKS: Readonly<Record<string, string>> = {
  '': 'The risk is unknown: with no clicks and no sitemap, Portero cannot tell whether these URLs bring visitors.',
  clicks: 'No URL that these cover has clicks or looks like an asset. No sitemap was checked.',
  sitemap:
    'No URL that these cover is in a sitemap or looks like an asset. Whether any has clicks is unknown.',
  'clicks,sitemap': 'No URL that these cover has clicks, is in a sitemap or looks like an asset.',
};

export const en = {
  number,
  share,
  bytes,
  day,
  name: (agent: string) => (agent === '*' ? 'Unnamed bots' : agent),
  summary: (requests: number, crawlers: number, period: Period | null) =>
    `${count(requests, 'request', 'requests')} from ${count(crawlers, 'crawler', 'crawlers')}${period ? `, ${days(period.firstDay, period.lastDay)}` : ''}`,
  turnedAway: ({ refused, allowed }: { refused: number; allowed: number }) =>
    `the server answered 401, 403 or 429 to ${number(refused)} of ${count(allowed, 'request', 'requests')} that the file allows`,
  waste: {
    facet: 'Filters',
    sorting: 'Sorting',
    search: 'Search results',
    session: 'Session ids',
    calendar: 'Calendar',
    repeating: 'Repeating folders',
    action: 'Links that act',
    endless: 'Many URLs that earn nothing',
  },
  evidence: (suggestion: Suggestion) =>
    `saves ${count(suggestion.requests, 'crawler request', 'crawler requests')}${suggestion.bytes > 0 ? ` (${bytes(suggestion.bytes)})` : ''} to ${count(suggestion.urls, 'URL', 'URLs')}`,
  risk: (checkedAgainst: readonly Safeguard[]) => RISKS[checkedAgainst.join()] ?? '',
  nearlySafe: 'Nearly safe: weigh each of these',
  cost: ({ clicks, pagesWithClicks, inSitemap, doubt }: Cost) =>
    [
      clicks > 0 &&
        `It also blocks ${count(pagesWithClicks, 'page', 'pages')} with ${count(clicks, 'click', 'clicks')}.`,
      inSitemap > 0 && `It also blocks ${count(inSitemap, 'URL', 'URLs')} of your sitemap.`,
      doubt === 'shape' && 'Check first that these are not real pages: Portero goes only by their shape.',
      doubt === 'moved' &&
        'Most answer with a redirect or an error. If they are old URLs, crawlers need to see that.',
    ]
      .filter(Boolean)
      .join(' '),
  unrequested: ({ agent, count: missed, inSitemap }: Unrequested) => {
    const urls = count(inSitemap, 'URL', 'URLs');
    if (missed === 0) return `${agent === '*' ? 'Crawlers' : agent} requested all of the sitemap’s ${urls}.`;
    return `In this log, ${agent === '*' ? 'no crawler' : `${agent} never`} requested ${number(missed)} of the sitemap’s ${urls}.`;
  },
  rangesFault: (fault: RangesFault) =>
    fault.id === 'bad-range'
      ? `“${fault.value}” is not an address or a range such as 192.0.2.0/24, so none of the file was used.`
      : fault.id === 'broken-json'
        ? 'The JSON is damaged or cut off. Download it again.'
        : 'It holds no address ranges. Use the JSON file that the crawler’s operator publishes.',
};
