import { oncePer } from '../robots/cached.ts';
import { encodePattern } from '../robots/escapes.ts';
import type { SiteIndex } from './siteIndex.ts';

const LOCALE = /^\/([a-z]{2})(?:[-_](?:[a-z]{2}|419|han[st]))?(?=\/)/i;
/** Codes of languages that are far more often plain words, as in `/my/account/`. */
const WORDS = /^\/(?:my|id|to|or|is|as|an|am|be|hr|os|cv|so|ms|ps|ts)$/;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

const isKnown = (type: 'language' | 'region', code: string): boolean =>
  new Intl.DisplayNames('en', { type, fallback: 'none' }).of(code) !== undefined;

/** Steps from one top folder to the next, so a large site costs no more than a small one. */
function* candidatesIn(index: SiteIndex): Generator<string> {
  for (const start of Array.from(LETTERS, (first) =>
    Array.from(LETTERS, (second) => `/${first}${second}`),
  ).flat()) {
    for (const prefix of [`${start}/`, `${start}-`, `${start}_`]) {
      let entry = index.lowerBound(prefix);
      for (let steps = 0; steps < 50 && entry < index.size && index.path(entry).startsWith(prefix); steps++) {
        const [folder] = LOCALE.exec(index.path(entry)) ?? [];
        if (folder) yield folder;
        entry = folder ? index.prefixEnd(`${folder}/`, entry) : entry + 1;
      }
    }
  }
}

/** The top folders that hold the site's languages or countries, such as `/de` and `/en-GB`. */
export const localesOf: (index: SiteIndex) => readonly string[] = oncePer((index) => {
  const candidates = [...candidatesIn(index)];
  const isLanguage = (folder: string): boolean => isKnown('language', folder.slice(1, 3));
  if (!candidates.some((folder) => isLanguage(folder) && !WORDS.test(folder))) return [];
  return candidates.filter(
    (folder) => isLanguage(folder) || isKnown('region', folder.slice(1, 3).toUpperCase()),
  );
});

/** A rooted path or pattern as each other language of the site has it, where the site has such URLs. */
export function inOtherLocales(index: SiteIndex, value: string): string[] {
  const locales = localesOf(index);
  const own = locales.find((folder) => value.startsWith(`${folder}/`)) ?? '';
  const rest = value.slice(own.length);
  const [head = ''] = rest.split(/[*$]/, 1);
  if (!/^\/[^/?]/.test(head)) return [];
  const isOnSite = (folder: string): boolean => !index.withPrefix(folder + encodePattern(head)).next().done;
  return locales.filter((folder) => folder !== own && isOnSite(folder)).map((folder) => folder + rest);
}
