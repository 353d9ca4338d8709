import { cached } from '../../robots/cached.ts';
import { literalPattern } from '../../robots/edits/values.ts';
import { isOnlyPeoples, masked, sharedPath } from '../privacy.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced, slicedOncePer } from '../slices.ts';
import type { Decisions } from '../verdicts/decisions.ts';
import { decoded, forEachParameter, keyOf } from './query.ts';
import { requestsByEntry, visitorsOf } from './visitors.ts';

/** A parameter and the URLs that have it. Names that differ only in case or escapes are one. */
export interface ParameterUse {
  /** Decoded, as it was first seen. */
  readonly name: string;
  /** Each as URLs have it, between its separator and what follows: `?f%5Bsize%5D=`, `;jsessionid=`, `&print`. */
  readonly spellings: ReadonlySet<string>;
  /** In order. */
  readonly entries: readonly number[];
}

/** Some sites put an id where the name belongs, and so have as many names as URLs. */
const MOST_NAMES = 5000;
const MOST_SPELLINGS = 60;

/** Some links are copied from HTML with their `&amp;` as it stands. */
const SEPARATOR = /^(?:&(?:amp(?:;|%3B))+|[?&;])/i;

function nameIn(spelling: string): string {
  return spelling.replace(SEPARATOR, '').replace(/=$/, '');
}

function* findParameterUses(index: SiteIndex): Sliced<readonly ParameterUse[]> {
  type Use = { name: string; spellings: Set<string>; entries: number[] };
  const byKey = new Map<string, Use>();
  const bySpelling = new Map<string, Use>();
  const parameterSpelt = (spelling: string): Use | undefined => {
    const name = nameIn(spelling);
    // No pattern can tell a `*` of the name's own from a wildcard.
    if (name === '' || name.includes('*') || (byKey.size >= MOST_NAMES && !byKey.has(keyOf(name))))
      return undefined;
    if (masked(spelling) !== spelling) return undefined;
    const use = cached(
      byKey,
      keyOf(name),
      (): Use => ({ name: decoded(name), spellings: new Set(), entries: [] }),
    );
    if (use.spellings.size < MOST_SPELLINGS) bySpelling.set(spelling, use);
    if (bySpelling.has(spelling)) use.spellings.add(spelling);
    return use;
  };
  let entry = 0;
  const note = (spelling: string): void => {
    // With no value, a number is a cache buster and not a name.
    if (!spelling.endsWith('=') && /\d{4}|^.\d+$/.test(spelling)) return;
    const entries = (bySpelling.get(spelling) ?? parameterSpelt(spelling))?.entries;
    if (entries && entries.at(-1) !== entry) entries.push(entry);
  };
  yield* inSlices(index.size, (from, to) => {
    for (entry = from; entry < to; entry++) forEachParameter(index.path(entry), note);
  });
  return [...byKey.values()];
}

export const parameterUses: typeof findParameterUses = slicedOncePer(findParameterUses);

/** A row of the table of parameters. A figure that no source gives is null. */
export interface Parameter {
  readonly name: string;
  readonly spellings: readonly string[];
  readonly urls: number;
  /** Of all crawlers. */
  readonly requests: number | null;
  readonly clicks: number | null;
  /** Of the URLs. */
  readonly blocked: number;
  /** Masked, and null when only people requested its URLs. */
  readonly example: string | null;
  /** The top folders that hold most of its URLs. */
  readonly folders: readonly string[];
}

const FOLDERS_NAMED = 5;

/** `/shop/` for `/shop/shoes?size=9`; empty for a page at the top. */
export function topFolderOf(path: string): string {
  return /^\/[^/?;]+\//.exec(path)?.[0] ?? '';
}

/** What no edit changes, for each of the site's parameters in turn. */
function* countFigures(index: SiteIndex): Sliced<Omit<Parameter, 'blocked'>[]> {
  const uses = yield* parameterUses(index);
  const requests = requestsByEntry(index, visitorsOf(index));
  const rows: Omit<Parameter, 'blocked'>[] = [];
  for (const { name, spellings, entries } of uses) {
    const sums = { requests: 0, clicks: 0 };
    const folders = new Map<string, number>();
    let example = -1;
    yield* inSlices(entries.length, (from, to) => {
      for (const entry of entries.slice(from, to)) {
        sums.requests += requests[entry]!;
        sums.clicks += index.number('clicks', entry);
        if (isOnlyPeoples(index, entry)) continue;
        if (example < 0 || requests[entry]! > requests[example]!) example = entry;
        const folder = topFolderOf(index.path(entry));
        if (folder) folders.set(folder, (folders.get(folder) ?? 0) + 1);
      }
    });
    rows.push({
      name,
      spellings: [...spellings],
      urls: entries.length,
      requests: index.requests ? sums.requests : null,
      clicks: index.has('clicks') ? sums.clicks : null,
      example: example < 0 ? null : sharedPath(index, example),
      folders: [...folders]
        .sort((a, b) => b[1] - a[1])
        .slice(0, FOLDERS_NAMED)
        .map(([folder]) => folder)
        .filter((folder) => masked(folder) === folder),
    });
  }
  return rows;
}

const figuresOf = slicedOncePer(countFigures);

/** The site's parameters, those that crawlers request most first. */
export function* parametersOf(index: SiteIndex, decisions: Decisions): Sliced<Parameter[]> {
  const uses = yield* parameterUses(index);
  const figures = yield* figuresOf(index);
  const parameters = uses.map(({ entries }, at) => ({
    ...figures[at]!,
    blocked: entries.reduce((sum, entry) => sum + Number(decisions.isBlocked(entry)), 0),
  }));
  return parameters.sort((a, b) => (b.requests ?? 0) - (a.requests ?? 0) || b.urls - a.urls);
}

/** The start that a name shares with its family, as `utm_` or `f[`; null for a name that has none. */
export function prefixOf(name: string): string | null {
  return /^[^_[.-]+[_[.-](?=.)/.exec(name)?.[0] ?? null;
}

/** As much of a written name as stands for the start of a decoded one. */
function writtenPrefix(written: string, prefix: string): string | null {
  for (let length = 1; length <= written.length; length++) {
    if (keyOf(written.slice(0, length)) === prefix.toLowerCase()) return written.slice(0, length);
  }
  return null;
}

export interface ParameterChoice {
  /** Of any parameters: with `prefix`, those that do not start with it are passed over. */
  readonly spellings: readonly string[];
  readonly prefix?: string | undefined;
}

/**
 * Patterns for a parameter in a folder, or on a page that is given with its `?`, in each spelling and wherever it comes in a query.
 * `/*?*sort=` would be shorter, but would also take `resort=`.
 */
export function parameterPatterns({ spellings, prefix }: ParameterChoice, folder = '/'): string[] {
  const patterns = spellings.flatMap((spelling) => {
    const separator = SEPARATOR.exec(spelling)?.[0] ?? '';
    const whole = spelling.slice(separator.length);
    const written = prefix === undefined ? whole : writtenPrefix(whole, prefix);
    if (!written) return [];
    const endings = prefix !== undefined || whole.endsWith('=') ? [''] : ['$', '&'];
    const separators = separator === ';' ? [';'] : [...new Set(['?', '&', separator])];
    return separators.flatMap((start) =>
      endings.map((ending) => {
        const isFirst = start === '?' && folder.endsWith('?');
        return `${literalPattern(folder)}${isFirst ? '' : `*${literalPattern(start)}`}${literalPattern(written)}${ending}`;
      }),
    );
  });
  return [...new Set(patterns)];
}
