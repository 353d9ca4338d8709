import type { Indexability } from '../pages/indexability.ts';
import type { TreeNode } from '../tree/node.ts';

/** A part of the site that the map can show. */
export interface MapPlace extends TreeNode {
  /** Narrows it to the URLs whose query starts with this parameter. Empty for queries that start with none. */
  readonly parameter: string | null;
}

export const ROOT_PLACE: MapPlace = { kind: 'folder', path: '/', parameter: null };

/** The URLs of an area that have one answer, which the draft has changed for all of them or for none. */
export interface AreaPart {
  readonly answer: Indexability;
  readonly isChanged: boolean;
  readonly urls: number;
  readonly weight: number;
  /** The path of the heaviest. */
  readonly example: string;
}

export interface Area extends MapPlace {
  /** Set for what is left of a place once its larger areas are drawn. */
  readonly isRest: boolean;
  /** Set for a folder whose URLs with a query lie elsewhere, under their parameters. */
  readonly lacksQueries?: boolean | undefined;
  readonly urls: number;
  readonly weight: number;
  /** The heaviest first, as are the children. */
  readonly parts: readonly AreaPart[];
  readonly children: readonly Area[];
}

export function areaId({ kind, path, parameter, isRest }: Area): string {
  return JSON.stringify([kind, path, parameter, isRest]);
}

/** What an area adds to the one around it: `shoes/`, `?sort` or `search?q`. */
export function nameWithin({ path, parameter }: MapPlace, around: MapPlace): string {
  const own = path.startsWith(around.path) ? path.slice(around.path.length) : path;
  return (parameter === around.parameter ? own : `${own}?${parameter}`) || path;
}

export function canOpen({ kind, isRest, urls }: Area): boolean {
  return kind !== 'url' && !isRest && urls > 1;
}
