import { cached } from '../robots/cached.ts';

export const LANGUAGES = ['en', 'es'] as const;

export type Language = (typeof LANGUAGES)[number];

/** A language comes in two parts, so that the first screen does not wait for the words of every dialog. */
const TRANSLATIONS = {
  es: { first: () => import('./es.first.ts'), rest: () => import('./es.rest.ts') },
} satisfies Record<Exclude<Language, 'en'>, unknown>;

type Parts = typeof TRANSLATIONS.es;
type Area = keyof Awaited<ReturnType<Parts['first']>> | keyof Awaited<ReturnType<Parts['rest']>>;

const loaded: Partial<Record<Language, Partial<Record<Area, unknown>>>> = {};
const loading = new Map<string, Promise<void>>();

/** Never fails: areas whose translation cannot be fetched stay in English. */
function loadPart(language: Language, part: keyof Parts): Promise<void> {
  return cached(loading, `${language} ${part}`, async () => {
    const areas = language === 'en' ? {} : await TRANSLATIONS[language][part]().catch(() => ({}));
    loaded[language] = { ...loaded[language], ...areas };
  });
}

/**
 * The messages of one area. English ships with the code that uses it; other languages load on demand.
 * Each translation is typed `typeof en`, so a missing message is a compile error.
 */
export class Catalogue<Messages> {
  static readonly #all: Catalogue<unknown>[] = [];
  readonly en: Messages;
  readonly #area: Area;

  constructor(area: Area, en: Messages) {
    this.#area = area;
    this.en = en;
    Catalogue.#all.push(this);
  }

  /** Loads a language for every area whose code has loaded. */
  static async loadAll(language: Language): Promise<void> {
    await loadPart(language, 'first');
    await Promise.all(Catalogue.#all.map((catalogue) => catalogue.load(language)));
  }

  /** Undefined until the language has loaded. */
  in(language: Language): Messages | undefined {
    return language === 'en' ? this.en : (loaded[language]?.[this.#area] as Messages | undefined);
  }

  /** Follows `loadAll`, so an area that is still missing lies in the second part. */
  load(language: Language): Promise<void> {
    return loadPart(language, this.in(language) ? 'first' : 'rest');
  }
}
