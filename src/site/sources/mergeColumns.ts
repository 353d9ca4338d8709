import { COLUMN_NAMES, COLUMNS, type Column, type ColumnName, ONLY_MISSING } from './columns.ts';
import type { Numbers } from './numbers.ts';
import { boundOf, largestOf, numbersUpTo } from './numbers.ts';
import { type RequestTable, requestTableOf } from './requests.ts';
import { dateOf, isDated, type Source, type SourceLabel, type UrlList } from './source.ts';

/** A list whose URLs have their places in the site's index. */
export interface PlacedList {
  readonly source: Source;
  readonly list: UrlList;
  /** The list's own or, for bare paths, the site's. */
  readonly origin: string;
  /** The entry of each of its paths. */
  readonly entries: Uint32Array;
}

/** For each entry, the source that a `newest` column was taken from: `n` stands for `sources[n - 1]`. */
interface Winners {
  readonly numbers: Numbers;
  readonly sources: readonly SourceLabel[];
}

/** A value for each entry of the index. */
export interface MergedColumn extends Column<Numbers> {
  readonly winners?: Winners;
}

export type MergedColumns = { [Name in ColumnName]?: MergedColumn };

/** No value of the merged column is larger, whatever its rule. */
function columnBound(name: ColumnName, lists: readonly PlacedList[]): number {
  return lists.reduce((sum, { list }) => {
    const column = list.columns[name];
    return sum + (column?.texts?.length ?? largestOf(column?.values));
  }, 0);
}

function combine(name: ColumnName, lists: readonly PlacedList[], size: number): MergedColumn {
  const values = numbersUpTo(columnBound(name, lists), size);
  const isSum = COLUMNS[name].merge === 'sum';
  for (const { list, entries } of lists) {
    list.columns[name]?.values.forEach((value, row) => {
      const entry = entries[row]!;
      values[entry] = isSum ? values[entry]! + value : Math.max(values[entry]!, value);
    });
  }
  return { values };
}

/** Whether an entry is a list's own URL. `http://` may redirect where `https://` does not, and they share an entry. */
type Owns = (origin: string, entry: number) => boolean;

/** An entry stands for the URL of the first list that has it. */
function ownersIn(lists: readonly PlacedList[], size: number): Owns {
  const origins = [...new Set(lists.map(({ origin }) => origin))];
  if (origins.length < 2) return () => true;
  const owners = numbersUpTo(origins.length, size);
  for (const { origin, entries } of lists.toReversed()) {
    const owner = origins.indexOf(origin);
    for (const entry of entries) owners[entry] = owner;
  }
  return (origin, entry) => origins[owners[entry]!] === origin;
}

function findWinners(
  name: ColumnName,
  oldestFirst: readonly PlacedList[],
  size: number,
  owns: Owns,
): Winners {
  const isAnswer = name === 'status' || name === 'markup';
  const numbers = numbersUpTo(oldestFirst.length, size);
  oldestFirst.forEach(({ list, origin, entries }, at) => {
    list.columns[name]?.values.forEach((value, row) => {
      if (value !== 0 && (!isAnswer || owns(origin, entries[row]!))) numbers[entries[row]!] = at + 1;
    });
  });
  // Labels, since the sources themselves would keep all their lists alive.
  const sources = oldestFirst.map(({ source }) => {
    return { id: source.id, name: source.name, format: source.format, date: dateOf(source) };
  });
  return { numbers, sources };
}

function takeFromWinners(
  name: ColumnName,
  oldestFirst: readonly PlacedList[],
  winners: Winners,
): MergedColumn {
  const values = numbersUpTo(columnBound(name, oldestFirst), winners.numbers.length);
  let textsBefore = 0;
  oldestFirst.forEach(({ list, entries }, at) => {
    const column = list.columns[name];
    column?.values.forEach((value, row) => {
      const entry = entries[row]!;
      if (value !== 0 && winners.numbers[entry] === at + 1) values[entry] = textsBefore + value;
    });
    textsBefore += column?.texts?.length ?? 0;
  });
  if (COLUMNS[name].type === 'number') return { values, winners };
  return { values, winners, texts: oldestFirst.flatMap(({ list }) => list.columns[name]?.texts ?? []) };
}

/** Gives a status to the URLs that every log shows as missing. A log's 200 says nothing of a noindex, so gives none. */
function withLoggedErrors(lists: readonly PlacedList[], size: number): readonly PlacedList[] {
  if (!lists.some(({ list }) => list.columns.served)) return lists;
  const served = combine('served', lists, size).values;
  return lists.map((placed) => {
    const { list, entries } = placed;
    const isMissing = (own: number, row: number): boolean =>
      own > 0 && served[entries[row]!] === ONLY_MISSING;
    const own = list.columns.served?.values;
    if (!own?.some(isMissing)) return placed;
    const values = own.map((value, row) =>
      isMissing(value, row) ? 404 : (list.columns.status?.values[row] ?? 0),
    );
    return { ...placed, list: { ...list, columns: { ...list.columns, status: { values } } } };
  });
}

/** Each column that some list has, merged by its own rule. */
export function mergeColumns(placed: readonly PlacedList[], size: number): MergedColumns {
  const lists = withLoggedErrors(placed, size);
  // The sort is stable, so of two sources with one date the later wins.
  const oldestFirst = lists.toSorted(
    ({ source: a }, { source: b }) =>
      Number(isDated(a)) - Number(isDated(b)) || (dateOf(a) ?? 0) - (dateOf(b) ?? 0),
  );
  const owns = ownersIn(lists, size);
  const merged: MergedColumns = {};
  for (const name of COLUMN_NAMES) {
    if (!lists.some(({ list }) => list.columns[name])) continue;
    const { merge, follows } = COLUMNS[name];
    const leader = (follows ?? name) as ColumnName;
    merged[name] =
      merge === 'newest'
        ? takeFromWinners(
            name,
            oldestFirst,
            merged[leader]?.winners ?? findWinners(leader, oldestFirst, size, owns),
          )
        : combine(name, lists, size);
  }
  return merged;
}

/** The lists' requests end to end, with entries for URLs. Null when no list has any. */
export function mergeRequests(lists: readonly PlacedList[], size: number): RequestTable<Numbers> | null {
  const parts = lists.flatMap(({ list, entries }) =>
    list.requests ? [{ table: list.requests, entries }] : [],
  );
  if (parts.length === 0) return null;
  const crawlers = [...new Set(parts.flatMap(({ table }) => table.crawlers))];
  const crawlerNumbers = new Map(crawlers.map((crawler, at) => [crawler, at]));
  const length = parts.reduce((sum, { table }) => sum + table.url.length, 0);

  return requestTableOf(crawlers, (field) => {
    const largest = parts.reduce((most, { table }) => Math.max(most, boundOf(table[field])), 0);
    const values = numbersUpTo(
      field === 'url' ? size : field === 'crawler' ? crawlers.length : largest,
      length,
    );
    let at = 0;
    for (const { table, entries } of parts) {
      const own = table[field];
      const renumbered =
        field === 'url'
          ? entries
          : field === 'crawler' && table.crawlers.map((name) => crawlerNumbers.get(name)!);
      if (renumbered) for (let row = 0; row < own.length; row++) values[at + row] = renumbered[own[row]!]!;
      else values.set(own, at);
      at += own.length;
    }
    return values;
  });
}
