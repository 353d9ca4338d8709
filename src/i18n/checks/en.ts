import { closedSearch } from '../../crawlers/closedSearch.ts';
import { formatsFor } from '../format.ts';
import { SEARCH_PARTS, some } from '../problems/en/phrases.ts';

const { count, number } = formatsFor('en');

export const en = {
  empty: 'No checks yet',
  emptyHint:
    'Say which URLs, folders or whole lists must stay open, be blocked or be out of search. They are checked on every edit and before Download.',
  form: 'New check',
  url: 'URL or path',
  urlExample: '/prices or /admin/*',
  verdict: 'Required verdict',
  crawler: (agent: string) => `Crawler: ${agent}`,
  badUrl: 'Type a path that starts with /, or a full http or https URL.',
  wholeFolder: 'Check the whole folder',
  thisUrlOnly: '(this URL only)',
  otherSite: (origin: string, site: string) =>
    `That URL is on ${origin}, and this file is for ${site}. Type just its path to check it here.`,
  unlisted: (urls: number) => `… and ${number(urls)} more.`,
  takeOut: 'Remove from search…',
  checkThese: 'Check these URLs',
  expectOf: (name: string) => `What is expected of ${name}`,
  listOf: (date: string) => `List of ${date}`,
  these: {
    allowed: 'These must stay open',
    blocked: 'These must be blocked',
    indexable: 'These must be indexable',
    noindex: 'These must be out of search',
  },
  fix: { open: 'Fix robots.txt…', title: 'Make the check hold' },
  verify: {
    open: 'Verify live…',
    title: 'Verify live',
    intro: (urls: number) =>
      `Portero will ask your site for ${count(urls, 'URL', 'URLs')}, and read the status, the noindex and the canonical of each.`,
    evenBlocked:
      'It fetches them even where robots.txt blocks them, so use it only on your own site. A blocked URL does not pass: search engines cannot see what it sends.',
    start: 'Verify',
    again: 'Verify again',
  },
  menu: {
    label: 'More about checks',
    list: 'Check a list of URLs…',
    verifyAll: 'Verify all live…',
    import: 'Import a checks file…',
    export: 'Export a checks file',
  },
  notExported: {
    emptyList: (name: string) =>
      `Nothing was exported: the list ${name} is missing or empty, so the file would pass without its check. Add the list again, or remove the check.`,
    contradiction: (line: string) =>
      `Nothing was exported: “${line}” contradicts another check of that URL, so no robots.txt could pass. Change one of the two.`,
  },
  fileHeading: 'KIND CRAWLER URL. Run with: portero check robots.txt --checks robots-checks.txt',
  imported: (checks: number) => `${count(checks, 'check', 'checks')} imported.`,
  notImported: (name: string) => `Nothing was imported from ${name}.`,
  foreignLine: (line: number, origin: string, site: string) =>
    `Line ${line} is about ${origin}, and this robots.txt is for ${site}.`,
  tooMany: (most: number) =>
    `The editor imports up to ${number(most)} checks. Add the URLs as a list, and check that list.`,
  remove: (path: string, agent: string) => `Remove the check of ${path} for ${agent}`,
  removed: (path: string) => `The check of ${path} is removed.`,
  pinned: (path: string) => `${path} is now checked on every edit.`,
  showChecks: 'Show checks',

  warning: {
    title: 'Before you download',
    none: 'Nothing to warn of: the file has now been checked.',
    lockout: (agents: readonly string[], hasExceptions: boolean) => {
      const { isAll, engines } = closedSearch(agents);
      const names = engines.length > 0 ? engines : agents;
      const who = isAll
        ? 'Search engines become'
        : `${some(names)} ${names.length > 1 ? 'become' : 'becomes'}`;
      return `${who} blocked from ${hasExceptions ? 'nearly ' : ''}the whole site`;
    },
    lockoutHint: (agents: readonly string[]): string => {
      const { engines, parts } = closedSearch(agents);
      return engines.length > 0
        ? 'Your pages will no longer be read, and visits from those results will fall.'
        : `That closes only ${some(parts.map((part) => SEARCH_PARTS[part]))}. It keeps no page out of ordinary results.`;
    },
    failures: (checks: number) => count(checks, 'check fails', 'checks fail'),
    review: 'Review first',
    download: 'Download anyway',
    saveTitle: 'Before you save',
    save: 'Save anyway',
    copyTitle: 'Before you copy',
    copy: 'Copy anyway',
  },
};
