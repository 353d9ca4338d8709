import type { MissingFact } from '../../site/import/crawlExport.ts';
import { type ImportFailure, MAX_UNPACKED_BYTES } from '../../site/import/importError.ts';
import { UNPACKERS } from '../../site/import/packing.ts';
import type { LogRepeat } from '../../site/sources/repeatedLogs.ts';
import { MAX_URLS, type SkipReason } from '../../site/sources/source.ts';
import { formatsFor } from '../format.ts';

const { count, number, bytes } = formatsFor('en');

const FAILURES: Record<Exclude<ImportFailure['id'], 'packed'>, (line: number) => string> = {
  cancelled: () => 'The import was cancelled. The site is as it was.',
  crashed: () => 'The importer stopped working. The site is as it was: try again, or import a smaller file.',
  'too-many-urls': () =>
    `This would take the site past ${number(MAX_URLS)} URLs, the most that Portero holds. Import a part of it, or remove another source.`,
  'too-large': () =>
    `The file is too large: more than ${bytes(MAX_UNPACKED_BYTES)} once unpacked. Split it and import the part that you need.`,
  'too-nested': () =>
    'The file has too many archives one inside another. Unpack it and import what it holds.',
  empty: () => 'The file is empty.',
  'no-urls': () => 'No URLs were found. Each should start with https://, http:// or /.',
  'no-url-column': () =>
    'No column holds URLs. Export the table of pages, with full URLs or paths that start with /.',
  binary: () =>
    'This is a binary file, not a sitemap, table, log or list of URLs. If it is text, save it as UTF-8.',
  html: () => 'This is an HTML page, not a list of URLs. For a sitemap, save the XML file itself.',
  project: () => 'This is a Portero project file. Give it to Open in the editor, and its URLs come with it.',
  link: () =>
    'This is a link to a Portero workspace. Paste it into Open in the editor, or into the address bar.',
  json: () => 'This is JSON, not a list of URLs. Export it as CSV, or as one URL a line.',
  'other-xml': () => 'This XML is not a sitemap, a sitemap index, or an RSS or Atom feed.',
  'other-spreadsheet': () =>
    'This spreadsheet has a password or a format that Portero does not read. Save it as xlsx or CSV, with no password.',
  robots: () => 'This is a robots.txt, not a list of URLs.',
  'error-log': () => 'This is a server’s error log, which holds only what went wrong. Use its access log.',
  ranges: () =>
    'This is a file of address ranges, not a list of URLs. It is used to check the crawlers in a log.',
  'too-many-requests': () =>
    'The log has more combinations of URL, crawler and day than Portero holds. Import a shorter period.',
  damaged: () => 'The archive is damaged or cut off. Download or export it again.',
  encrypted: () => 'The archive has a password. Unpack it and import what it holds.',
  'zip-method': () =>
    'The archive uses a kind of compression that Portero does not read. Unpack it and import what it holds.',
  unreadable: () => 'The file could not be read. It may have been moved or changed since it was chosen.',
  'long-line': (line) =>
    `Line ${line} is too long: more than a million characters. A list needs one URL a line.`,
  'open-quote': (line) =>
    `A quotation mark on line ${line} is never closed, which hides the rows below it. Close or remove it.`,
  'deep-xml': (line) => `The XML is nested too deeply at line ${line}. Some of its tags are never closed.`,
};

const SKIPS: Record<SkipReason, readonly [one: string, other: string]> = {
  'not-a-url': ['entry is not a URL or a path', 'entries are not URLs or paths'],
  'other-scheme': ['URL is not http or https', 'URLs are not http or https'],
  'no-url': ['entry has no URL', 'entries have no URL'],
  'not-a-request': ['line is not a request for a URL', 'lines are not requests for a URL'],
  'cut-off': [
    'entry is cut off, so the file may be incomplete',
    'entries are cut off, so the file may be incomplete',
  ],
  'no-url-column': ['table has no column of URLs', 'tables have no column of URLs'],
  'unreadable-file': ['file is not a list of URLs', 'files are not lists of URLs'],
  'hidden-file': ['file is hidden', 'files are hidden'],
  'repeated-log': ['log is a copy of another in the archive', 'logs are copies of others in the archive'],
  'not-a-number': [
    'clicks value is not a number; its URL was added with 0',
    'clicks values are not numbers; their URLs were added with 0',
  ],
};

const MISSING_FACTS: Record<MissingFact, string> = {
  robots: 'The table has no column for the robots meta tag, so a page with noindex may look indexable.',
  canonical: 'The table has no column for canonicals, so a canonicalised page may look indexable.',
};

const REPEATED_LOGS: Record<LogRepeat, string> = {
  whole: 'Another source holds the same requests, so they are counted once.',
  some: 'Another source holds some of the same requests, so those are counted once.',
  part: 'Another source holds some of the same logs, so those requests are counted twice. Add the older log again to have them counted once.',
};

export const en = {
  missingFacts: MISSING_FACTS,
  repeatedLogs: REPEATED_LOGS,
  failure: (failure: ImportFailure) =>
    failure.id === 'packed'
      ? `This file is packed as ${failure.packing}, and Portero reads only gzip and ZIP. Unpack it first, or pipe it to the command: ${UNPACKERS[failure.packing]} FILE | portero traffic robots.txt -`
      : FAILURES[failure.id]('line' in failure ? failure.line : 0),
  logGap: {
    'user-agent':
      'The log has no user agent, so it gives hits but not who made them. Add the User-Agent header to its format, as the “combined” format does.',
    time: 'Some or all of its requests have no date that Portero can read.',
    'date-order':
      'Its dates, such as 01/02/2026, could have the day or the month first, so they were left out. Export them as 2026-02-01.',
    status: 'The log has no status codes, so refused requests cannot be counted.',
    bytes: 'The log has no sizes, so bytes count as 0.',
    address:
      'The log shows no addresses, or only a proxy’s, so nobody’s identity can be checked. Use the proxy’s own log, or have the server log the visitor’s address.',
    'peoples-urls':
      'People requested more distinct URLs than Portero keeps. The rest count as hits of their page without its query, or not at all. Every crawler’s request is counted.',
  },
  skipped: (reason: SkipReason, entries: number) => count(entries, ...SKIPS[reason]),
};
