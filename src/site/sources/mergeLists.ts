import type { IndexPaths } from '../siteIndex.ts';
import { compareStretches } from '../tree/treeOrder.ts';
import type { PlacedList } from './mergeColumns.ts';
import type { Source, UrlList } from './source.ts';

export interface SourcedList {
  readonly source: Source;
  readonly list: UrlList;
  /** The list's own or, for bare paths, the site's. */
  readonly origin: string;
}

/** As `IndexPaths`, with the text still in pieces, each of one or more whole paths. They are to be joined by LF. */
export interface MergedPaths extends Omit<IndexPaths, 'text'> {
  readonly pieces: Iterable<string>;
}

export interface Merged {
  readonly paths: MergedPaths;
  readonly placed: readonly PlacedList[];
  /** For each list, how many of its paths no earlier list has. */
  readonly firsts: Uint32Array;
}

/** A line for each path of the lists, repeats included, numbered through. */
interface Lines {
  readonly texts: readonly string[];
  /** Where each line ends in the text of its list. */
  readonly ends: Uint32Array;
  readonly listOfLine: Uint32Array;
  /** Each list's first line, and where one more list would start. */
  readonly firstLines: readonly number[];
}

function linesOf(lists: readonly SourcedList[]): Lines {
  const count = lists.reduce((total, { list }) => total + list.count, 0);
  const ends = new Uint32Array(count);
  const listOfLine = new Uint32Array(count);
  const firstLines = [0];
  lists.forEach(({ list }, at) => {
    const [first, next] = [firstLines[at]!, firstLines[at]! + list.count];
    for (let line = first, end = -1; line < next - 1; line++)
      ends[line] = end = list.paths.indexOf('\n', end + 1);
    ends[next - 1] = list.paths.length;
    listOfLine.fill(at, first, next);
    firstLines.push(next);
  });
  return { texts: lists.map(({ list }) => list.paths), ends, listOfLine, firstLines };
}

function startOf({ ends, listOfLine }: Lines, line: number): number {
  return line > 0 && listOfLine[line - 1] === listOfLine[line] ? ends[line - 1]! + 1 : 0;
}

/** A sitemap, a crawl and a log mostly give the same paths, and the index keeps only the first of each. */
function* runsWithoutRepeats(lines: Lines, isRepeat: Uint8Array): Generator<string> {
  const { texts, ends, listOfLine } = lines;
  for (
    let first = isRepeat.indexOf(0), last = first;
    first >= 0;
    last = first = isRepeat.indexOf(0, last + 1)
  ) {
    while (isRepeat[last + 1] === 0 && listOfLine[last + 1] === listOfLine[first]) last++;
    yield texts[listOfLine[first]!]!.slice(startOf(lines, first), ends[last]);
  }
}

/** An archive may hold a log beside other lists, whose URLs then have no hits, or have other facts too. */
export function isListedIn({ format }: Source, { columns }: UrlList, row: number): boolean {
  const { hits, inSitemap, clicks, status } = columns;
  if (format === 'log') return false;
  return !hits?.values[row] || [inSitemap, clicks, status].some((column) => column?.values[row]);
}

/** Merges the paths of lists, none of them empty, into tree order. */
export function mergeLists(lists: readonly SourcedList[]): Merged {
  const all = linesOf(lists);
  const { texts, ends: lineEnds, listOfLine, firstLines } = all;
  const count = lineEnds.length;
  const compare = (a: number, b: number): number =>
    compareStretches(
      texts[listOfLine[a]!]!,
      startOf(all, a),
      lineEnds[a]!,
      texts[listOfLine[b]!]!,
      startOf(all, b),
      lineEnds[b]!,
    );
  // A plain array's sort finds runs that are already in order, so this is a merge. It is stable, too.
  const lines = Array.from({ length: count }, (_, line) => line).sort(compare);

  const isPage = new Uint8Array(count);
  const isListed = new Uint8Array(count);
  const isRepeat = new Uint8Array(count);
  const entryOfLine = new Uint32Array(count);
  const firsts = new Uint32Array(lists.length);
  let entry = -1;
  for (let at = 0; at < count; at++) {
    const line = lines[at]!;
    const listNumber = listOfLine[line]!;
    if (at > 0 && listOfLine[lines[at - 1]!] !== listNumber && compare(lines[at - 1]!, line) === 0) {
      isRepeat[line] = 1;
    } else {
      entry++;
      firsts[listNumber]!++;
    }
    entryOfLine[line] = entry;
    const { source, list } = lists[listNumber]!;
    if (list.kind === 'page') isPage[entry] = 1;
    if (isListedIn(source, list, line - firstLines[listNumber]!)) isListed[entry] = 1;
  }

  const size = entry + 1;
  const starts = new Uint32Array(size);
  const ends = new Uint32Array(size);
  let length = 0;
  const origins = lists.map(({ origin }, at) => {
    for (let line = firstLines[at]!; line < firstLines[at + 1]!; line++) {
      if (isRepeat[line]) continue;
      starts[entryOfLine[line]!] = length;
      length += lineEnds[line]! - startOf(all, line) + 1;
      ends[entryOfLine[line]!] = length - 1;
    }
    return { origin, textEnd: length };
  });
  const paths = {
    pieces: runsWithoutRepeats(all, isRepeat),
    starts,
    ends,
    isPage: isPage.slice(0, size),
    isListed: isListed.slice(0, size),
    origins,
  };
  const placed = lists.map((sourced, at) => {
    return { ...sourced, entries: entryOfLine.subarray(firstLines[at], firstLines[at + 1]) };
  });
  return { paths, placed, firsts };
}
