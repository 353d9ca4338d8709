import type { NoindexRule } from '../../site/pages/noindex.ts';
import { CHALLENGE, STUB } from '../../site/pages/pageFacts.ts';
import { formatsFor } from '../format.ts';

const { count, list, plural } = formatsFor('en');
const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const USES = {
  rendering: 'to be rendered',
  favicon: 'for the icon in search results',
  preview: 'for link previews',
};

export const en = {
  error: (status: number) => `It answers with an error (HTTP ${status}).`,
  redirect: (status: number | null, target: string) =>
    `It redirects${status ? ` (HTTP ${status})` : ''}${target && ` to ${target}`}.`,
  refresh: (target: string) => `A refresh or a script redirects it to ${target}.`,
  noindex: ({ via, agent, rule }: NoindexRule) =>
    `Its ${via === 'meta' ? 'robots meta tag' : 'X-Robots-Tag header'} says “${rule}”${agent === '*' ? '' : ` to ${agent}`}.`,
  canonical: (target: string | null) => `It names ${target ?? 'another page'} as its canonical URL.`,
  empty: (status: number) =>
    `It answers with an empty page (HTTP ${status}), which Google takes for an error.`,
  unanswered: (status: number) =>
    `${
      status === CHALLENGE
        ? 'The site sent a bot challenge in its place'
        : status === STUB
          ? 'The site sent a web page in place of this document'
          : 'The latest check did not get its answer'
    }, so only robots.txt was consulted.`,
  clear: 'The page loads, with no noindex for this crawler and no other canonical URL.',
  neverSeen: 'The crawler cannot see that while the page is blocked.',
  headersUnseen: 'Its headers were not seen, and one of them could say more.',
  looksEmpty:
    'It looks empty without scripts. Portero runs none, and they could add a noindex or a canonical.',
  source: (name: string, isLive: boolean, date: number | null) =>
    `From ${isLive ? `Portero’s visit to ${name}` : name}${date === null ? '' : `, ${dates.format(date)}`}.`,
  logSource: (name: string) => `From ${name}, where no request for it found a page.`,
  undatedSource: (name: string, added: number) =>
    `From ${name}, which gives no date. You added it on ${dates.format(added)}.`,
  onlyRobots: 'Only robots.txt was consulted.',
  unchecked: 'This URL has not been checked, so only robots.txt was consulted.',
  learnMore: 'To learn its status, noindex and canonical,',
  crawl: 'crawl the site',
  or: 'or',
  addExport: 'add a crawl export or a build folder',
  neededFor: (use: keyof typeof USES, pages: number, examples: readonly string[]) =>
    `${count(pages, 'page', 'pages')} ${plural(pages, 'needs', 'need')} it ${USES[use]}: ${list(pages > examples.length ? [...examples, 'others'] : examples)}.`,
};
