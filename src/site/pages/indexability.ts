import { isSearchAgent } from '../../crawlers/catalogue.ts';
import { noindexRuleFor } from './noindex.ts';
import { isAnswer, isRedirectStatus, type PageFacts } from './pageFacts.ts';

/** The one answer for a URL and a crawler. Where several hold, the earliest here is given. */
export const INDEXABILITIES = [
  'blocked',
  'error',
  'redirect',
  'noindex',
  'canonicalised',
  'indexable',
  'unknown',
] as const;

export type Indexability = (typeof INDEXABILITIES)[number];

const NO_CONTENT = 204;

export const UNKNOWN = INDEXABILITIES.indexOf('unknown');

/** The answer for a URL that robots.txt allows. `now` decides whether an `unavailable_after` has passed. */
export function indexabilityIfAllowed(
  { status, redirect, noindex, canonical, empty }: PageFacts,
  agent: string,
  now = Date.now(),
): Exclude<Indexability, 'blocked'> {
  if (!isAnswer(status)) return 'unknown';
  if (status >= 400) return 'error';
  if (isRedirectStatus(status) || redirect !== '') return 'redirect';
  if (noindexRuleFor(noindex, agent, now)) return 'noindex';
  if (canonical !== '') return 'canonicalised';
  return empty || status === NO_CONTENT ? 'error' : 'indexable';
}

export type AnswerWords = Readonly<Record<Indexability | 'allowed', string>>;

/** Only a search engine indexes: for any other crawler, a page with nothing against it is just allowed. */
export function nameFor(answer: Indexability, agent: string): keyof AnswerWords {
  return answer === 'indexable' && !isSearchAgent(agent) ? 'allowed' : answer;
}
