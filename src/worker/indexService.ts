import { transfer } from 'comlink';
import { mergeSources, type Scope, type SiteData } from '../site/site.ts';
import type { PackedSource, Source } from '../site/sources/source.ts';
import { unpackLarge } from '../site/sources/unpackLarge.ts';

/** A site on its way between workers. Its paths' text goes as bytes, which are handed over and not copied. */
export interface SiteInTransit extends SiteData {
  readonly textBytes: Uint8Array;
}

const LINE_FEED = 10;

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value && !Array.isArray(value)
    ? Object.values(value).flatMap(buffersIn)
    : [];
}

/** Request paths are ASCII, so each character is a byte. A `TextEncoder` would copy each piece twice on the way. */
function joinedBytes(pieces: Iterable<string>, length: number): Uint8Array {
  const bytes = new Uint8Array(length).fill(LINE_FEED);
  let from = 0;
  for (const piece of pieces) {
    for (let at = 0; at < piece.length; at++) bytes[from + at] = piece.charCodeAt(at);
    from += piece.length + 1;
  }
  return bytes;
}

export const indexService = {
  async build(packed: readonly PackedSource[], scope: Scope): Promise<SiteInTransit> {
    const sources: Source[] = [];
    for (const source of packed) sources.push(await unpackLarge(source));
    const [data, pieces] = mergeSources(sources, scope);
    const site = { ...data, textBytes: joinedBytes(pieces, data.paths.origins.at(-1)?.textEnd ?? 0) };
    return transfer(site, [...new Set(buffersIn(site))]);
  },
};
