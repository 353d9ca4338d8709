import { readablePath } from '../../robots/escapes.ts';
import { indexabilityIfAllowed } from '../../site/pages/indexability.ts';
import { noindexRuleFor } from '../../site/pages/noindex.ts';
import { isRedirectStatus, type PageFacts, SOME_PAGE, SOME_REDIRECT } from '../../site/pages/pageFacts.ts';
import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const pagesMessages = new Catalogue('pages', en);

/** What a fetched page said that keeps it out of a crawler's index, the deciding fact first. */
export function describeObstacles(facts: PageFacts, agent: string, messages: typeof en): string[] {
  const { status, noindex } = facts;
  const [redirect, canonical] = [readablePath(facts.redirect), readablePath(facts.canonical)];
  if (status >= 400) return [messages.error(status)];
  if (isRedirectStatus(status))
    return [messages.redirect(status === SOME_REDIRECT ? null : status, redirect)];
  const rule = noindexRuleFor(noindex, agent, Date.now());
  if (indexabilityIfAllowed(facts, agent) === 'error') return [messages.empty(status)];
  return [
    redirect && messages.refresh(redirect),
    rule ? messages.noindex(rule) : '',
    canonical && messages.canonical(canonical === SOME_PAGE ? null : canonical),
  ].filter(Boolean);
}
