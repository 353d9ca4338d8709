import { type LetterCase, PathSearch } from './pathSearch.ts';
import {
  type ColumnName,
  factAt,
  type NumberColumn,
  type TextColumn,
  WEIGHTS,
  type Weight,
  type Weights,
} from './sources/columns.ts';
import type { MergedColumns } from './sources/mergeColumns.ts';
import type { Numbers } from './sources/numbers.ts';
import type { RequestTable } from './sources/requests.ts';
import type { SourceLabel } from './sources/source.ts';
import { compareStretches, firstFailing } from './tree/treeOrder.ts';

/** One value for each entry, in tree order. */
export interface IndexPaths {
  /** Holds every path; `starts` and `ends` say where. */
  readonly text: string;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
  /** 0 for an asset. */
  readonly isPage: Uint8Array;
  /** 0 for a URL that only logs have. */
  readonly isListed: Uint8Array;
  /** The origin of each stretch of `text`, in order. */
  readonly origins: readonly { readonly origin: string; readonly textEnd: number }[];
}

/** A site's distinct request paths in tree order. An entry is a position in that order. */
export class SiteIndex {
  readonly size: number;
  /** The weights that some source gives. */
  readonly knownWeights: readonly Weight[];
  /** Its `url` is an entry. Null when no source has requests by crawler. */
  readonly requests: RequestTable<Numbers> | null;
  readonly #paths: IndexPaths;
  readonly #columns: MergedColumns;
  readonly #search: PathSearch;

  constructor(paths: IndexPaths, columns: MergedColumns, requests: RequestTable<Numbers> | null) {
    this.#paths = paths;
    this.#columns = columns;
    this.#search = new PathSearch(paths);
    this.size = paths.starts.length;
    this.knownWeights = WEIGHTS.filter((name) => columns[name]);
    this.requests = requests;
  }

  path(entry: number): string {
    const { text, starts, ends } = this.#paths;
    return text.slice(starts[entry], ends[entry]);
  }

  /** With the origin under which it was first imported; a bare path while the site has none. */
  url(entry: number): string {
    const { origins, starts } = this.#paths;
    const stretch = firstFailing(0, origins.length, (at) => origins[at]!.textEnd <= starts[entry]!);
    return origins[stretch]!.origin + this.path(entry);
  }

  pathLength(entry: number): number {
    return this.#paths.ends[entry]! - this.#paths.starts[entry]!;
  }

  /** A character of a path, or -1 past its end. */
  codeAt(entry: number, offset: number): number {
    const { text, starts, ends } = this.#paths;
    const at = starts[entry]! + offset;
    return at < ends[entry]! ? text.charCodeAt(at) : -1;
  }

  isAsset(entry: number): boolean {
    return this.#paths.isPage[entry] === 0;
  }

  /** Whether a source other than a log has it. */
  isListed(entry: number): boolean {
    return this.#paths.isListed[entry] === 1;
  }

  /** Whether any source gives this column. */
  has(name: ColumnName): boolean {
    return this.#columns[name] !== undefined;
  }

  /** 0 when nothing is known. */
  number(name: NumberColumn, entry: number): number {
    return this.#columns[name]?.values[entry] ?? 0;
  }

  /** Empty when nothing is known. */
  text(name: TextColumn, entry: number): string {
    const column = this.#columns[name];
    return column ? String(factAt(column, entry)) : '';
  }

  /** Where an entry's value came from, in a column whose newest source wins. */
  sourceOf(name: ColumnName, entry: number): SourceLabel | null {
    const winners = this.#columns[name]?.winners;
    return winners?.sources[winners.numbers[entry]! - 1] ?? null;
  }

  /** The clicks and hits of one entry, or in all of those from `from` up to `to`. */
  weights(from: number, to = from + 1): Weights {
    const sumOf = (name: Weight): number => {
      const { values } = this.#columns[name]!;
      let sum = 0;
      for (let entry = from; entry < to; entry++) sum += values[entry]!;
      return sum;
    };
    return Object.fromEntries(this.knownWeights.map((name) => [name, sumOf(name)]));
  }

  /** Negative when entry `a` matters more than `b`: by clicks, and between equals by hits. */
  compareWeights(a: number, b: number): number {
    for (const name of this.knownWeights) {
      const difference = this.number(name, b) - this.number(name, a);
      if (difference !== 0) return difference;
    }
    return 0;
  }

  /** The entry of a path or, if there is none, of the first path after it. */
  lowerBound(path: string): number {
    const { text, starts, ends } = this.#paths;
    const isBefore = (at: number): boolean =>
      compareStretches(text, starts[at]!, ends[at]!, path, 0, path.length) < 0;
    return firstFailing(0, this.size, isBefore);
  }

  /** -1 for a path that the site lacks. */
  indexOf(path: string): number {
    const entry = this.lowerBound(path);
    return entry < this.size && this.path(entry) === path ? entry : -1;
  }

  /** Where the run of paths from `from` that start with a prefix ends. */
  prefixEnd(prefix: string, from: number): number {
    return firstFailing(from, this.size, (at) => this.path(at).startsWith(prefix));
  }

  /** A quick test that passes every entry whose path holds some text, and few others. */
  mayHold(literal: string, letterCase: LetterCase = 'exact'): (entry: number) => boolean {
    return this.#search.mayHold(literal, letterCase);
  }

  /** The paths that start with a prefix, in order. It costs a binary search, not a scan. */
  *withPrefix(prefix: string): Generator<string> {
    const from = this.lowerBound(prefix);
    const to = this.prefixEnd(prefix, from);
    for (let entry = from; entry < to; entry++) yield this.path(entry);
  }
}
