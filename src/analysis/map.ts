import { DEFAULT_AGENT } from '../crawlers/catalogue.ts';
import { ruleSetFor } from '../crawlers/policy.ts';
import { type Area, type MapPlace, ROOT_PLACE } from '../site/map/areas.ts';
import { colour } from '../site/map/colour.ts';
import { type MapPlan, planOf } from '../site/map/plan.ts';
import { answersIfAllowed } from '../site/pages/sitePages.ts';
import { isOnlyPeoples, MASK, masked } from '../site/privacy.ts';
import { inSlices, latestWork, type Sliced } from '../site/slices.ts';
import { type Measure, weighBy } from '../site/traffic/measures.ts';
import { search } from '../site/tree/filter.ts';
import { judge } from '../site/verdicts/judgement.ts';
import type { Subject } from './subject.ts';
import { judged, type Viewpoint } from './verdicts.ts';

/** What an area's size stands for. */
export type MapMeasure = Measure | 'urls';

export interface MapView extends Viewpoint {
  readonly place: MapPlace;
  readonly measure: MapMeasure;
  /** Only the URLs that hold it. */
  readonly text: string;
}

export interface SiteMap {
  readonly root: Area;
  readonly measure: MapMeasure;
}

const latestPlan = latestWork<MapPlan>();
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

/** The whole site by its number of URLs, as it may be handed on. */
export interface StillMap {
  readonly root: Area;
  readonly agent: string;
  /** The URLs that are left out because only people requested them. */
  readonly unnamed: number;
}

/** Fewer URLs are better read than drawn. */
const FEWEST_DRAWN = 10;

export function* stillMap({ index, file, baseline }: Subject): Sliced<StillMap | null> {
  const agent = DEFAULT_AGENT;
  const shown = new Uint8Array(index.size);
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++) shown[entry] = Number(!isOnlyPeoples(index, entry));
  });
  const answers = answersIfAllowed(index, agent);
  const judgement = yield* judge(index, ruleSetFor(file, agent), ruleSetFor(baseline, agent), answers);
  const root = yield* colour(yield* planOf(index, ROOT_PLACE, () => 1, shown), judgement, () => 1);
  const withoutSecrets = (area: Area): Area => ({
    ...area,
    path: masked(area.path),
    parameter:
      area.parameter && (masked(`?${area.parameter}=`) === `?${area.parameter}=` ? area.parameter : MASK),
    parts: area.parts.map((part) => ({ ...part, example: '' })),
    children: area.children.map(withoutSecrets),
  });
  return root.urls < FEWEST_DRAWN
    ? null
    : { root: withoutSecrets(root), agent, unnamed: index.size - root.urls };
}
