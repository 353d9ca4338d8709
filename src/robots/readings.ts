import { type Field, lowerAscii } from './fields.ts';
import type { Line } from './line.ts';

export const READING_IDS = ['google', 'standard', 'yandex'] as const;

export type ReadingId = (typeof READING_IDS)[number];

/** One family of crawlers' way to interpret a file. docs/matching.md has the same table in words. */
export interface Reading {
  readonly id: ReadingId;
  fieldOf(line: Line): Field | null;
  /** The tokens, in lower case, that a `User-agent` value names. */
  tokensOf(value: string): string[];
  /** Whether `%61` is `a`, and `%2A` a literal `*`. */
  readonly decodesEscapes: boolean;
  readonly wildcardsAddLength: boolean;
  readonly emptyDisallowAllowsAll: boolean;
  readonly indexPageAllowsFolder: boolean;
  readonly robotsTxtAlwaysAllowed: boolean;
  /** The rest of a longer line is not read. */
  readonly maxLineBytes: number;
  /** A longer rule is ignored. */
  readonly maxPatternLength: number;
  readonly oversizedFileAllowsAll: boolean;
}

const standard: Reading = {
  id: 'standard',
  fieldOf: (line) => line.field,
  tokensOf: (value) => [...new Set([value, value.split(/[/ \t]/, 1)[0] ?? ''].map(lowerAscii))],
  decodesEscapes: true,
  wildcardsAddLength: true,
  emptyDisallowAllowsAll: false,
  indexPageAllowsFolder: false,
  robotsTxtAlwaysAllowed: true,
  maxLineBytes: Infinity,
  maxPatternLength: Infinity,
  oversizedFileAllowsAll: false,
};

const google: Reading = {
  ...standard,
  id: 'google',
  fieldOf: (line) => line.googleField,
  tokensOf: (value) => [lowerAscii(/^\*(?=[ \t\v\f]|$)|^[a-z_-]*/i.exec(value)?.[0] ?? '')],
  decodesEscapes: false,
  indexPageAllowsFolder: true,
  robotsTxtAlwaysAllowed: false,
  maxLineBytes: 16_663,
};

const yandex: Reading = {
  ...standard,
  id: 'yandex',
  tokensOf: (value) => [lowerAscii(value)],
  decodesEscapes: false,
  wildcardsAddLength: false,
  emptyDisallowAllowsAll: true,
  robotsTxtAlwaysAllowed: false,
  maxPatternLength: 1024,
  oversizedFileAllowsAll: true,
};

export const READINGS: Readonly<Record<ReadingId, Reading>> = { google, standard, yandex };
