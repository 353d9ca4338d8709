import { groupBy } from '../../robots/groupBy.ts';
import { inSlices, type Sliced } from '../slices.ts';
import type { Weigh } from '../traffic/measures.ts';
import { answerOf, CHANGED, type Judgement, STATES } from '../verdicts/judgement.ts';
import type { Area, AreaPart } from './areas.ts';
import type { MapPlan, Plot } from './plan.ts';

type Weighed = Pick<Area, 'urls' | 'weight'>;

const heaviestFirst = (a: Weighed, b: Weighed): number => b.weight - a.weight || b.urls - a.urls;

function totalOf(items: readonly Weighed[]): Weighed {
  const sum = (figure: keyof Weighed): number => items.reduce((total, item) => total + item[figure], 0);
  return { urls: sum('urls'), weight: sum('weight') };
}

function merged(parts: readonly AreaPart[]): AreaPart[] {
  const alike = groupBy(parts.toSorted(heaviestFirst), ({ answer, isChanged }) => `${answer} ${isChanged}`);
  return [...alike.values()].map((same) => ({ ...same[0]!, ...totalOf(same) })).sort(heaviestFirst);
}

/** Fills a plan with a judgement's answers, in one pass over its entries. */
export function* colour(
  { root, plots, span, plotOf }: MapPlan,
  { index, states }: Judgement,
  weightOf: Weigh,
): Sliced<Area> {
  // A cell for each state in each plot.
  const cells = (plots + 1) * STATES;
  const [urls, heaviest] = [new Uint32Array(cells), new Uint32Array(cells)];
  const [weights, most] = [new Float64Array(cells), new Float64Array(cells)];
  yield* inSlices(span.to - span.from, (from, to) => {
    for (let entry = span.from + from; entry < span.from + to; entry++) {
      const cell = plotOf[entry]! * STATES + states[entry]!;
      const weight = weightOf(entry);
      weights[cell]! += weight;
      if (urls[cell]!++ > 0 && weight <= most[cell]!) continue;
      most[cell] = weight;
      heaviest[cell] = entry;
    }
  });

  function partsOf({ number }: Plot): AreaPart[] {
    const parts: AreaPart[] = [];
    for (let state = 0, cell = number * STATES; state < STATES; state++, cell++) {
      if (urls[cell] === 0) continue;
      const answer = answerOf(state);
      parts.push({
        // Until some page has been checked, every allowed URL is shown as indexable.
        answer: answer === 'unknown' && !index.has('status') ? 'indexable' : answer,
        isChanged: (state & CHANGED) !== 0,
        urls: urls[cell]!,
        weight: weights[cell]!,
        example: index.path(heaviest[cell]!),
      });
    }
    return parts;
  }

  function areaOf(plot: Plot): Area {
    const { kind, path, parameter, isRest, lacksQueries } = plot;
    const inner = plot.children.map(areaOf);
    const parts = merged([...partsOf(plot), ...inner.flatMap((area) => area.parts)]);
    const drawn = inner.filter(({ weight }) => weight > 0).sort(heaviestFirst);
    const children = plot !== root && drawn.every((area) => area.isRest) ? [] : drawn;
    // A frame around a single area would only say the same twice.
    if (plot !== root && children.length === 1 && children[0]!.urls === totalOf(parts).urls)
      return children[0]!;
    return { kind, path, parameter, isRest, lacksQueries, ...totalOf(parts), parts, children };
  }

  return areaOf(root);
}
