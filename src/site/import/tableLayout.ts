import { isAddress } from '../../robots/typed/address.ts';
import { CASE_NUMBER } from '../../robots/typed/entries.ts';
import { isClicksHeading, parseClicks } from './clicks.ts';
import { isReferenceHeading, plainHeading, urlHeadingRank } from './headings.ts';
import type { Columns } from './job.ts';

/** Columns further right are not looked at. */
export const MAX_COLUMNS = 1024;
const MAX_URL_COLUMNS = 32;

/** A workbook's numbers stay numbers, so that 1.234 is not taken for a thousand. */
export type Cell = string | number;

export interface TableRow {
  readonly cells: readonly Cell[];
  readonly line: number;
}

export interface Layout extends Columns {
  readonly header: TableRow | null;
  /** The rows above this line are titles or the header. */
  readonly firstLine: number;
  /** Whether the URL column is surely what each row is about, and not one end of a link. */
  readonly isOwnUrl: boolean;
}

export function textAt(row: TableRow | null | undefined, column: number): string {
  return String(row?.cells[column] ?? '').trim();
}

export function filledCells(row: TableRow): number {
  return row.cells.filter((cell) => String(cell).trim() !== '').length;
}

export function widthOf(rows: readonly TableRow[]): number {
  return Math.min(MAX_COLUMNS, Math.max(0, ...rows.map((row) => row.cells.length)));
}

function isNumber(cell: Cell | undefined): boolean {
  return cell !== undefined && /\d/.test(String(cell)) && parseClicks(cell) !== null;
}

/**
 * The columns that hold mostly URLs, the fuller ones first and then from the left. With none, `mayGuess` settles for
 * the column that has the most: right for a lone table, wrong for an export's list of queries with a URL among them.
 */
function findUrlColumns(rows: readonly TableRow[], mayGuess: boolean): number[] {
  const width = widthOf(rows);
  const untitled = width > 1 ? rows.filter((row) => filledCells(row) > 1) : rows;
  const tallies = Array.from({ length: width }, (_, column) => {
    const urls = rows.filter((row) => isAddress(textAt(row, column))).length;
    const others = untitled.map((row) => textAt(row, column)).filter((text) => text && !isAddress(text));
    // One of the others is the heading.
    return { column, urls, isMostlyUrls: urls > 0 && urls >= others.length - 1 };
  });
  const most = Math.max(1, ...tallies.map(({ urls }) => urls));
  const isSparse = ({ urls }: { urls: number }): number => Number(2 * urls < most);
  const fitting = tallies
    .filter(({ isMostlyUrls }) => isMostlyUrls)
    .sort((a, b) => isSparse(a) - isSparse(b));
  const isAnyFull = fitting.some((tally) => !isSparse(tally));
  const found = isAnyFull ? fitting : tallies.filter(({ urls }) => mayGuess && urls === most);
  return found.slice(0, MAX_URL_COLUMNS).map(({ column }) => column);
}

/** Of the rows above the URLs, the fullest one that holds no number. */
function findHeader(above: readonly TableRow[]): TableRow | null {
  const wordy = above.filter((row) => !row.cells.some(isNumber));
  const candidates = wordy.length > 0 ? wordy : above.slice(0, 1);
  const most = Math.max(...candidates.map(filledCells));
  return candidates.findLast((row) => filledCells(row) === most) ?? null;
}

function findClicksColumn(header: TableRow | null, body: readonly TableRow[], url: number): number | null {
  const holdsNumbers = (column: number): boolean => body.some((row) => isNumber(row.cells[column]));
  const named =
    header?.cells.findIndex((cell, at) => isClicksHeading(String(cell)) && holdsNumbers(at)) ?? -1;
  if (named >= 0) return named;
  // In any language, Search Console writes page, clicks, impressions, a percentage and position.
  const isSearchConsole =
    url === 0 && header?.cells.length === 5 && textAt(body[0], 3).includes('%') && [1, 2].every(holdsNumbers);
  return isSearchConsole ? 1 : null;
}

/** By its heading or, in rows pasted without one, by holding case numbers. */
export function findReferenceColumn(
  header: TableRow | null,
  body: readonly TableRow[],
  url: number,
): number | null {
  const isReference = (cell: Cell, at: number): boolean =>
    at !== url &&
    (header ? isReferenceHeading(plainHeading(String(cell))) : CASE_NUMBER.test(String(cell).trim()));
  const column = (header ?? body[0])?.cells.slice(0, MAX_COLUMNS).findIndex(isReference) ?? -1;
  return column < 0 ? null : column;
}

/** The header of a table whose URLs are in a given column. */
function headerAbove(rows: readonly TableRow[], url: number): TableRow | null {
  const [first, second] = rows.filter((row) => isAddress(textAt(row, url)));
  if (!first) return null;
  // A title may name the site. It is told from the data by a fuller row of headings below it.
  const between = rows.filter(({ line }) => line > first.line && second && line < second.line);
  const below = findHeader(between);
  const isTitle = below && !below.cells.some(isNumber) && filledCells(below) > filledCells(first);
  return isTitle ? below : findHeader(rows.filter(({ line }) => line < first.line));
}

/** Finds the header and the columns from a table's first rows, none of them empty. Null with no URL column. */
export function findLayout(rows: readonly TableRow[], mayGuess: boolean): Layout | null {
  const candidates = findUrlColumns(rows, mayGuess);
  // A column whose first cells are empty would take a row of data for its header, so the highest is the one.
  const headers = candidates.map((url) => headerAbove(rows, url));
  const [header = null] = headers.sort((a, b) => (a?.line ?? 0) - (b?.line ?? 0));
  const [best, rival] = candidates
    .map((url) => ({ url, rank: urlHeadingRank(plainHeading(textAt(header, url))) }))
    .sort((a, b) => b.rank - a.rank);
  if (!best || best.rank < 0) return null;

  const { url, rank } = best;
  const firstLine = (header?.line ?? 0) + 1;
  const body = rows.filter((row) => row.line >= firstLine && isAddress(textAt(row, url)));
  const isOwnUrl = rank === 2 || (rank === 1 && rival?.rank !== 1);
  return { url, clicks: findClicksColumn(header, body, url), header, firstLine, isOwnUrl };
}
