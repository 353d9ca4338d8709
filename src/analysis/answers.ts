import { matcherFor, type Verdict } from '../crawlers/matcher.ts';
import { cached } from '../robots/cached.ts';
import { type Indexability, indexabilityIfAllowed } from '../site/pages/indexability.ts';
import type { PageFacts } from '../site/pages/pageFacts.ts';
import { factsAt } from '../site/pages/sitePages.ts';
import { buildSite } from '../site/site.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import type { Source } from '../site/sources/source.ts';
import type { Subject } from './subject.ts';

export interface Page {
  /** As it was written. */
  readonly url: string;
  /** Empty for a bare path. */
  readonly origin: string;
  readonly path: string;
}

export interface PageAnswer extends Verdict {
  readonly url: string;
  readonly agent: string;
  readonly indexability: Indexability;
  /** Set when the URL is on an origin that the file does not govern. */
  readonly otherOrigin?: boolean;
  readonly facts: PageFacts | null;
}

/** Each origin is looked up apart, since `http://example.com/` may redirect where `https://example.com/` does not. */
function factsFinder({ sources, scope, fetchedNow }: Subject): (page: Page) => PageFacts | null {
  const byOrigin = new Map<string, Source[]>();
  for (const source of sources) {
    for (const list of source.lists.filter(({ columns }) => columns.status ?? columns.served)) {
      const origin = list.origin || scope.origin;
      if (origin !== scope.origin || (fetchedNow ?? source.id) === source.id)
        cached(byOrigin, origin, () => []).push({ ...source, lists: [list] });
    }
  }
  const indexes = new Map<string, SiteIndex>();
  return (page) => {
    const origin = page.origin || scope.origin;
    const own = byOrigin.get(origin);
    if (!own) return null;
    const index = cached(indexes, origin, () => buildSite(own, { origin, includedOrigins: [] }).index);
    const entry = index.indexOf(page.path);
    return entry < 0 ? null : factsAt(index, entry);
  };
}

/** What becomes of each page for each crawler. There may be millions, so each is worked out as it is read. */
export function answers(
  subject: Subject,
  {
    pages,
    agents,
    strays,
  }: { pages: readonly Page[]; agents: readonly string[]; strays: ReadonlySet<string> },
): Iterable<PageAnswer> {
  const factsOf = factsFinder(subject);
  const matchers = agents.map((agent) => ({ agent, judge: matcherFor(subject.file, agent) }));
  return {
    *[Symbol.iterator]() {
      for (const page of pages) {
        const facts = factsOf(page);
        const mark = strays.has(page.origin) && { otherOrigin: true };
        for (const { agent, judge } of matchers) {
          const { allowed, line } = judge(page.path);
          const ifAllowed = facts ? indexabilityIfAllowed(facts, agent) : 'unknown';
          yield {
            url: page.url,
            agent,
            allowed,
            line,
            indexability: allowed ? ifAllowed : 'blocked',
            ...mark,
            facts,
          };
        }
      }
    },
  };
}
