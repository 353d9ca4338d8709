import { indexabilityIfAllowed } from '../../site/pages/indexability.ts';
import { factsAt, ownPathOf } from '../../site/pages/sitePages.ts';
import type { SiteIndex } from '../../site/siteIndex.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import type { JudgedSite } from '../judgedSite.ts';
import { noLineOf } from '../pageChecks.ts';
import { MAIN_CRAWLERS, rulesOf } from '../readers.ts';

type Data = Record<string, never>;

const MOST_REDIRECTS = 5;

/** Where `/` leads, as to `/en/`; -1 when that is not known. */
function homeOf(index: SiteIndex): number {
  let entry = index.indexOf('/');
  for (let hops = 0; hops < MOST_REDIRECTS && entry >= 0 && index.text('redirect', entry) !== ''; hops++)
    entry = index.indexOf(ownPathOf(index, entry, index.text('redirect', entry)) ?? '');
  return entry;
}

function find({ file, index }: JudgedSite): Found<Data>[] {
  const home = homeOf(index);
  if (home < 0) return [];
  const agent = MAIN_CRAWLERS.find((each) => indexabilityIfAllowed(factsAt(index, home), each) === 'noindex');
  if (agent === undefined) return [];
  const path = index.path(home);
  const example = { path, agent, allowed: rulesOf(file, agent).allows(path) };
  const [line, place] = noLineOf(file);
  return [problem(file, line, {}, { ...place, example })];
}

export const homeNoindex = defineCheck({ id: 'home-noindex', severity: 'warning', needs: 'site', find });
