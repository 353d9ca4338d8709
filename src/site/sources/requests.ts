import { boundOf, type Numbers, numbersUpTo } from './numbers.ts';

/** The numbers that a row of a `RequestTable` holds. */
export const REQUEST_FIELDS = ['url', 'crawler', 'day', 'status', 'identity', 'count', 'bytes'] as const;

/** A row's `day` is a UTC day counted from 1970, or this where the log gives none. */
export const NO_DAY = 0;
/** The first day of 2100. */
export const LAST_DAY = 47_482;

/** A row's `status` is a place in this list. `refused` is 401, 403 and 429, which `4xx` leaves out. */
export const STATUS_CLASSES = ['unknown', '1xx', '2xx', '3xx', '4xx', '5xx', 'refused'] as const;

export type StatusClass = (typeof STATUS_CLASSES)[number];

export function statusClassOf(status: number): number {
  if (status === 401 || status === 403 || status === 429) return STATUS_CLASSES.indexOf('refused');
  return status >= 100 && status < 600 ? Math.floor(status / 100) : 0;
}

/** A row's `identity`: not checked, from its operator's addresses, from others, or from behind a proxy. */
export const [CLAIMED, VERIFIED, FORGED, HIDDEN] = [0, 1, 2, 3];

/** What a log does not tell. `date-order` is whether 01/02 is in January; `address`, the visitors' own. With `peoples-urls`, not all of those were kept. */
export const LOG_GAPS = [
  'user-agent',
  'time',
  'date-order',
  'status',
  'bytes',
  'address',
  'peoples-urls',
] as const;

export type LogGap = (typeof LOG_GAPS)[number];

type RequestField = (typeof REQUEST_FIELDS)[number];

/**
 * Crawlers' requests by URL, crawler, day and class of status, with a row only where there were some. Each field is an array
 * with a value for each row. `url` is a position among the URLs that the table goes with, and `crawler` one in
 * `crawlers`.
 */
export type RequestTable<Values extends ArrayLike<number> = ArrayLike<number>> = {
  readonly crawlers: readonly string[];
} & { readonly [Field in RequestField]: Values };

export function requestTableOf<Values extends ArrayLike<number>>(
  crawlers: readonly string[],
  valuesOf: (field: RequestField) => Values,
): RequestTable<Values> {
  const fields = Object.fromEntries(REQUEST_FIELDS.map((field) => [field, valuesOf(field)]));
  return { crawlers, ...(fields as Record<RequestField, Values>) };
}

/** The numbers of the rows that pass a test. */
export function rowsWhere({ url }: RequestTable, test: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(url.length);
  let count = 0;
  for (let row = 0; row < url.length; row++) if (test(row)) rows[count++] = row;
  return rows.subarray(0, count);
}

/** Some rows of a table. `urls` has a value for each of them, and is for when the URLs have moved. */
export function pickRequests(table: RequestTable, rows: Uint32Array, urls?: Numbers): RequestTable {
  return requestTableOf(table.crawlers, (field) => {
    if (field === 'url' && urls) return urls;
    const values = table[field];
    const picked = numbersUpTo(boundOf(values), rows.length);
    for (let at = 0; at < rows.length; at++) picked[at] = values[rows[at]!]!;
    return picked;
  });
}
