import { literalPattern } from '../../robots/edits/values.ts';
import { groupBy } from '../../robots/groupBy.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced } from '../slices.ts';
import { withoutQuery } from '../tree/node.ts';
import { endlessFolders, isEndless } from './endless.ts';
import { type ParameterUse, parameterPatterns, parameterUses, topFolderOf } from './parameters.ts';
import { forEachParameter, keyOf } from './query.ts';

export type WasteKind =
  'facet' | 'sorting' | 'search' | 'session' | 'calendar' | 'repeating' | 'action' | 'endless';

/** Rules that would keep crawlers out of one kind of URL that seldom earns anything. */
export interface Candidate {
  readonly kind: WasteKind;
  /** The parameter's name, or the part of the path. */
  readonly subject: string;
  readonly patterns: readonly string[];
  /** The entries that led to it. Its patterns may cover more. */
  readonly entries: readonly number[];
  /** To be tried in its place if it covers a URL that matters. */
  readonly narrower?: () => Candidate[];
}

/** By a parameter's name in lower case, in English and Spanish. */
const KINDS_BY_NAME: readonly (readonly [WasteKind, RegExp])[] = [
  [
    'action',
    /^(?:(?:add|remove)[-_]?(?:to|from)[-_]?\w+|remove_item|_wpnonce|replytocom|anadir\w*|agregar\w*)$/,
  ],
  ['session', /^(?:\w*sess(?:ion)?_?id|session|sesion|sid|oscsid|zenid|cfid|cftoken)$/],
  [
    'sorting',
    /^(?:sort\w*|order_?(?:by|way)?|orden\w*|dir|direction|limit|per_?page|page_?size|product_list_\w+)$/,
  ],
  ['search', /^(?:q|s|query|search\w*|keywords?|buscar|busqueda|búsqueda)$/],
  ['calendar', /^(?:date|day|week|month|year|fecha|dia|mes|ical|calendar\w*|eventdate|tribe-bar-date)$/],
  [
    'facet',
    /^(?:f\[|filt(?:er|ro)|facet|pa_|pref[nv]\d|(?:colou?r|size|talla|brand|marca|material|rating)s?(?:\[|$)|(?:min_?|max_?)?(?:price|precio))/,
  ],
];

/** These choose the content itself, or a later page of it, which crawlers need to find the rest. */
const CONTENT =
  /^(?:p|pg|page\w*|pagina|página|start|offset|\w*id|lang\w*|locale|hl|idioma|v|ver|version|cat\w*|tag|title|route|controller|option|view|slug|sku|product\w*|variant|file|url|utm_\w+)$/;

const SAMPLE = 200;

function sampleOf(index: SiteIndex, entries: readonly number[]): string[] {
  const step = Math.ceil(entries.length / SAMPLE);
  return entries.filter((_, at) => at % step === 0).map((entry) => index.path(entry));
}

/** Whether most of some URLs are a page that the site has, with a query. */
export function variesKnownPages(index: SiteIndex, entries: readonly number[]): boolean {
  const paths = sampleOf(index, entries);
  const varying = paths.filter((path) => path.includes('?') && index.indexOf(withoutQuery(path)) >= 0);
  return varying.length >= 0.8 * paths.length;
}

/** A parameter of any name is a facet if it has few values, and comes in combination with others. */
function behavesAsFacet(name: string, paths: readonly string[]): boolean {
  const values = new Set<string>();
  for (const path of paths) {
    forEachParameter(path, (spelling, value) => {
      if (keyOf(spelling.slice(1, -1)) === name.toLowerCase()) values.add(value);
    });
  }
  return (
    values.size > 1 &&
    3 * values.size <= paths.length &&
    2 * paths.filter((path) => path.includes('&')).length >= paths.length
  );
}

function kindOf(index: SiteIndex, { name, entries }: ParameterUse, requests: Uint32Array): WasteKind | null {
  const key = name.toLowerCase();
  const named = KINDS_BY_NAME.find(([, names]) => names.test(key))?.[0];
  if (named || CONTENT.test(key)) return named ?? null;
  const isOnKnownPages = variesKnownPages(index, entries);
  if (isOnKnownPages && behavesAsFacet(name, sampleOf(index, entries))) return 'facet';
  // On pages of its own it may choose the content, unless a sitemap or clicks show that it earns nothing.
  const mayTell = isOnKnownPages || index.has('inSitemap') || index.has('clicks');
  return mayTell && isEndless(index, entries, requests) ? 'endless' : null;
}

/** The whole site first. Failing that, each top folder or page, and the parameter only where it follows another. */
function parameterCandidate(index: SiteIndex, use: ParameterUse, kind: WasteKind): Candidate {
  const spellings = [...use.spellings];
  const placeOf = (entry: number): string =>
    topFolderOf(index.path(entry)) || `${withoutQuery(index.path(entry))}?`;
  const inPlace = (place: string, entries: readonly number[]): Candidate => ({
    kind,
    subject: use.name,
    patterns: parameterPatterns({ spellings }, place),
    entries,
  });
  const siteWide = inPlace('/', use.entries);
  const later = spellings.filter((spelling) => spelling.startsWith('&'));
  const narrower = (): Candidate[] => [
    ...[...groupBy(use.entries, placeOf)].map(([place, entries]) => inPlace(place, entries)),
    {
      ...siteWide,
      patterns: siteWide.patterns.filter((pattern) => pattern.startsWith('/*&')),
      entries: use.entries.filter((entry) => later.some((spelling) => index.path(entry).includes(spelling))),
    },
  ];
  return { ...siteWide, narrower };
}

/** Each finds, in a path up to its query, the start that its waste shares. */
const FOLDERS: readonly (readonly [WasteKind, RegExp])[] = [
  [
    'action',
    /^(?:\/[^/]+){0,2}?\/(?:(?:cart|basket|carrito|cesta|wishlist|(?:product_)?compare|favou?rit[eo]s)\/(?:index\/)?(?:add|remove|anadir|agregar)|add-to-[a-z]+)[/?]/i,
  ],
  ['search', /^(?:\/[a-z]{2}(?:-[a-z]{2})?)?\/(?:search|buscar|busqueda|buscador|catalogsearch)\/(?=.)/i],
  [
    'calendar',
    /^(?:\/[^/]+){0,2}?\/(?:calendar|calendario|agenda|events\/(?:day|week|month))\/(?=(?:[a-z]+\/)?\d{4}(?:[-/]\d\d?){0,2}\/?$)/i,
  ],
];
const FACET_SEGMENT = /\/(?:filters?|filtros?|facets?|shopby)\/(?=.)/i;
const LONGEST_LOOP = 3;

/** The shortest run of folders that a path repeats back to back, as a broken relative link makes it: `/a/b/a/b/`. */
function loopIn(path: string): string | null {
  // Two folders take three slashes, and most paths have fewer.
  if (!/^(?:\/[^/]*){3}/.test(path)) return null;
  const folders = path.split('/', 40).slice(1, -1);
  for (let length = 1; length <= LONGEST_LOOP; length++) {
    for (let at = 0; at + 2 * length <= folders.length; at++) {
      let same = 0;
      while (same < length && folders[at + same] === folders[at + length + same]) same++;
      // A date such as /2026/05/05/ repeats by chance.
      const run = same === length ? folders.slice(at, at + 2 * length).join('/') : '';
      if (/[a-z]/i.test(run)) return `/${run}/`;
    }
  }
  return null;
}

function wasteInPath(url: string): Omit<Candidate, 'entries'> | null {
  const path = withoutQuery(url);
  for (const [kind, start] of FOLDERS) {
    const subject = start.exec(kind === 'action' ? url.slice(0, path.length + 1) : path)?.[0];
    if (subject) return { kind, subject, patterns: [literalPattern(subject)] };
  }
  const loop = loopIn(path);
  const subject = loop ?? FACET_SEGMENT.exec(path)?.[0];
  if (!subject) return null;
  const pattern = `${path.startsWith(subject) ? '' : '/*'}${literalPattern(subject)}`;
  return { kind: loop ? 'repeating' : 'facet', subject, patterns: [pattern] };
}

/** What might be waste among the URLs that crawlers requested. Whether it is safe to block is not asked here. */
export function* findCandidates(index: SiteIndex, requests: Uint32Array): Sliced<Candidate[]> {
  const byPattern = new Map<string, Candidate & { entries: number[] }>();
  yield* inSlices(index.size, (from, to) => {
    for (let entry = from; entry < to; entry++) {
      const found = requests[entry] ? wasteInPath(index.path(entry)) : null;
      const key = found?.patterns[0] ?? '';
      if (byPattern.has(key)) byPattern.get(key)!.entries.push(entry);
      else if (found) byPattern.set(key, { ...found, entries: [entry] });
    }
  });
  const candidates: Candidate[] = [...byPattern.values()];
  for (const use of yield* parameterUses(index)) {
    const kind = use.entries.some((entry) => requests[entry]) ? kindOf(index, use, requests) : null;
    if (kind) candidates.push(parameterCandidate(index, use, kind));
    yield;
  }
  return candidates.concat(yield* endlessFolders(index, requests));
}
