import { AI_PURPOSES, type AiPurpose, tokensOf } from '../crawlers/aiPurposes.ts';
import { HEADING_START } from './marks.ts';

// The heading above a purpose's crawlers also says whom the owner left out on purpose. Any other crawler that is
// missing under it has become known since.

const TOPICS: Readonly<Record<AiPurpose, string>> = {
  'ai-training': 'training',
  'ai-search': 'search and answers',
  'user-fetch': 'user requests',
  unknown: 'other AI crawlers',
};

const EXCEPT = ', except ';
const CHOSEN = ', chosen crawlers';

/** Stands above the crawlers that the catalogue lacks. */
export const ADDED_BY_NAME = `${HEADING_START}added by name`;

export function headingFor(purpose: AiPurpose, spared: readonly string[]): string {
  const isMost = spared.length > tokensOf(purpose).length / 2;
  return (
    HEADING_START + TOPICS[purpose] + (isMost ? CHOSEN : spared.length > 0 ? EXCEPT + spared.join(', ') : '')
  );
}

export function purposeOfHeading(heading: string): AiPurpose | undefined {
  return AI_PURPOSES.find((purpose) => heading.startsWith(HEADING_START + TOPICS[purpose]));
}

/** The crawlers that a heading is meant for, whether or not they stand under it. */
export function meantBy(heading: string): readonly string[] {
  const purpose = purposeOfHeading(heading);
  if (!purpose || heading.includes(CHOSEN)) return [];
  const spared = heading.toLowerCase().split(EXCEPT)[1]?.split(',') ?? [];
  return tokensOf(purpose).filter((token) => !spared.some((name) => name.trim() === token.toLowerCase()));
}
