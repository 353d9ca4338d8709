import { isNextSource } from '../../robots/nextSource.ts';
import { looksBinary } from '../../robots/open.ts';
import { hasRobotsRecord } from '../../robots/recognise.ts';
import { isAddress } from '../../robots/typed/address.ts';
import { ImportError, type PlainFailure } from './importError.ts';
import type { Job, ReadAs } from './job.ts';
import { readList } from './list.ts';
import { findRoot, isTree, readFind, readTree } from './listing.ts';
import { isErrorLog, logLayoutOf } from './logLayout.ts';
import type { Text } from './text.ts';

/** The start of a file. */
export interface Head {
  readonly text: string;
  /** Those that are not blank. */
  readonly lines: readonly string[];
}

/** Where a file goes when it is opened or dropped: to the editor, to a workspace of its own, or to the site. */
export type Kind = 'robots' | 'project' | 'link' | 'urls';

interface Format {
  readonly matches: (head: Head) => boolean;
  /** Whatever is neither a project nor a list goes to the editor, which says what is wrong with it. */
  readonly opensAs: Kind;
  /** Reads its URLs, or says why it has none. */
  readonly read: PlainFailure | ((text: Text, job: Job, head: Head) => Promise<void>);
}

const OLD_EXCEL = 'ÐÏ\x11à';
const PROJECT = /^\s*\{\s*"format"\s*:\s*"portero"/;
/** The first element of a sitemap, an index or a feed. */
const SITEMAP_ROOT = /<([\w-]+:)?(urlset|sitemapindex|rss|feed|RDF)[\s>/]/i;
const MARKUP = /^\s*<(?!https?:\/\/)/;
const HTML_ELEMENT = /<(!doctype html|html|head|body)\b/i;
const JSON_START = /^\s*(\{\s*"|\[\s*[{["])/;
/** An operator's file of its crawlers' addresses. */
export const ADDRESS_RANGES = /"ipv[46]Prefix"\s*:|^[\s["]*(?:\d{1,3}\.){3}\d{1,3}\/\d\d?[\s",]/;
/** One address, and nothing else, whose fragment holds a workspace. */
const LINK = /^\s*https?:\/\/[^\s#]+#v\d+\.\d+\.[\w-]{16}\S*\s*$/;
/** A comment, or a record such as `Sitemap:`, whose URL does not make a list. */
const ROBOTS_LINE = /^[ \t]*(#|[a-z-]+[ \t]*:(?!\/\/)).*/gim;
const URL_OR_FILE = /https?:\/\/|(^|[\t,;" ])\.?\/[^\s/*]|^\/$|^[\w.-]+\/\S/m;

function startsAsRobots({ lines }: Head): boolean {
  return hasRobotsRecord(lines.find((line) => !/^\s*(#|sitemap:)/i.test(line)) ?? '');
}

async function readSitemap(text: Text, job: Job): Promise<void> {
  return (await import('./sitemap.ts')).readSitemap(text, job);
}

async function readLog(text: Text, job: Job, head: Head): Promise<void> {
  const layout = logLayoutOf(head.text, head.lines, true) ?? { kind: 'lines' };
  return (await import('./readLog.ts')).readLog(text, layout, job);
}

async function readTableOrList(text: Text, job: Job, head: Head): Promise<void> {
  if (job.options.columns !== 'whole-line' && /[\t,;|]/.test(head.text)) {
    const { findDelimiter, readCsv } = await import('./csv.ts');
    const delimiter = findDelimiter(head.text);
    if (delimiter !== null) return readCsv(text, delimiter, job);
  }
  // An archive's notes would otherwise fill the report, a line at a time.
  const isNote = job.urls.file !== undefined && !head.lines.some((line) => isAddress(line.replace('"', '')));
  if (isNote) throw new ImportError({ id: 'no-urls' });
  return readList(text, job);
}

export const LOG: Format = {
  matches: ({ text, lines }) => logLayoutOf(text, lines) !== null,
  opensAs: 'urls',
  read: readLog,
};

/** Every kind of text that Portero tells apart. The first that matches is the one. */
const FORMATS: readonly Format[] = [
  { matches: ({ lines }) => lines.length === 0, opensAs: 'robots', read: 'empty' },
  { matches: ({ text }) => text.startsWith(OLD_EXCEL), opensAs: 'urls', read: 'other-spreadsheet' },
  { matches: ({ text }) => looksBinary(text), opensAs: 'robots', read: 'binary' },
  { matches: ({ text }) => PROJECT.test(text), opensAs: 'project', read: 'project' },
  { matches: ({ text }) => LINK.test(text), opensAs: 'link', read: 'link' },
  { matches: startsAsRobots, opensAs: 'robots', read: 'robots' },
  { matches: ({ text }) => isNextSource(text), opensAs: 'robots', read: 'robots' },
  { matches: ({ text }) => ADDRESS_RANGES.test(text), opensAs: 'urls', read: 'ranges' },
  LOG,
  { matches: ({ lines }) => isErrorLog(lines), opensAs: 'urls', read: 'error-log' },
  { matches: ({ text }) => SITEMAP_ROOT.test(text), opensAs: 'urls', read: readSitemap },
  { matches: ({ text }) => MARKUP.test(text) && HTML_ELEMENT.test(text), opensAs: 'robots', read: 'html' },
  // A sitemap's root may lie past a long comment.
  { matches: ({ text }) => MARKUP.test(text), opensAs: 'robots', read: readSitemap },
  { matches: ({ text }) => JSON_START.test(text), opensAs: 'urls', read: 'json' },
  // A robots.txt with stray lines above its records. Asked for its URLs, it gives those lines.
  { matches: ({ text }) => hasRobotsRecord(text), opensAs: 'robots', read: readTableOrList },
  { matches: ({ lines }) => isTree(lines), opensAs: 'urls', read: readTree },
  {
    matches: ({ lines }) => findRoot(lines) !== null,
    opensAs: 'urls',
    read: (text, job, { lines }) => readFind(text, findRoot(lines) ?? '', job),
  },
  { matches: ({ text }) => /^\s*(%PDF|\{\\rtf)/.test(text), opensAs: 'robots', read: 'binary' },
  {
    matches: ({ text }) => URL_OR_FILE.test(text.replace(ROBOTS_LINE, '')),
    opensAs: 'urls',
    read: readTableOrList,
  },
];

const ANY_OTHER_TEXT: Omit<Format, 'matches'> = { opensAs: 'robots', read: readTableOrList };

export function headOfText(text: string): Head {
  return { text, lines: text.split(/[\r\n]/).filter((line) => line.trim() !== '') };
}

/** Only tables, lists and JSON can be taken for a log or the other way round, so `readAs` bears on no other format. */
export function formatOf(head: Head, readAs?: ReadAs): Omit<Format, 'matches'> {
  const format =
    FORMATS.find((own) => !(own === LOG && readAs === 'list') && own.matches(head)) ?? ANY_OTHER_TEXT;
  return readAs === 'log' && (format.read === readTableOrList || format.read === 'json') ? LOG : format;
}
