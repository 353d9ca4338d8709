/** How one kind of fact about URLs is kept. A value of 0, or an empty text, means that nothing is known. */
export interface ColumnRules {
  readonly type: 'number' | 'text';
  /** What a URL gets when several sources give it a value. Texts can only be `newest`. */
  readonly merge: 'max' | 'sum' | 'newest';
  /** What it gets when one source does, if that differs. There, the newest entry is the last. */
  readonly repeats?: 'sum';
  /**
   * An earlier column, whose newest source gives this one too. Facts from one visit so stay together: a page that
   * has lost its canonical does not keep an older crawl's.
   */
  readonly follows?: string;
  /** Left out of links. */
  readonly isPrivate?: boolean;
}

/** Every request got 404 or 410; or some got another status. */
export const [ONLY_MISSING, SERVED] = [1, 2];

const RULES = {
  /** 1 for a page that a sitemap or feed lists. */
  inSitemap: { type: 'number', merge: 'max' },
  /** Two exports tend to report the same clicks, while two rows of one export do not. */
  clicks: { type: 'number', merge: 'max', repeats: 'sum' },
  /** Requests in a server's log, whoever made them. */
  hits: { type: 'number', merge: 'sum' },
  /** How the logs show it answered: `ONLY_MISSING` or `SERVED`. */
  served: { type: 'number', merge: 'max' },
  /** The HTTP status of the URL's own answer, before any redirect. Those under 100 are in `pageFacts.ts`. */
  status: { type: 'number', merge: 'newest' },
  // What that answer said, as `PageFacts` has it.
  redirect: { type: 'text', merge: 'newest', follows: 'status' },
  noindex: { type: 'text', merge: 'newest', follows: 'status' },
  canonical: { type: 'text', merge: 'newest', follows: 'status' },
  empty: { type: 'number', merge: 'newest', follows: 'status' },
  headersUnseen: { type: 'number', merge: 'newest', follows: 'status' },
  /** 1 where Search Console reports "Indexed, though blocked by robots.txt". */
  listedThoughBlocked: { type: 'number', merge: 'newest' },
  /** Whether the page's HTML was read: `MARKUP_READ` or `MARKUP_LOOKS_EMPTY`. */
  markup: { type: 'number', merge: 'newest' },
  // The files that the page needs, for each of `ASSET_USES`: a target on each line.
  renderingAssets: { type: 'text', merge: 'newest', follows: 'markup' },
  faviconAssets: { type: 'text', merge: 'newest', follows: 'markup' },
  previewAssets: { type: 'text', merge: 'newest', follows: 'markup' },
  /** A URL's place in the list that gave it, from 1. */
  position: { type: 'number', merge: 'newest' },
  /** What the list's owner calls the URL, such as a case number. */
  reference: { type: 'text', merge: 'newest', isPrivate: true },
} as const satisfies Record<string, ColumnRules>;

export type ColumnName = keyof typeof RULES;
export type TextColumn = {
  [Name in ColumnName]: (typeof RULES)[Name]['type'] extends 'text' ? Name : never;
}[ColumnName];
export type NumberColumn = Exclude<ColumnName, TextColumn>;

/** Every fact that a URL can have. The builder, the merge, removal and the file formats all follow this table. */
export const COLUMNS: Readonly<Record<ColumnName, ColumnRules>> = RULES;
export const COLUMN_NAMES = Object.keys(RULES) as readonly ColumnName[];

/** What a reader knows of one URL. */
export type Facts = { readonly [Name in NumberColumn]?: number | undefined } & {
  readonly [Name in TextColumn]?: string | undefined;
};

/** A value for each URL of a list, in its order. */
export interface Column<Values extends ArrayLike<number> = readonly number[]> {
  /** Whole numbers, none negative. In a column of text, value `n` stands for `texts[n - 1]`. */
  readonly values: Values;
  readonly texts?: readonly string[] | undefined;
}

export type Columns = { readonly [Name in ColumnName]?: Column | undefined };

/** The columns that say how much a URL matters, the most telling first. */
export const WEIGHTS = ['clicks', 'hits'] as const satisfies readonly NumberColumn[];
export type Weight = (typeof WEIGHTS)[number];
/** Holds the weights that some source of the site gives. Some crawlers' `requests` may stand for everybody's `hits`. */
export type Weights = { readonly [Name in Weight | 'requests']?: number };

export function listWeights(weights: Weights): [keyof Weights, number][] {
  return Object.entries(weights) as [keyof Weights, number][];
}

export function listColumns(columns: Columns): [ColumnName, Column][] {
  return COLUMN_NAMES.flatMap((name): [ColumnName, Column][] =>
    columns[name] ? [[name, columns[name]]] : [],
  );
}

export function factAt({ values, texts }: Column<ArrayLike<number>>, row: number): number | string {
  const value = values[row] ?? 0;
  return texts ? (texts[value - 1] ?? '') : value;
}

/** A column of these facts, in which each distinct text is kept once. */
export function columnOf(name: ColumnName, facts: readonly (number | string | undefined)[]): Column {
  if (COLUMNS[name].type === 'number') return { values: facts.map((fact) => Number(fact ?? 0)) };
  const codes = new Map<string, number>();
  const values = facts.map((fact) => {
    if (!fact) return 0;
    const text = String(fact);
    if (!codes.has(text)) codes.set(text, codes.size + 1);
    return codes.get(text)!;
  });
  return { values, texts: [...codes.keys()] };
}
