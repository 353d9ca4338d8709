import { formatsFor } from '../format.ts';

const { count, list, month, number } = formatsFor('en');

export const en = {
  title: 'AI policy',
  intro: 'Switch off what you do not want. Search engines are never affected.',
  purposes: 'Allow AI crawlers for',
  purpose: {
    'ai-training': { name: 'Training', about: 'Collecting your pages to train AI models.' },
    'ai-search': {
      name: 'AI search and answers',
      about: 'Indexing your pages to cite and link them in AI answers.',
    },
    'user-fetch': {
      name: 'Fetches on a user’s request',
      about: 'Opening a page because someone asked an assistant to.',
    },
    unknown: { name: 'Other AI crawlers', about: 'Scrapers and data providers whose purpose is not known.' },
  },
  mixed: (blocked: number, all: number) => `${number(blocked)} of ${number(all)} blocked`,
  allowed: 'Allowed',
  blocked: 'Blocked',
  crawlers: (crawlers: number) => `Choose among ${count(crawlers, 'crawler', 'crawlers')}`,
  ignoring: (tokens: readonly string[]) =>
    `Reported to ignore robots.txt, always or at times: ${list(tokens)}.`,
  honours: { no: 'ignores robots.txt', partly: 'may ignore robots.txt', unknown: 'not known to obey' },
  noFetch: 'a preference: it fetches nothing',
  blockedIn: (folders: string) => `blocked in ${folders}`,
  blockedEverywhere: 'blocked in the whole site',
  hasExceptions: 'an Allow makes exceptions',
  shutOut: 'blocked by the * group',
  narrowed: (names: readonly string[]) =>
    `The file refuses the whole site to ${list(names.length > 3 ? [...names.slice(0, 2), `${number(names.length - 2)} more`] : names)}. With chosen folders, the rest of the site opens to them.`,
  keepBlocked: 'Keep the whole site closed to them',
  starBlocksSite:
    'The * group blocks the whole site, and AI crawlers with it. This dialog never lifts what * blocks: change that group first.',
  where: 'Where blocks apply',
  wholeSite: 'The whole site',
  chosenFolders: 'Chosen folders',
  folders: 'Folders, one per line',
  foldersHint: 'Elsewhere, these crawlers keep the rules of the * group.',
  noFolders: 'Type at least one folder, such as /articles/.',
  notAFolder: (typed: string) =>
    `“${typed}” is not a folder. Write a path such as /articles/, without *, ? or #.`,
  signals: 'Also state a preference',
  signalsHint: 'These lines block nothing, and crawlers that do not know them skip them.',
  preference: 'Individual draft. Microsoft, Google, OpenAI and Anthropic are reported to plan support.',
  field: {
    'content-signal': 'Vendor extension, from Cloudflare.',
    'content-usage': 'IETF draft. Its labels may still change.',
  },
  refusal: { 'ai-training': 'No training', 'ai-search': 'No use in AI answers' },
  asOf: (asOf: string) =>
    `Crawler facts as of ${month(asOf)}, from operators’ claims and public lists. robots.txt asks; it cannot enforce.`,
};
