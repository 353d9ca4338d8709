import type { ReadingId } from '../robots/readings.ts';

export type Purpose =
  | 'search'
  | 'ai-training'
  | 'ai-search'
  | 'user-fetch'
  | 'ads'
  | 'seo'
  | 'archive'
  | 'preview'
  | 'other'
  | 'unknown';

/** What is known of a crawler. These are its operator's claims, not measurements. */
export interface Crawler {
  readonly token: string;
  readonly operator: string | null;
  readonly purpose: Purpose;
  readonly reading: ReadingId;
  /** The tokens it tries after its own, in order. */
  readonly fallbacks: readonly string[];
  readonly followsStar: boolean;
  /** False when the order is assumed from RFC 9309 or inferred. */
  readonly orderConfirmed: boolean;
  /** Whether, with no group of its own, it follows the rules for search crawlers that its operator does not name. */
  readonly borrowsRules: boolean;
  readonly honours: 'yes' | 'partly' | 'no' | 'unknown';
  readonly crawlDelay: 'yes' | 'no' | 'unknown';
  /** Whether the facts were read in someone else's account of the operator's documentation. */
  readonly secondHand: boolean;
  readonly docs: string | null;
  /** Other names that mean this crawler. */
  readonly aliases: readonly string[];
  /** False for a token that only states a preference, and fetches nothing. */
  readonly fetches: boolean;
  /** False for a crawler that no group can name, and that follows its fallbacks alone. */
  readonly hasToken: boolean;
  /** Parsers that match parts of names take `Spider` for Baiduspider, so Portero never writes such a token unasked. */
  readonly isGenericName: boolean;
  readonly retired: boolean;
  readonly successor: string | null;
}

export type Facts = Partial<Omit<Crawler, 'token'>>;

/** Whatever is not stated is unknown. */
export function crawler(token: string, facts: Facts): Crawler {
  return {
    token,
    operator: null,
    purpose: 'unknown',
    reading: 'standard',
    fallbacks: [],
    followsStar: true,
    orderConfirmed: false,
    borrowsRules: false,
    honours: 'unknown',
    crawlDelay: 'unknown',
    secondHand: false,
    docs: null,
    aliases: [],
    fetches: true,
    hasToken: true,
    isGenericName: false,
    retired: false,
    successor: null,
    ...facts,
  };
}

/** An operator's crawlers: the facts they share, and each one's own. */
export function family(shared: Facts, members: Readonly<Record<string, Facts>>): Crawler[] {
  return Object.entries(members).map(([token, facts]) => crawler(token, { ...shared, ...facts }));
}
