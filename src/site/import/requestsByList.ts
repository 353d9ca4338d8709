import { pickRequests, type RequestTable } from '../sources/requests.ts';
import type { SortedList } from './pathSet.ts';

/** Deals a source's requests out to the lists that hold their URLs, in the order of those, as they are read. */
export function requestsByList(
  table: RequestTable,
  lists: readonly SortedList[],
  urls: number,
): (RequestTable | null)[] {
  const { length } = table.url;
  /** By id: at first how many rows a URL has, then where its next row goes. */
  const places = new Uint32Array(urls);
  for (let row = 0; row < length; row++) places[table.url[row]!]!++;
  /** By place: the position of the row's URL in its list. */
  const positions = new Uint32Array(length);
  const ends: number[] = [];
  let place = 0;
  for (const { ids } of lists) {
    const counts = ids.map((id) => places[id]!);
    for (let position = 0; position < ids.length; position++) {
      places[ids[position]!] = place;
      for (let left = counts[position]!; left > 0; left--) positions[place++] = position;
    }
    ends.push(place);
  }
  const rows = new Uint32Array(length);
  for (let row = 0; row < length; row++) rows[places[table.url[row]!]!++] = row;
  return ends.map((end, at) => {
    const start = ends[at - 1] ?? 0;
    return start < end
      ? pickRequests(table, rows.subarray(start, end), positions.subarray(start, end))
      : null;
  });
}
