import type { Place } from '../../analysis/overview.ts';
import type { Access } from '../../crawlers/audiences.ts';
import type { Purpose } from '../../crawlers/crawler.ts';
import type { Share } from '../../crawlers/who.ts';
import { formatsFor } from '../format.ts';

const { count, list, number, plural } = formatsFor('en');

const purposes: Partial<Record<Purpose, string>> = {
  search: 'Search',
  'ai-training': 'AI training',
  'ai-search': 'AI search',
  'user-fetch': 'AI assistants',
  ads: 'Ads',
  seo: 'SEO tools',
  archive: 'Archives',
  preview: 'Link previews',
};

const places: Record<Place['kind'], (code: string) => string> = {
  pattern: (code) => code,
  home: () => 'the home page',
  page: (code) => `the page ${code}`,
  queries: () => 'URLs with a query',
  parameter: (code) => `URLs with ${code}`,
  endsWith: (code) => `URLs ending in ${code}`,
  contains: (code) => `URLs containing ${code}`,
};

const access: Record<Access, string> = {
  everything: 'Anywhere',
  some: 'Part of the site',
  nothing: 'Shut out',
  unknown: 'Unknown',
};

export const en = {
  title: 'What this file does',
  list,
  either: (items: readonly string[]) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items),
  access,
  purposes,
  places,

  all: 'All crawlers',
  rest: 'everyone else',
  unreached: 'Crawlers that ignore *',
  aiSearch: 'AI search',
  training: 'AI training',
  ai: 'AI crawlers',
  most: (purpose: string) => `most ${purpose}`,
  some: (purpose: string) => `some ${purpose}`,
  share: (purpose: string, { count: held, of }: Share) => `${purpose} (${number(held)} of ${number(of)})`,
  more: (more: number | null) => (more === null ? 'more' : `${number(more)} more`),

  anywhere: 'May go anywhere.',
  shutOut: 'Shut out.',
  unknown: 'Unknown: the rules combine in too many ways to prove anything.',
  keptOut: (blocked: string) => `Kept out of ${blocked}.`,
  only: (allowed: string) => `Only ${allowed}.`,
  stillKeptOut: (blocked: string) => `Even there, kept out of ${blocked}.`,
  exceptions: (allowed: string, isOne: boolean) => `${isOne ? 'Exception' : 'Exceptions'}: ${allowed}.`,
  unlisted: (open: string, blocked: string) =>
    `May crawl ${open}, for example, but not ${blocked}. The rest is unknown: the rules combine in too many ways.`,
  unlikeGoogle: (path: string, allowed: boolean) =>
    `Unlike Google, ${allowed ? 'may' : 'may not'} crawl ${path}.`,
  otherReading: (path: string, allowed: boolean) =>
    `Reads the same rules another way: ${path}, for example, is ${allowed ? 'open' : 'blocked'}.`,
  trainersLeft: (left: number) =>
    `${count(left, 'other AI training crawler', 'other AI training crawlers')} ${plural(left, 'is', 'are')} not.`,
  trainersAmong: (held: number, of: number) =>
    `That includes ${number(held)} of the ${number(of)} AI training crawlers.`,
  addThem: (some: number, left: number) =>
    some < left ? `Add ${number(some)}` : plural(left, 'Add it', 'Add them'),

  sitemaps: (sitemaps: number) =>
    sitemaps === 0 ? 'Lists no sitemap.' : `Lists ${count(sitemaps, 'sitemap', 'sitemaps')}.`,
  delay: (who: string, seconds: readonly string[]) =>
    `Asks ${who} to wait ${seconds.join(' to ')}\u00a0s between requests.`,
  others: 'others',
  signals: (signals: string) => `Signals ${signals}.`,
  cutAt: (line: number) => `Too large: crawlers stop reading at line ${number(line)}.`,

  blockedShare: (blocked: number, urls: number) =>
    `${number(blocked)} of ${count(urls, 'URL', 'URLs')} blocked`,
  showMore: (crawlers: number) => count(crawlers, 'more crawler', 'more crawlers'),
  showFewer: 'Show less',
  seeSite: 'See the site as they do',

  // A table of several sites.
  headings: ['Site', 'Search', 'AI training', 'Problems', 'Same as'],
  trainingShutOut: (shutOut: number, of: number) => `${number(shutOut)} of ${number(of)} shut out`,
  notRead: (reason: string) => `Not read: ${reason}`,
  problemCounts: (errors: number, warnings: number) =>
    [errors > 0 && count(errors, 'error', 'errors'), warnings > 0 && count(warnings, 'warning', 'warnings')]
      .filter(Boolean)
      .join(', ') || 'None',
  usage: 'overview needs a robots.txt: portero overview ROBOTS...',
};
