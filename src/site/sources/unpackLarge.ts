import { free } from '../free.ts';
import { type PackedSource, type Source, type UrlList, unpackSource } from './source.ts';

const [LINE_FEED, QUOTE, BACKSLASH, LETTER_N] = [10, 34, 92, 110];
/** A quote inside a JSON string is escaped, so these bytes can only be the key. */
const PATHS_KEY = new TextEncoder().encode(',"paths":"');

/** Where the next list's paths start; -1 when there is none. */
function nextPaths(json: Uint8Array, from: number): number {
  for (let quote = json.indexOf(QUOTE, from + 1); quote >= 0; quote = json.indexOf(QUOTE, quote + 1)) {
    if (PATHS_KEY.every((byte, at) => json[quote - 1 + at] === byte)) return quote - 1 + PATHS_KEY.length;
  }
  return -1;
}

/** Unescapes a JSON string where it stands. Null if it has an escape that request paths never need. */
function unescapeInPlace(json: Uint8Array, from: number): { text: Uint8Array; closingQuote: number } | null {
  let to = from;
  for (let at = from; at < json.length; at++) {
    let byte = json[at]!;
    if (byte === QUOTE) return { text: json.subarray(from, to), closingQuote: at };
    if (byte === BACKSLASH) {
      byte = json[++at]!;
      if (byte === LETTER_N) byte = LINE_FEED;
      else if (byte !== QUOTE && byte !== BACKSLASH) return null;
    }
    json[to++] = byte;
  }
  return null;
}

/** As `unpackSource`, but the JSON is never one string, which would hold a second copy of every path. */
export async function unpackLarge(packed: PackedSource): Promise<Source> {
  const json = new Uint8Array(await packed.data.arrayBuffer());
  const decoder = new TextDecoder();
  const paths: string[] = [];
  let rest = '';
  let from = 0;
  for (let start = nextPaths(json, 0); start >= 0; start = nextPaths(json, from)) {
    const found = unescapeInPlace(json, start);
    if (!found) return unpackSource(packed);
    rest += `${decoder.decode(json.subarray(from, start))}${paths.length}`;
    paths.push(decoder.decode(found.text));
    from = found.closingQuote;
  }
  const { version: _, ...source } = JSON.parse(rest + decoder.decode(json.subarray(from))) as Source & {
    version: number;
  };
  free(json);
  if (source.lists.length !== paths.length) return unpackSource(packed);
  return {
    ...source,
    lists: source.lists.map((list): UrlList => ({ ...list, paths: paths[Number(list.paths)]! })),
  };
}
