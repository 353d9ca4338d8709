import { transfer } from 'comlink';
import { mergeSources, type Scope, type SiteData } from '../site/site.ts';
import { type PackedSource, unpackSource } from '../site/sources/source.ts';

/** A site on its way between workers. Its paths' text goes as bytes, which are handed over and not copied. */
export interface SiteInTransit extends SiteData {
  readonly textBytes: Uint8Array;
}

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value && !Array.isArray(value)
    ? Object.values(value).flatMap(buffersIn)
    : [];
}

export const indexService = {
  async build(sources: readonly PackedSource[], scope: Scope): Promise<SiteInTransit> {
    const data = mergeSources(await Promise.all(sources.map(unpackSource)), scope);
    const textBytes = new TextEncoder().encode(data.paths.text);
    const site = { ...data, paths: { ...data.paths, text: '' }, textBytes };
    return transfer(site, [...new Set(buffersIn(site))]);
  },
};
