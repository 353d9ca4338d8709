import { readablePath } from '../../robots/escapes.ts';
import { type Area, type AreaPart, nameWithin } from '../../site/map/areas.ts';
import type { Tile } from '../../site/map/tiles.ts';
import { type AnswerWords, nameFor } from '../../site/pages/indexability.ts';
import type { en } from './en.ts';

// The words on a tile, for the page and the report alike.

export function tileName({ area, around }: Tile, m: typeof en): string {
  return area.isRest ? m.rest : readablePath(nameWithin(area, around));
}

export function partName(
  { answer, isChanged }: AreaPart,
  agent: string,
  m: typeof en,
  answers: AnswerWords,
): string {
  if (!isChanged) return answers[nameFor(answer, agent)];
  return answer === 'blocked' ? m.newlyBlocked : m.newlyOpened;
}

/** One word where all of an area agrees, and otherwise the share of each answer. */
export function areaAnswers(
  { parts, weight }: Area,
  agent: string,
  m: typeof en,
  answers: AnswerWords,
): string[] {
  return parts.map((part) => {
    const name = partName(part, agent, m, answers);
    return parts.length > 1 ? m.share(name, part.weight / weight) : name;
  });
}
