import { hierarchy, treemap, treemapSquarify } from 'd3-hierarchy';
import type { Area } from './areas.ts';

/** An area's place in the picture, in pixels. */
export interface Tile {
  readonly area: Area;
  readonly around: Area;
  /** Whether it is drawn as a heading over other tiles. */
  readonly isFrame: boolean;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const HEADING_HEIGHT = 24;
const GAP = 2;
/** A frame needs this much of each side. A smaller one is drawn as one tile. */
const SMALLEST_FRAME = 64;

/** Each frame comes before the tiles in it. */
export function tilesOf(root: Area, width: number, height: number): Tile[] {
  const laidOut = treemap<Area>()
    .tile(treemapSquarify.ratio(1))
    .size([width, height])
    .round(true)
    .paddingInner(({ depth }) => (depth === 0 ? 2 * GAP : GAP))
    .paddingOuter(({ depth }) => (depth === 0 ? 0 : GAP + 1))
    .paddingTop(({ depth }) => (depth === 0 ? 0 : HEADING_HEIGHT))(
    hierarchy(root, ({ children }) => [...children]).sum((area) =>
      area.children.length > 0 ? 0 : area.weight,
    ),
  );
  const tilesIn = (node: typeof laidOut): Tile[] =>
    (node.children ?? []).flatMap((child) => {
      const box = { left: child.x0, top: child.y0, width: child.x1 - child.x0, height: child.y1 - child.y0 };
      const isFrame = child.children !== undefined && Math.min(box.width, box.height) >= SMALLEST_FRAME;
      return [{ area: child.data, around: node.data, isFrame, ...box }, ...(isFrame ? tilesIn(child) : [])];
    });
  return tilesIn(laidOut);
}

/** The nearest tile in the direction of an arrow key. A frame is reached by its heading. */
export function neighbourOf(tiles: readonly Tile[], from: Tile, key: string): Tile | undefined {
  const isVertical = key === 'ArrowUp' || key === 'ArrowDown';
  const sign = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
  /** Where it starts and ends in that direction, and across it. */
  function extentOf({ left, top, width, height, isFrame }: Tile): [number, number, number, number] {
    const bottom = top + (isFrame ? HEADING_HEIGHT : height);
    const [start, end, ...across] = isVertical
      ? ([top, bottom, left, left + width] as const)
      : ([left, left + width, top, bottom] as const);
    return sign > 0 ? [start, end, ...across] : [-end, -start, ...across];
  }
  const [, end, low, high] = extentOf(from);
  const ahead = tiles.flatMap((tile) => {
    const [start, , otherLow, otherHigh] = extentOf(tile);
    const aside = Math.max(0, otherLow - high + 1, low - otherHigh + 1);
    return tile !== from && start >= end ? [{ tile, distance: start - end + 100 * aside }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.tile;
}

/** How many lines of text a tile has room for. A narrow one has only its name. */
export function linesIn({ width, height }: Tile): number {
  const lines = Math.max(0, Math.floor((height - 6) / 16));
  return width < 34 ? 0 : width < 84 ? Math.min(1, lines) : lines;
}
