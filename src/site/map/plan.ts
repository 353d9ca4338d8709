import { cached } from '../../robots/cached.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced, slicedOncePer } from '../slices.ts';
import type { Weigh } from '../traffic/measures.ts';
import { withoutQuery } from '../tree/node.ts';
import { childSpan, nodeOf, type Span } from '../tree/spans.ts';
import type { Area, MapPlace } from './areas.ts';

// The plan says which area each URL lies in. It depends on no verdict, so the areas stay put while the user types.

/** The least share of the map at which a folder shows its inside, by how many such folders are around it. */
const OPEN_FROM = [0.04, 0.12, 0.25];
/** Anything smaller joins the rest. Single pages in a folder must be larger, or they would crowd out its name. */
const SMALLEST = 1 / 400;
const SMALLEST_INNER_PAGE = 1 / 80;
/** Some sites put an id where a parameter's name belongs. */
const MOST_PARAMETERS = 5000;
const CHILDREN_PER_SLICE = 2048;
/** In `plotOf`, an entry that waits for the weight of its parameter to be known. */
const WAITING = 0xffff;

export interface Plot extends MapPlace, Pick<Area, 'isRest' | 'lacksQueries'> {
  /** From 1. */
  readonly number: number;
  readonly children: readonly Plot[];
}

export interface MapPlan {
  readonly root: Plot;
  readonly plots: number;
  /** The entries that the map may hold. */
  readonly span: Span;
  /** By entry, the number of its innermost plot; 0 when it is not on the map. */
  readonly plotOf: Uint16Array;
}

/** For each entry, the place in `names` of its query's first parameter. MapPlace 0 is for no query. */
const firstParameters = slicedOncePer(function* (index: SiteIndex) {
  const numbers = new Map<string | null, number>([
    [null, 0],
    ['', 1],
  ]);
  const ofEntry = new Uint16Array(index.size);
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++) {
      const path = index.path(entry);
      if (!path.includes('?')) continue;
      const name = /^[^?]*\?([^=&*]{1,100})=/.exec(path)?.[1] ?? '';
      const isFull = numbers.size >= MOST_PARAMETERS;
      ofEntry[entry] = isFull ? (numbers.get(name) ?? 1) : cached(numbers, name, () => numbers.size);
    }
  });
  return { ofEntry, names: [...numbers.keys()] };
});

function spanOf(index: SiteIndex, { kind, path }: MapPlace): Span {
  const from = index.lowerBound(path);
  const to =
    kind === 'folder'
      ? index.prefixEnd(path, from)
      : index.prefixEnd(`${path}?`, index.lowerBound(`${path}?`));
  return { kind, from, to, pathLength: path.length };
}

/** `shown` has 0 for each entry to leave out. */
export function* planOf(
  index: SiteIndex,
  place: MapPlace,
  weightOf: Weigh,
  shown: Uint8Array | null,
): Sliced<MapPlan> {
  const { ofEntry: parameterOf, names } = yield* firstParameters(index);
  const only = names.indexOf(place.parameter);
  const isOnMap = (entry: number): boolean =>
    shown?.[entry] !== 0 && (only === 0 || parameterOf[entry] === only);
  const isPlain = (entry: number): boolean => parameterOf[entry] === 0 && isOnMap(entry);
  const plotOf = new Uint16Array(index.size);
  let plots = 0;
  const plot = (where: MapPlace, isRest = false): Plot => ({
    ...where,
    isRest,
    number: ++plots,
    children: [],
  });
  const placeOf = (span: Span): MapPlace => ({ ...nodeOf(index, span), parameter: place.parameter });

  function weigh({ from, to }: Span, counts: (entry: number) => boolean): number {
    let sum = 0;
    for (let entry = from; entry < to; entry++) if (counts(entry)) sum += weightOf(entry);
    return sum;
  }

  const whole = spanOf(index, place);
  const total = Math.max(1, weigh(whole, isOnMap));

  /** Gives the waiting entries of a span a plot for each parameter that weighs enough. */
  function byParameter(span: Span, rest: Plot): Plot[] {
    const groups = new Map<number, { weight: number; first: number; last: number }>();
    for (let entry = span.from; entry < span.to; entry++) {
      if (plotOf[entry] !== WAITING) continue;
      const group = cached(groups, parameterOf[entry]!, () => ({ weight: 0, first: entry, last: entry }));
      group.weight += weightOf(entry);
      group.last = entry;
    }
    const large = new Map<number, Plot>();
    for (const [parameter, { weight, first, last }] of groups) {
      if (weight / total < SMALLEST) continue;
      const path = withoutQuery(index.path(first));
      const isOnePage = path === withoutQuery(index.path(last));
      const node = isOnePage ? ({ kind: 'page', path } as const) : nodeOf(index, span);
      large.set(parameter, plot({ ...node, parameter: names[parameter]! }));
    }
    for (let entry = span.from; entry < span.to && groups.size > 0; entry++)
      if (plotOf[entry] === WAITING) plotOf[entry] = (large.get(parameterOf[entry]!) ?? rest).number;
    return [...large.values()];
  }

  function* divide(span: Span, where: MapPlace, depth: number): Sliced<Plot> {
    const rest = plot(where, true);
    const children = [rest];
    for (let from = span.from, seen = 1; from < span.to; seen++) {
      if (seen % CHILDREN_PER_SLICE === 0) yield;
      const child = childSpan(index, span, from);
      from = child.to;
      const isFolder = child.kind === 'folder';
      const share = isFolder ? weigh(child, isOnMap) / total : 0;
      if (share >= (OPEN_FROM[depth] ?? Infinity)) {
        children.push(yield* divide(child, placeOf(child), depth + 1));
        continue;
      }
      const keepsQueries = only !== 0 || (depth === 0 && share >= SMALLEST);
      const isOwn = keepsQueries ? isOnMap : isPlain;
      let own = rest;
      const weight = weigh(child, isOwn);
      if (weight / total >= (isFolder || depth === 0 ? SMALLEST : SMALLEST_INNER_PAGE)) {
        const lacksQueries = isFolder && weight / total < share;
        own = {
          ...plot(placeOf(isFolder || keepsQueries ? child : { ...child, kind: 'url' })),
          lacksQueries,
        };
        children.push(own);
      }
      for (let entry = child.from; entry < child.to; entry++)
        if (isOnMap(entry)) plotOf[entry] = isOwn(entry) ? own.number : WAITING;
    }
    return { ...plot(where), children: [...children, ...byParameter(span, rest)] };
  }

  const root = yield* divide(whole, place, 0);
  return { root, plots, span: whole, plotOf };
}
