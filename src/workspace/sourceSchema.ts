import * as v from 'valibot';
import { COLUMN_NAMES, COLUMNS, type Column, type ColumnName, listColumns } from '../site/sources/columns.ts';
import { largestOf } from '../site/sources/numbers.ts';
import {
  LAST_DAY,
  LOG_GAPS,
  REQUEST_FIELDS,
  type RequestTable,
  STATUS_CLASSES,
} from '../site/sources/requests.ts';
import { CRAWL_ENDS, pathsOf, SKIP_REASONS, SOURCE_FORMATS, type UrlList } from '../site/sources/source.ts';
import { count, origin, strings } from './fields.ts';

/** Checked in place: `v.array` would copy a million values, and take a second over it. */
const counts = v.custom<number[]>(
  (values) => Array.isArray(values) && values.every((value) => Number.isInteger(value) && value >= 0),
);
/** Within the years that a `Date` can show. */
const time = v.pipe(count, v.maxValue(8.64e15));

const ListSchema = v.object({
  origin,
  kind: v.picklist(['page', 'asset']),
  count,
  paths: v.string(),
  columns: v.object(
    v.entriesFromList(COLUMN_NAMES, v.optional(v.object({ values: counts, texts: v.optional(strings) }))),
  ),
  isMentioned: v.optional(v.boolean()),
  requests: v.optional(v.object({ crawlers: strings, ...v.entriesFromList(REQUEST_FIELDS, counts) })),
});

const LogSchema = v.object({
  start: v.string(),
  size: count,
  id: v.optional(v.string()),
  lines: v.optional(count),
  marks: v.optional(v.string()),
  holds: v.optional(strings),
});

export const SourceSchema = v.object({
  id: v.string(),
  name: v.string(),
  format: v.picklist(SOURCE_FORMATS),
  importedAt: v.nullable(time),
  observedAt: v.optional(time),
  lists: v.array(ListSchema),
  crawl: v.optional(
    v.object({
      ...v.entriesFromList(['followsLinks', 'includeBlocked'], v.boolean()),
      ...v.entriesFromList(['maxPages', 'waiting', 'failed'], count),
      end: v.picklist(CRAWL_ENDS),
    }),
  ),
  logs: v.optional(v.array(LogSchema)),
  sharedRequests: v.optional(v.array(v.object({ crawler: count, logs: strings, lines: count }))),
  logGaps: v.optional(v.array(v.picklist(LOG_GAPS))),
  children: strings,
  duplicates: v.object({ count, lines: v.array(count) }),
  skipped: v.array(
    v.object({
      reason: v.picklist(SKIP_REASONS),
      count,
      samples: v.array(v.object({ line: count, text: v.string(), file: v.optional(v.string()) })),
    }),
  ),
});

function hasSortedPaths(list: UrlList): boolean {
  let previous = '';
  let seen = 0;
  for (const path of pathsOf(list)) {
    if (!path.startsWith('/') || path <= previous) return false;
    previous = path;
    seen++;
  }
  return seen === list.count && !/[^\n!-~]|\n$/.test(list.paths);
}

function columnFits(name: ColumnName, { values, texts }: Column, urls: number): boolean {
  if (values.length !== urls) return false;
  return COLUMNS[name].type === 'text' ? !!texts && values.every((code) => code <= texts.length) : !texts;
}

function requestsFit(table: RequestTable, urls: number): boolean {
  return (
    REQUEST_FIELDS.every((field) => table[field].length === table.url.length) &&
    (table.url.length === 0 ||
      (largestOf(table.url) < urls &&
        largestOf(table.day) < LAST_DAY &&
        largestOf(table.status) < STATUS_CLASSES.length &&
        largestOf(table.crawler) < table.crawlers.length))
  );
}

/** The site index relies on this, so a list from outside is not taken on trust. */
export function isWellFormed(list: UrlList): boolean {
  return (
    hasSortedPaths(list) &&
    listColumns(list.columns).every(([name, column]) => columnFits(name, column, list.count)) &&
    (!list.requests || requestsFit(list.requests, list.count))
  );
}
