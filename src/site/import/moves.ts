import { isAddress } from '../../robots/typed/address.ts';
import { factsOf, type PageFacts, SOME_REDIRECT } from '../pages/pageFacts.ts';
import { CANONICAL, plainHeading, REDIRECT } from './headings.ts';
import { type TableRow, textAt, widthOf } from './tableLayout.ts';

// A migration's table of old and new URLs.

const OLD = /\b(old|from|former|legacy|antigu[ao]s?|viej[ao]s?|desde|ancien(ne)?s?|alte?)\b/;
const NEW = /\b(new|to|nuev[ao]s?|hacia|nouve(au|lle)s?|neue?)\b/;
/** An export of a site's links has these too, and then says more of each link. */
const START = /\b(source|origen|origin(al)?|current|actual)\b/;
const END = /\b(target|destin\w+|ziel|final)\b/;
const ABOUT_A_LINK = /anchor|ancla|\blink|enlace|follow|alt text/;

export interface MoveColumns {
  readonly from: number;
  readonly to: number;
  /** False for two columns of URLs with no headings, which do not say how the two are related. */
  readonly isRedirect: boolean;
}

/** `crawled` is the column of a crawl export's own URLs, of which it says itself what each answered. */
export function findMoveColumns(
  header: TableRow | null,
  body: readonly TableRow[],
  crawled: number | null,
): MoveColumns | null {
  const headings = Array.from({ length: widthOf(body) }, (_, at) => plainHeading(textAt(header, at)));
  const urls = [...headings.keys()].filter(
    (column) => 2 * body.filter((row) => isAddress(textAt(row, column))).length >= body.length,
  );
  if (urls.length < 2) return null;
  if (!header) return urls.length === 2 ? { from: urls[0]!, to: urls[1]!, isRedirect: false } : null;
  if (headings.some((heading) => ABOUT_A_LINK.test(heading) || CANONICAL.test(heading))) return null;
  const named = (...words: RegExp[]): number | undefined =>
    urls.find((column) => words.some((word) => word.test(headings[column]!)));
  const hasOtherStatuses = body.some(({ cells }) => cells.some((cell) => /^(200|40\d)$/.test(String(cell))));
  const old = named(OLD) ?? (hasOtherStatuses ? undefined : named(START));
  if (crawled !== null && old !== crawled) return null;
  const to = named(NEW) ?? (old === undefined ? undefined : named(END)) ?? named(REDIRECT);
  const from = old ?? urls.find((column) => column !== to);
  return from !== undefined && to !== undefined && from !== to ? { from, to, isRedirect: true } : null;
}

/** Null for a page that keeps its address. */
export function factsOfMove(row: TableRow, from: string, to: string): PageFacts | null {
  const status = row.cells.map(Number).find((cell) => [301, 302, 307, 308].includes(cell)) ?? SOME_REDIRECT;
  const facts = factsOf(from, { status, location: to });
  return facts.redirect === factsOf(from, { status, location: from }).redirect ? null : facts;
}
