export const LANGUAGES = ['en', 'es'] as const;

export type Language = (typeof LANGUAGES)[number];

/**
 * The messages of one area. English ships with the code that uses it; other languages load on demand.
 * Each translation is typed `typeof en`, so a missing message is a compile error.
 */
export class Catalogue<Messages> {
  static readonly #all: Catalogue<unknown>[] = [];
  readonly en: Messages;
  readonly #importSpanish: () => Promise<{ es: Messages }>;
  #es: Messages | undefined;
  #loading: Promise<void> | undefined;

  constructor(en: Messages, importSpanish: () => Promise<{ es: Messages }>) {
    this.en = en;
    this.#importSpanish = importSpanish;
    Catalogue.#all.push(this);
  }

  /** Loads a language for every area whose code has loaded. */
  static async loadAll(language: Language): Promise<void> {
    await Promise.all(Catalogue.#all.map((catalogue) => catalogue.load(language)));
  }

  /** Undefined until the language has loaded. */
  in(language: Language): Messages | undefined {
    return language === 'en' ? this.en : this.#es;
  }

  /** Never fails: an area whose translation cannot be fetched stays in English. */
  load(language: Language): Promise<void> {
    if (language === 'en') return Promise.resolve();
    this.#loading ??= this.#importSpanish()
      .catch(() => ({ es: this.en }))
      .then(({ es }) => {
        this.#es = es;
      });
    return this.#loading;
  }
}
