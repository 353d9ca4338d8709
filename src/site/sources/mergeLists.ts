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

export interface Merged {
  readonly paths: IndexPaths;
  readonly placed: readonly PlacedList[];
  /** For each list, how many of its paths no earlier list has. */
  readonly firsts: Uint32Array;
}

/** The lists end to end, a line for each path, repeats included. */
interface Joined {
  readonly text: string;
  readonly count: number;
  /** Where each line starts, and where one more would. */
  readonly starts: Uint32Array;
  readonly listOfLine: Uint32Array;
  readonly firstLines: readonly number[];
}

function joinLists(lists: readonly SourcedList[]): Joined {
  const text = lists.map(({ list }) => list.paths).join('\n');
  const count = lists.reduce((total, { list }) => total + list.count, 0);
  const starts = new Uint32Array(count + 1);
  for (let line = 1; line < count; line++) starts[line] = text.indexOf('\n', starts[line - 1]) + 1;
  starts[count] = text.length + 1;

  const listOfLine = new Uint32Array(count);
  const firstLines = [0];
  lists.forEach(({ list }, at) => {
    listOfLine.fill(at, firstLines[at], firstLines[at]! + list.count);
    firstLines.push(firstLines[at]! + list.count);
  });
  return { text, count, starts, listOfLine, firstLines };
}

/** A sitemap, a crawl and a log mostly give the same paths, and the index keeps its text for life. */
function withoutRepeats(text: string, lineStarts: Uint32Array, isRepeat: Uint8Array): string {
  const runs: string[] = [];
  for (let first = isRepeat.indexOf(0); first >= 0; ) {
    const end = isRepeat.indexOf(1, first);
    runs.push(text.slice(lineStarts[first], lineStarts.at(end)! - 1));
    first = end < 0 ? end : isRepeat.indexOf(0, end);
  }
  // A lone run would be a slice, and keep the whole text alive.
  return [...runs, ' '].join('\n');
}

/** Merges the paths of lists, none of them empty, into tree order. */
export function mergeLists(lists: readonly SourcedList[]): Merged {
  const { text, count, starts: lineStarts, listOfLine, firstLines } = joinLists(lists);
  const compare = (a: number, b: number): number =>
    compareStretches(
      text,
      lineStarts[a]!,
      lineStarts[a + 1]! - 1,
      text,
      lineStarts[b]!,
      lineStarts[b + 1]! - 1,
    );
  // A plain array's sort finds runs that are already in order, so this is a merge. It is stable, too.
  const lines = Array.from(listOfLine, (_, line) => line).sort(compare);

  const isPage = new Uint8Array(count);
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
    if (lists[listNumber]!.list.kind === 'page') isPage[entry] = 1;
  }

  const size = entry + 1;
  const starts = new Uint32Array(size);
  const ends = new Uint32Array(size);
  let length = 0;
  const origins = lists.map(({ origin }, at) => {
    for (let line = firstLines[at]!; line < firstLines[at + 1]!; line++) {
      if (isRepeat[line]) continue;
      starts[entryOfLine[line]!] = length;
      length += lineStarts[line + 1]! - lineStarts[line]!;
      ends[entryOfLine[line]!] = length - 1;
    }
    return { origin, textEnd: length };
  });
  const paths = {
    text: size === count ? text : withoutRepeats(text, lineStarts, isRepeat),
    starts,
    ends,
    isPage: isPage.slice(0, size),
    origins,
  };
  const placed = lists.map(({ source, list }, at) => {
    return { source, list, entries: entryOfLine.subarray(firstLines[at], firstLines[at + 1]) };
  });
  return { paths, placed, firsts };
}
