import { CRAWLERS } from './catalogue.ts';
import type { Crawler } from './crawler.ts';
import { TRAINING_PREFERENCE } from './data/ai.ts';
import { LISTED_AI_CRAWLERS } from './data/listed.ts';

/** `unknown` holds the crawlers that AI lists name without saying what they are for. */
export const AI_PURPOSES = ['ai-training', 'ai-search', 'user-fetch', 'unknown'] as const;

export type AiPurpose = (typeof AI_PURPOSES)[number];

function allCrawlersOf(purpose: AiPurpose): Crawler[] {
  return (purpose === 'unknown' ? LISTED_AI_CRAWLERS : CRAWLERS).filter(
    (known) => known.purpose === purpose && !known.retired && known.token !== TRAINING_PREFERENCE,
  );
}

/** None with a generic name: a parser that matches parts of names reads `Spider` as Baiduspider. */
export function crawlersOf(purpose: AiPurpose): Crawler[] {
  return allCrawlersOf(purpose).filter((known) => !known.isGenericName);
}

/** The generic names, which an older file may still hold under the policy's heading. */
export function genericNamesOf(purpose: AiPurpose): string[] {
  return allCrawlersOf(purpose).flatMap((known) => (known.isGenericName ? known.token : []));
}

const TOKENS = new Map(
  AI_PURPOSES.map((purpose) => [purpose, crawlersOf(purpose).map(({ token }) => token)]),
);

export const tokensOf = (purpose: AiPurpose): readonly string[] => TOKENS.get(purpose) ?? [];
