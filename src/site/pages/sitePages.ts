import { cached, oncePer } from '../../robots/cached.ts';
import { originOf, requestPath } from '../../robots/url.ts';
import type { SiteIndex } from '../siteIndex.ts';
import type { SourceLabel } from '../sources/source.ts';
import { INDEXABILITIES, type Indexability, indexabilityIfAllowed, UNKNOWN } from './indexability.ts';
import { namesHeededBy, readNoindexRules } from './noindex.ts';
import { ASSET_USES, type AssetUse, isAnswer, MARKUP_LOOKS_EMPTY, type PageFacts } from './pageFacts.ts';

// What a site's pages say of themselves. None of it depends on robots.txt, so it is worked out once for an index.

const EXAMPLE_PAGES = 3;

export function factsAt(index: SiteIndex, entry: number): PageFacts {
  const status = index.number('status', entry);
  return {
    status: isAnswer(status) ? status : 0,
    ...(index.number('empty', entry) > 0 && { empty: 1 }),
    redirect: index.text('redirect', entry),
    noindex: index.text('noindex', entry),
    canonical: index.text('canonical', entry),
    headersUnseen: index.number('headersUnseen', entry),
  };
}

/** The request path of a page's target; null when the target is on another site, or there is none. */
export function ownPathOf(index: SiteIndex, page: number, target: string): string | null {
  if (target.startsWith('/')) return target;
  const origin = originOf(target);
  return origin !== null && origin === originOf(index.url(page)) ? requestPath(target) : null;
}

const namesInRules = oncePer((index: SiteIndex) => {
  const texts = new Set<string>();
  if (index.has('noindex'))
    for (let entry = 0; entry < index.size; entry++) texts.add(index.text('noindex', entry));
  return new Set([...texts].flatMap((text) => readNoindexRules(text).map(({ agent }) => agent)));
});

const answersByNames = oncePer((_index: SiteIndex) => new Map<string, Uint8Array>());

/** Until some page has been checked, robots.txt alone decides, and a log's 404s do not make the rest look doubtful. */
const answerIfUnchecked = oncePer((index: SiteIndex): Indexability => {
  for (let entry = 0; entry < index.size; entry++)
    if ((index.sourceOf('status', entry)?.format ?? 'log') !== 'log') return 'unknown';
  return 'indexable';
});

function answerAll(index: SiteIndex, agent: string): Uint8Array {
  const answers = new Uint8Array(index.size).fill(UNKNOWN);
  if (!index.has('status')) return answers;
  const now = Date.now();
  answers.fill(INDEXABILITIES.indexOf(answerIfUnchecked(index)));
  for (let entry = 0; entry < index.size; entry++)
    if (index.number('status', entry) > 0)
      answers[entry] = INDEXABILITIES.indexOf(indexabilityIfAllowed(factsAt(index, entry), agent, now));
  return answers;
}

/** For each entry, the place in `INDEXABILITIES` of its answer. Crawlers that the pages treat alike share one array. */
export function answersIfAllowed(index: SiteIndex, agent: string): Uint8Array {
  const named = namesInRules(index);
  const key = [...new Set(namesHeededBy(agent))].filter((name) => named.has(name)).join();
  return cached(answersByNames(index), key, () => answerAll(index, agent));
}

/** The pages that redirect to one path of their own site, or that name it as their canonical. */
export interface Pointers {
  readonly kind: 'canonical' | 'redirect';
  readonly path: string;
  readonly pages: readonly number[];
}

const pointersByAnswers = new WeakMap<Uint8Array, readonly Pointers[]>();

export function pointersFor(index: SiteIndex, agent: string): readonly Pointers[] {
  const answers = answersIfAllowed(index, agent);
  return cached(pointersByAnswers, answers, () => {
    const found = new Map<string, Pointers & { pages: number[] }>();
    answers.forEach((place, entry) => {
      const answer = INDEXABILITIES[place];
      if (answer !== 'redirect' && answer !== 'canonicalised') return;
      const kind: Pointers['kind'] = answer === 'redirect' ? 'redirect' : 'canonical';
      const path = ownPathOf(index, entry, index.text(kind, entry));
      if (path !== null)
        cached(found, `${kind} ${path}`, () => ({ kind, path, pages: [] })).pages.push(entry);
    });
    return [...found.values()];
  });
}

/** The entries of the pages that need an asset, in groups that need the same files. Assets share those groups. */
export type AssetNeeds = Partial<Record<AssetUse, (readonly number[])[]>>;

/** By the asset's entry. */
export const assetNeeds = oncePer((index: SiteIndex): ReadonlyMap<number, AssetNeeds> => {
  const needs = new Map<number, AssetNeeds>();
  for (const use of ASSET_USES) {
    const column = `${use}Assets` as const;
    const pagesByList = new Map<string, number[]>();
    for (let page = 0; index.has(column) && page < index.size; page++) {
      const list = index.text(column, page);
      if (list !== '') cached(pagesByList, list, () => []).push(page);
    }
    for (const [list, pages] of pagesByList) {
      for (const target of list.split('\n')) {
        const path = ownPathOf(index, pages[0]!, target);
        const asset = path === null ? -1 : index.indexOf(path);
        if (asset >= 0) (cached(needs, asset, (): AssetNeeds => ({}))[use] ??= []).push(pages);
      }
    }
  }
  return needs;
});

/** All that is known of one URL beside robots.txt. */
export interface PageEvidence {
  readonly path: string;
  /** Null when it has not been checked. */
  readonly checked: {
    readonly facts: PageFacts;
    readonly source: SourceLabel;
    readonly looksEmpty: boolean;
    /** As it is stored, so that it tells why `facts` has none. */
    readonly status: number;
  } | null;
  readonly ifUnchecked: Indexability;
  readonly neededFor: readonly {
    readonly use: AssetUse;
    readonly pages: number;
    readonly examples: string[];
  }[];
}

export function evidenceFor(index: SiteIndex, path: string): PageEvidence {
  const entry = index.indexOf(path);
  const ifUnchecked = answerIfUnchecked(index);
  if (entry < 0) return { path, ifUnchecked, checked: null, neededFor: [] };

  const source = index.sourceOf('status', entry);
  const looksEmpty =
    index.number('markup', entry) === MARKUP_LOOKS_EMPTY &&
    index.sourceOf('markup', entry)?.id === source?.id;
  const needs = assetNeeds(index).get(entry);
  const neededFor = ASSET_USES.flatMap((use) => {
    const pages = needs?.[use]?.flat() ?? [];
    const examples = pages.slice(0, EXAMPLE_PAGES).map((page) => index.path(page));
    return pages.length > 0 ? { use, pages: pages.length, examples } : [];
  });
  const status = index.number('status', entry);
  return {
    path,
    ifUnchecked,
    checked: source && { facts: factsAt(index, entry), source, looksEmpty, status },
    neededFor,
  };
}
