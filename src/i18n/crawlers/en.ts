import { formatsFor } from '../format.ts';

const { month } = formatsFor('en');

export const en = {
  choose: 'Choose a crawler',
  search: 'Search, or type any name',
  noMatch: 'No crawler matches.',
  notInCatalogue: 'Not in the catalogue',
  retired: 'retired',
  section: {
    common: 'Common',
    named: 'In this file',
    catalogue: 'More crawlers',
    matches: 'Matches',
    several: 'Use all these names',
    custom: 'Use the name as typed',
  },
  purpose: {
    search: 'search',
    'ai-training': 'AI training',
    'ai-search': 'AI search',
    'user-fetch': 'on a user’s request',
    ads: 'ads',
    seo: 'SEO',
    archive: 'archive',
    preview: 'link previews',
    other: 'other uses',
    unknown: 'purpose unknown',
  },
  fact: {
    operator: 'Operator',
    purpose: 'Purpose',
    order: 'Groups it looks for, in order',
    star: 'Follows the * group',
    honours: 'Obeys robots.txt',
    crawlDelay: 'Reads Crawl-delay',
    reading: 'Portero reads the file',
  },
  answer: { yes: 'Yes', no: 'No', partly: 'Not always', unknown: 'Not confirmed' },
  unconfirmed: (value: string) => `${value} (not confirmed)`,
  reading: {
    google: 'as Google’s own parser does',
    standard: 'by the standard, RFC 9309',
    yandex: 'as Yandex’s tester does',
  },
  anyAbout: 'This stands for any crawler that no group in the file names.',
  unknownAbout: 'Portero knows nothing of this crawler, and assumes that it follows the standard.',
  noFetch: 'This name fetches nothing. It states a preference that other crawlers act on.',
  borrowsRules: (agent: string) =>
    `When no group names it, ${agent} is reported to follow your rules for other search crawlers, and its operator does not say which. To be sure of its verdict, name it.`,
  noToken: 'This crawler has no name of its own, so no group can address it.',
  retiredAbout: (successor: string | null) =>
    `This name is no longer in use.${successor ? ` Its place is taken by ${successor}.` : ''}`,
  claims: (asOf: string) => `These are reported facts as of ${month(asOf)}, not measurements.`,
  secondHand: 'They come from third parties, not straight from the operator’s documentation.',
  docs: 'Documentation',
};
