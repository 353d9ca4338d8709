import { LineReader, type Reading } from '../logs/lineReader.ts';
import { NO_SLOT, roleOf } from '../logs/namedFields.ts';
import { isErrorLine } from '../logs/textLine.ts';
import { firstSpreadRecord, RecordSplitter } from './jsonRecords.ts';

/** How a log is cut into requests. */
export type LogLayout =
  | { readonly kind: 'lines' }
  | { readonly kind: 'json'; readonly from: number }
  | { readonly kind: 'table'; readonly delimiter: string; readonly headings: readonly string[] };

const LINES_TRIED = 200;
const ROWS_TRIED = 30;
const MOST_COLUMNS = 500;
const DELIMITERS = [',', ';', '\t', '|'];
/** What servers and containers write when they start can outnumber a quiet site's first requests. */
const ENOUGH_REQUESTS = 5;

/** A browser's or a bot's, and not merely spelt like `curl/8`, as a case number such as `EXP-100/2026` is. */
const REAL_HEADER = /^Mozilla\/\d|(?:bot|crawler|spider)[\w-]*\/v?\d|^[a-z][\w.-]*\/v?\d{1,3}\.\d/i;
/** A crawl's export may have an address, a time, a status and even a header, all the crawling tool's. */
const HEADING_OF_A_CRAWL = /canonic|indexa|meta |crawl depth/i;

/** Other files have URLs too, with statuses and dates. A log says who asked, or how, and more besides. */
function isLogged(reading: Reading, isTable = false): boolean {
  if (reading === null || reading === 'passed' || reading.url === null) return false;
  const { header, address, time, status, plan } = reading;
  const details = [address !== '', time !== '', status >= 100].filter(Boolean).length;
  if (REAL_HEADER.test(header.slice(0, 500)) || details === 3) return true;
  return (
    plan.method !== NO_SLOT && (isTable ? address !== '' || details === 2 : details > 0 || header !== '')
  );
}

function areRequests(areLogged: readonly boolean[]): boolean {
  const logged = areLogged.filter(Boolean).length;
  return logged >= ENOUGH_REQUESTS || (logged > 0 && 3 * logged >= areLogged.length);
}

/** Enough of CSV to recognise a table. A real parser reads it. */
function cellsOf(line: string, delimiter: string): string[] {
  const cells = [''];
  line.split('"').forEach((part, at, parts) => {
    const isEscapedQuote = part === '' && at > 0 && at < parts.length - 1;
    const [first = '', ...others] = at % 2 === 1 ? [part] : isEscapedQuote ? ['"'] : part.split(delimiter);
    cells[cells.length - 1] += first;
    for (const other of others) cells.push(other);
  });
  return cells;
}

/** `isSaid` is set when the user says that this is a log, and any row with a URL will then do. */
function tableLayout(lines: readonly string[], isSaid: boolean): LogLayout | null {
  const isNamed = (cell: string): boolean =>
    cell.length < 60 && (roleOf(cell) ?? 'other-party') !== 'other-party';
  for (const delimiter of DELIMITERS) {
    const rows = lines.map((line) => cellsOf(line, delimiter)).filter(({ length }) => length > 1);
    const headingsAt = rows.findIndex((cells) => cells.filter(isNamed).length >= (isSaid ? 1 : 2));
    const headings = (rows[headingsAt] ?? []).map((heading) => heading.trim());
    if (!isSaid && headings.some((heading) => HEADING_OF_A_CRAWL.test(heading))) continue;
    const body = rows.slice(headingsAt + 1);
    const width = body.reduce((most, { length }) => Math.min(MOST_COLUMNS, Math.max(most, length)), 0);
    const all = Array.from({ length: width }, (_, at) => headings[at] ?? '');
    const reader = new LineReader(all);
    const isRequest = (reading: Reading): boolean => (isSaid ? reading !== null : isLogged(reading, true));
    if (areRequests(body.map((cells) => isRequest(reader.readRow(cells)))))
      return { kind: 'table', delimiter, headings: all };
  }
  return null;
}

function jsonLayout(text: string, isSaid: boolean): LogLayout | null {
  const from = firstSpreadRecord(text);
  if (from < 0) return null;
  const records: string[] = [];
  new RecordSplitter().push(text.slice(from, from + 100_000), (record) => records.push(record));
  const reader = new LineReader();
  const areLogged = records.slice(0, LINES_TRIED).map((record) => isLogged(reader.readRecord(record)));
  return isSaid || areRequests(areLogged) ? { kind: 'json', from } : null;
}

/** From the start of a file. Null if it is no access log, unless the user says that it is one. */
export function logLayoutOf(text: string, allLines: readonly string[], isSaid = false): LogLayout | null {
  const lines = allLines.slice(0, LINES_TRIED).filter((line) => !isErrorLine(line));
  const reader = new LineReader();
  const areLogged = lines.flatMap((line) => {
    const reading = reader.readRecord(line);
    return reading === 'passed' && !line.startsWith('#') ? [] : [isLogged(reading)];
  });
  if (reader.hasHeadings) return isErrorLog(lines) ? null : { kind: 'lines' };
  const asLines: LogLayout | null = areRequests(areLogged) ? { kind: 'lines' } : null;
  if (/^\s*[[{]\s*[{"]/.test(text)) return jsonLayout(text, isSaid) ?? asLines;
  const rows = lines.slice(0, ROWS_TRIED).map((line) => line.slice(0, 10_000));
  return tableLayout(rows, false) ?? asLines ?? (isSaid ? tableLayout(rows, true) : null);
}

/** Caddy writes its errors as JSON, and only the error log of IIS has a field for a reason. */
const OTHER_ERROR_LINE = /^\{"level":"(?:error|warn)"|^#Fields:.* s-reason\b/;

export function isErrorLog(allLines: readonly string[]): boolean {
  const lines = allLines.slice(0, LINES_TRIED);
  const errors = lines.filter((line) => isErrorLine(line) || OTHER_ERROR_LINE.test(line));
  return (
    errors.some((line) => line.startsWith('#')) || (errors.length > 0 && 3 * errors.length >= lines.length)
  );
}
