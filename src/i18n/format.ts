import type { Language } from './catalogue.ts';

interface Formats {
  /** `1,284` */
  readonly number: (value: number) => string;
  /** Picks a form. Spanish files a million under `many`, which takes the plural too. */
  readonly plural: (value: number, one: string, other: string) => string;
  /** `1 URL`, `1,284 URLs` */
  readonly count: (value: number, one: string, other: string) => string;
  /** `a, b and c` */
  readonly list: (items: readonly string[]) => string;
  /** `a, b, c, …` */
  readonly some: (items: readonly string[]) => string;
  /** `268 bytes`, `487.3 kB` */
  readonly bytes: (value: number) => string;
  /** `December 2026`, from `2026-12` */
  readonly month: (yearAndMonth: string) => string;
}

export function formatsFor(language: Language): Formats {
  // Made on first use: every area of messages has its own, and the first takes tens of milliseconds.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  const number = (value: number): string =>
    (numbers ??= new Intl.NumberFormat(language, { maximumFractionDigits: 1 })).format(value);
  const plural = (value: number, one: string, other: string): string =>
    (plurals ??= new Intl.PluralRules(language)).select(value) === 'one' ? one : other;
  const count = (value: number, one: string, other: string): string =>
    `${number(value)} ${plural(value, one, other)}`;
  return {
    number,
    plural,
    count,
    list: (items) => new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items),
    some: (items) => [...items.slice(0, 3), ...(items.length > 3 ? ['…'] : [])].join(', '),
    bytes: (value) => {
      if (value < 10_000) return count(value, 'byte', 'bytes');
      return value < 1_000_000 ? `${number(value / 1000)} kB` : `${number(value / 1_000_000)} MB`;
    },
    month: (yearAndMonth) =>
      new Date(`${yearAndMonth}-15`).toLocaleDateString(language, { year: 'numeric', month: 'long' }),
  };
}
