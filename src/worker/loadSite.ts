import { free } from '../site/free.ts';
import { buildSite, type Scope, type Site, siteFrom } from '../site/site.ts';
import { isLargeSite, type PackedSource, unpackSource } from '../site/sources/source.ts';
import type { Connection } from './connect.ts';
import type { indexService } from './indexService.ts';

export type StartIndexer = () => Promise<Connection<typeof indexService>>;

async function buildApart(
  sources: readonly PackedSource[],
  scope: Scope,
  start: StartIndexer,
): Promise<Site> {
  const indexer = await start();
  const { textBytes, ...data } = await indexer
    .call((api) => api.build(sources, scope))
    .finally(() => indexer.release());
  const text = new TextDecoder().decode(textBytes);
  free(textBytes);
  return siteFrom(data, text);
}

/**
 * Unpacking and merging leave garbage of several times a site's size. For a large site that is done in a worker
 * which then ends, and so hands it all back at once. If that worker fails, the work is done here.
 */
export async function loadSite(
  sources: readonly PackedSource[],
  scope: Scope,
  startIndexer?: StartIndexer,
): Promise<Site> {
  const site =
    isLargeSite(sources) &&
    startIndexer &&
    (await buildApart(sources, scope, startIndexer).catch(() => null));
  return site || buildSite(await Promise.all(sources.map(unpackSource)), scope);
}
