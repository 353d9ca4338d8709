import { DEFAULT_AGENT } from '../../crawlers/catalogue.ts';
import { countUrls } from '../import/origins.ts';
import { INDEXABILITIES, type Indexability } from '../pages/indexability.ts';
import { answersIfAllowed } from '../pages/sitePages.ts';
import { buildSite } from '../site.ts';
import type { SiteIndex } from '../siteIndex.ts';
import type { Overlap } from './copies.ts';
import type { Source } from './source.ts';

const SAMPLES = 5;

/** How many there are, and the first few. */
interface Some<Item> {
  count: number;
  readonly first: Item[];
}

/** What became of the pages of some sources in their newer copies. */
export interface SourceChanges {
  readonly added: Some<string>;
  readonly gone: Some<string>;
  /** As Googlebot finds them, robots.txt aside. */
  readonly changed: Some<{ readonly path: string; readonly from: Indexability; readonly to: Indexability }>;
}

function note<Item>(some: Some<Item>, item: Item): void {
  if (some.count++ < SAMPLES) some.first.push(item);
}

function indexOf(sources: readonly Source[], origin: string): SiteIndex {
  const includedOrigins = sources.flatMap(({ lists }) => lists.map((list) => list.origin));
  return buildSite(sources, { origin, includedOrigins }).index;
}

export function changesBetween(
  older: readonly Source[],
  newer: readonly Source[],
  origin: string,
): SourceChanges {
  const [before, after] = [indexOf(older, origin), indexOf(newer, origin)];
  const [was, is] = [answersIfAllowed(before, DEFAULT_AGENT), answersIfAllowed(after, DEFAULT_AGENT)];
  const changes: SourceChanges = {
    added: { count: 0, first: [] },
    gone: { count: 0, first: [] },
    changed: { count: 0, first: [] },
  };
  const isKept = new Uint8Array(after.size);
  for (let entry = 0; entry < before.size; entry++) {
    const path = before.path(entry);
    const heir = after.indexOf(path);
    if (heir >= 0) isKept[heir] = 1;
    if (before.isAsset(entry)) continue;
    if (heir < 0) note(changes.gone, path);
    else if (was[entry] !== is[heir])
      note(changes.changed, { path, from: INDEXABILITIES[was[entry]!]!, to: INDEXABILITIES[is[heir]!]! });
  }
  for (let entry = 0; entry < after.size; entry++)
    if (!isKept[entry] && !after.isAsset(entry)) note(changes.added, after.path(entry));
  return changes;
}

/** Whether a newer source has enough of an older one's pages. */
export function overlaps(older: Source, newer: Source, needed: Overlap): boolean {
  if (needed === 'none') return true;
  const pages = countUrls([older], 'page');
  const shared = pages - changesBetween([older], [newer], '').gone.count;
  return shared >= { some: Math.min(1, pages), half: pages / 2, all: pages }[needed];
}
