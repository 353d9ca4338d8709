import { DEFAULT_AGENT } from '../../crawlers/catalogue.ts';
import { INDEXABILITIES } from '../../site/pages/indexability.ts';
import { answersIfAllowed } from '../../site/pages/sitePages.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { type JudgedSite, topOf } from '../judgedSite.ts';
import { noLineOf } from '../pageChecks.ts';
import { rulesOf } from '../readers.ts';
import { sitemapEntries } from './sitemap-url-blocked.ts';

type Data = {
  answer: 'error' | 'redirect' | 'noindex' | 'canonicalised';
  urls: number;
};

const ANSWERS = ['error', 'redirect', 'noindex', 'canonicalised'] as const;

/** One problem for each answer. The mistake is in the sitemap or the pages, so robots.txt has no fix for it. */
function* find({ file, index }: JudgedSite): Generator<Found<Data>> {
  if (!index.has('status')) return;
  const answers = answersIfAllowed(index, DEFAULT_AGENT);
  const [line, place] = noLineOf(file);
  for (const answer of ANSWERS) {
    const entries = sitemapEntries(index).filter((entry) => INDEXABILITIES[answers[entry]!] === answer);
    if (entries.length === 0) continue;
    const path = index.path(topOf(index, [...entries]));
    const example = { path, agent: DEFAULT_AGENT, allowed: rulesOf(file, DEFAULT_AGENT).allows(path) };
    yield problem(file, line, { answer, urls: entries.length }, { ...place, example });
  }
}

export const sitemapUrlNotIndexable = defineCheck({
  id: 'sitemap-url-not-indexable',
  severity: 'warning',
  needs: 'site',
  find,
});
