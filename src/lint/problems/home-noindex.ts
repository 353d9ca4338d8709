import { indexabilityIfAllowed } from '../../site/pages/indexability.ts';
import { factsAt, ownPathOf } from '../../site/pages/sitePages.ts';
import type { SiteIndex } from '../../site/siteIndex.ts';
import type { JudgedSite } from '../judgedSite.ts';
import { noLineOf } from '../pageChecks.ts';
import { type Problem, problem } from '../problem.ts';
import { MAIN_CRAWLERS, rulesOf } from '../readers.ts';

const MOST_REDIRECTS = 5;

/** Where `/` leads, as to `/en/`; -1 when that is not known. */
function homeOf(index: SiteIndex): number {
  let entry = index.indexOf('/');
  for (let hops = 0; hops < MOST_REDIRECTS && entry >= 0 && index.text('redirect', entry) !== ''; hops++)
    entry = index.indexOf(ownPathOf(index, entry, index.text('redirect', entry)) ?? '');
  return entry;
}

export function homeNoindex({ file, index }: JudgedSite): Problem[] {
  const home = homeOf(index);
  if (home < 0) return [];
  const agent = MAIN_CRAWLERS.find((each) => indexabilityIfAllowed(factsAt(index, home), each) === 'noindex');
  if (agent === undefined) return [];
  const path = index.path(home);
  const example = { path, agent, allowed: rulesOf(file, agent).allows(path) };
  const [line, place] = noLineOf(file);
  return [problem('home-noindex', file, line, {}, { ...place, example })];
}
