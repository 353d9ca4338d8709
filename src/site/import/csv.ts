// oxlint-disable-next-line typescript/triple-slash-reference -- an ambient declaration cannot be imported
/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse/papaparse.min.js';
import { isAddress } from '../../robots/typed/address.ts';
import { ImportError } from './importError.ts';
import type { Job } from './job.ts';
import { TableReader } from './table.ts';
import { countLineFeeds, MAX_LINE_LENGTH, type Text } from './text.ts';

/** Of two that fit equally well the first wins: a file with semicolons often has decimal commas. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SEP_LINE = /^"?sep=(.)"?[\t ,;]*\n/i;

function parserFor(delimiter: string): InstanceType<typeof Papa.Parser> {
  return new Papa.Parser({ delimiter, newline: '\n' });
}

function commonest(values: readonly number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  let best = { value: 0, count: 0 };
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best.count) best = { value, count };
  }
  return best;
}

/** How a URL goes on after a comma or semicolon of its own. */
function isUrlTail(cell: string): boolean {
  return !isAddress(cell) && !/[\s"]/.test(cell) && (cell.includes('=') || /(\.[a-z]{2,5}|\/)$/i.test(cell));
}

/** With no header, `/a,1` could be one URL. It is, unless every row is split alike and none reads on as a URL. */
function isHeaderlessTable(rows: readonly string[][], delimiter: string): boolean {
  if (delimiter === '\t' || !rows.some(([first = '']) => isAddress(first))) return true;
  return (
    rows.length > 1 &&
    rows.every((cells) => cells.length === rows[0]?.length && !isUrlTail(cells.at(-1) ?? '')) &&
    !rows.every(([first = '']) => first.includes('='))
  );
}

/** How well a delimiter explains the start of a file; 0 when it does not. */
function scoreOf(head: string, delimiter: string): number {
  const { data, errors } = parserFor(delimiter).parse(head, 0, false);
  const rows = data.filter(
    (cells) => cells.some((cell) => cell.trim() !== '') && !cells[0]?.startsWith('# '),
  );
  const withUrl = rows.filter((cells) => cells.some(isAddress));
  const { value: width, count } = commonest(
    (withUrl.length > 0 ? withUrl : rows).map(({ length }) => length),
  );
  if (width < 2) return 0;
  if (withUrl.length === 0) return count > 1 ? count / rows.length : 0;

  const firstFull = rows.findIndex((cells) => cells.length === width && cells.some(isAddress));
  const headers = rows
    .slice(0, firstFull)
    .filter((cells) => cells.length > 1 && !cells.some((cell) => isAddress(cell) || cell.includes('://')));
  // A closing quote that no delimiter follows speaks for another one.
  const isMisquoted = errors.some(({ code }) => code === 'InvalidQuotes');
  const share = count / withUrl.length / (isMisquoted ? 10 : 1);
  if (headers.some(({ length }) => length === width)) return 3 + share;
  if (headers.length > 0) return 2 + share;
  return isHeaderlessTable(withUrl, delimiter) ? 1 + share : 0;
}

/** The delimiter of a table, from its start. Null for a plain list. */
export function findDelimiter(head: string): string | null {
  const stated = SEP_LINE.exec(head)?.[1];
  if (stated) return stated;
  const scores = DELIMITERS.map((delimiter) => scoreOf(head, delimiter));
  const best = Math.max(...scores);
  return best > 0 ? (DELIMITERS[scores.indexOf(best)] ?? null) : null;
}

type VisitRow = (cells: string[], line: number, isCutOff: boolean) => void;

export async function forEachRow(text: Text, delimiter: string, visit: VisitRow): Promise<void> {
  const parser = parserFor(delimiter);
  let line = 1;
  let rest = '';

  function parse(input: string, isLast: boolean): void {
    const { data, errors, meta } = parser.parse(input, 0, !isLast);
    const errorCodes = new Map(errors.map(({ row, code }) => [row, code]));
    const hasQuotes = input.includes('"');
    data.forEach((cells, index) => {
      const breaks = hasQuotes ? cells.reduce((sum, cell) => sum + countLineFeeds(cell), 0) : 0;
      // A stray quote swallows the rows below it, and their URLs would be lost without a word.
      const error = errorCodes.get(index);
      if (error && breaks > 1) throw new ImportError({ id: 'open-quote', line });
      if (line > 1 || !/^sep=/i.test(cells[0] ?? '')) visit(cells, line, error === 'MissingQuotes');
      line += 1 + breaks;
    });
    rest = input.slice(meta.cursor);
  }

  let unfinishedLength = 0;
  for await (const piece of text) {
    rest += piece;
    // An unfinished row is parsed again from its start, so a long one waits until it has doubled.
    if (rest.length < 2 * unfinishedLength && rest.length <= MAX_LINE_LENGTH) continue;
    parse(rest, false);
    unfinishedLength = rest.length;
    if (rest.length > MAX_LINE_LENGTH) {
      throw new ImportError({ id: rest.includes('\n') ? 'open-quote' : 'long-line', line });
    }
  }
  parse(rest, true);
}

export async function readCsv(text: Text, delimiter: string, job: Job): Promise<void> {
  const table = new TableReader(job, { isText: true, isAlone: job.urls.file === undefined });
  await forEachRow(text, delimiter, (cells, line, isCutOff) => {
    if (isCutOff) job.urls.skip('cut-off', line, cells.join(delimiter));
    else table.push({ cells, line });
  });
  table.end();
}
