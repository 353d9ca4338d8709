import { isAddress } from './address.ts';
import { isClicksHeading, parseClicks } from './clicks.ts';
import type { Columns } from './job.ts';

/** Columns further right are not looked at. */
export const MAX_COLUMNS = 1024;

/** A workbook's numbers stay numbers, so that 1.234 is not taken for a thousand. */
export type Cell = string | number;

export interface Row {
  readonly cells: readonly Cell[];
  readonly line: number;
}

export interface Layout extends Columns {
  readonly header: Row | null;
  /** The rows above this line are titles or the header. */
  readonly firstLine: number;
}

export function textAt(row: Row | null | undefined, column: number): string {
  return String(row?.cells[column] ?? '').trim();
}

export function filledCells(row: Row): number {
  return row.cells.filter((cell) => String(cell).trim() !== '').length;
}

export function widthOf(rows: readonly Row[]): number {
  return Math.min(MAX_COLUMNS, Math.max(0, ...rows.map((row) => row.cells.length)));
}

function isNumber(cell: Cell | undefined): boolean {
  return cell !== undefined && /\d/.test(String(cell)) && parseClicks(cell) !== null;
}

/**
 * The leftmost column that holds mostly URLs. With none, `mayGuess` settles for the column that has the most:
 * right for a lone table, wrong for an export's list of queries with a URL among them.
 */
function findUrlColumn(rows: readonly Row[], mayGuess: boolean): number {
  const width = widthOf(rows);
  const untitled = width > 1 ? rows.filter((row) => filledCells(row) > 1) : rows;
  const tallies = Array.from({ length: width }, (_, column) => {
    const urls = rows.filter((row) => isAddress(textAt(row, column))).length;
    const others = untitled.map((row) => textAt(row, column)).filter((text) => text && !isAddress(text));
    // One of the others is the heading.
    return { urls, isMostlyUrls: urls >= others.length - 1 };
  });
  const most = Math.max(1, ...tallies.map(({ urls }) => urls));
  const fitting = tallies.findIndex(({ urls, isMostlyUrls }) => isMostlyUrls && 2 * urls >= most);
  return fitting < 0 && mayGuess ? tallies.findIndex(({ urls }) => urls === most) : fitting;
}

/** Of the rows above the URLs, the fullest one that holds no number. */
function findHeader(above: readonly Row[]): Row | null {
  const wordy = above.filter((row) => !row.cells.some(isNumber));
  const candidates = wordy.length > 0 ? wordy : above.slice(0, 1);
  const most = Math.max(...candidates.map(filledCells));
  return candidates.findLast((row) => filledCells(row) === most) ?? null;
}

function findClicksColumn(header: Row | null, body: readonly Row[], url: number): number | null {
  const holdsNumbers = (column: number): boolean => body.some((row) => isNumber(row.cells[column]));
  const named =
    header?.cells.findIndex((cell, at) => isClicksHeading(String(cell)) && holdsNumbers(at)) ?? -1;
  if (named >= 0) return named;
  // In any language, Search Console writes page, clicks, impressions, a percentage and position.
  const isSearchConsole =
    url === 0 && header?.cells.length === 5 && textAt(body[0], 3).includes('%') && [1, 2].every(holdsNumbers);
  return isSearchConsole ? 1 : null;
}

/** Finds the header and the columns from a table's first rows, none of them empty. Null with no URL column. */
export function findLayout(rows: readonly Row[], mayGuess: boolean): Layout | null {
  const url = findUrlColumn(rows, mayGuess);
  if (url < 0) return null;
  const withUrl = rows.filter((row) => isAddress(textAt(row, url)));
  const [first, second] = withUrl;
  if (!first) return null;

  // A title may name the site. It is told from the data by a fuller row of headings below it.
  const between = rows.filter(({ line }) => line > first.line && second && line < second.line);
  const below = findHeader(between);
  const isTitle = below && !below.cells.some(isNumber) && filledCells(below) > filledCells(first);
  const header = isTitle ? below : findHeader(rows.filter(({ line }) => line < first.line));
  const firstLine = (header?.line ?? 0) + 1;
  const body = withUrl.filter(({ line }) => line >= firstLine);
  return { url, clicks: findClicksColumn(header, body, url), header, firstLine };
}
