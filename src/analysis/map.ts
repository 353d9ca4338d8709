import type { Area, Place } from '../site/map/areas.ts';
import { colour } from '../site/map/colour.ts';
import { type Plan, planOf } from '../site/map/plan.ts';
import { latestWork, type Sliced } from '../site/slices.ts';
import { type Measure, weighBy } from '../site/traffic/measures.ts';
import { search } from '../site/tree/filter.ts';
import type { Subject } from './subject.ts';
import { judged, type Viewpoint } from './verdicts.ts';

/** What an area's size stands for. */
export type MapMeasure = Measure | 'urls';

export interface MapView extends Viewpoint {
  readonly place: Place;
  readonly measure: MapMeasure;
  /** Only the URLs that hold it. */
  readonly text: string;
}

export interface SiteMap {
  readonly root: Area;
  readonly measure: MapMeasure;
}

const latestPlan = latestWork<Plan>();
const latestAreas = latestWork<Area>();

export function* map(subject: Subject, view: MapView): Sliced<SiteMap> {
  const { place, measure, text, agent } = view;
  const judgement = yield* judged(subject, view);
  const { index, states } = judgement;
  const weightOf = measure === 'urls' ? () => 1 : weighBy(index, measure, agent);
  const shown = text === '' ? null : yield* search(index, text);
  const plan = yield* latestPlan(
    [index, JSON.stringify(place), measure, measure === 'requests' && agent, text],
    planOf(index, place, weightOf, shown),
  );
  return { root: yield* latestAreas([plan, states], colour(plan, judgement, weightOf)), measure };
}
