import { addressOf } from '../../robots/typed/address.ts';
import { dayOf, orderShownBy } from '../logs/days.ts';
import {
  factsOf,
  isAnswer,
  type PageFacts,
  type PageSignals,
  SOME_PAGE,
  SOME_REDIRECT,
} from '../pages/pageFacts.ts';
import type { Facts } from '../sources/columns.ts';
import type { UrlList } from '../sources/source.ts';
import { pageOrAsset } from './fileKinds.ts';
import { CANONICAL, plainHeading, REDIRECT } from './headings.ts';
import { saysListedThoughBlocked } from './searchConsole.ts';
import { type TableRow, textAt } from './tableLayout.ts';

// What a crawler such as Screaming Frog or Sitebulb saw of each page. The facts come from the columns that quote the
// response, and not from the tool's conclusion, which holds for one crawler and for the robots.txt of that day.

const STATUS =
  /stat|http|code|codigo|codice|\bkod|respons|respuesta|resposta|код|статус|ステータス|コード|状态/;
/** Beside a column of targets there may be one for the target's own status, or for Google's choice of target. */
const ABOUT_ANOTHER_URL = /final|target|refer|destin|source|\bfrom\b|google|declared|\bamp/;
const ROBOTS = /robots|\bmeta googlebot|directives|directivas/;
const ROBOTS_HEADER = /\bx robots|header|http/;
const NOINDEX = /\bno ?index/;
const CONCLUSION = /\b(indexab|indexierbar|indicizzab)/;
const CONTENT_TYPE =
  /^(content|contenido|inhalt)$|content type|mime|tipo de conten|type de contenu|inhaltstyp/;
/** The tool's reasons for calling a page non-indexable. */
const SAYS_REDIRECTED = /redir|weitergeleitet|umgeleitet|reindirizz/i;
const SAYS_CANONICALISED = /[ck]an[oó]ni/i;
const SAYS_BLOCKED = /robots\.txt/i;
const CRAWL_TIME =
  /time ?stamp|horodatage|marca de tiempo|zeitstempel|crawl(ed)? (date|time|at)|fecha de(l)? rastreo/;
/** A log has statuses too, but of requests that may be years old. */
const LOG_FIELD = /user agent|\bmethod|\bip\b/;

const MOST_OF_A_KIND = 12;
const STATUS_CODE = /^(0|[1-5]\d\d)(\.0)?( |$)/;
const YES = /^(yes|true|1|si|sí|oui|ja|sim|verdadero|vrai|wahr|noindex)$/i;
const NO = /^(no|false$|0$|nicht|nein|não|falso$|faux$|falsch$)/i;
const ISO_TIME = /^\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d)?/;
const DAY_MS = 86_400_000;
const EXCEL_DATE = /^[3-7]\d{4}(\.\d+)?$/;
/** A workbook counts days from 1900. */
const EXCEL_DAY_OF_1970 = 25_569;

/** What an export cannot tell, for want of a column. */
export type MissingFact = 'robots' | 'canonical';

function cellsIn(row: TableRow, columns: readonly number[]): string[] {
  return columns.map((column) => textAt(row, column)).filter(Boolean);
}

function addressesIn(row: TableRow, columns: readonly number[]): string[] {
  return cellsIn(row, columns)
    .map(addressOf)
    .filter((address) => address !== null);
}

function statusOf(cell: string): number {
  return Number(STATUS_CODE.exec(cell)?.[1] ?? 0);
}

/** 0 for what is no date, or is one that could be read in two ways. Exports give no time zone, so UTC is assumed. */
function timeOf(cell: string): number {
  if (EXCEL_DATE.test(cell)) return Math.round((Number(cell) - EXCEL_DAY_OF_1970) * DAY_MS);
  const [time] = ISO_TIME.exec(cell) ?? [];
  if (time) return Date.parse(`${time.replace(' ', 'T')}Z`) || 0;
  // A spreadsheet has saved it again in its own way.
  const order = orderShownBy(cell);
  return order === 'either' ? 0 : dayOf(cell, order ?? undefined) * DAY_MS;
}

/** Where each kind of fact is. Tools number the columns of a tag that a page has twice. */
interface PageColumns {
  readonly isLog: boolean;
  readonly status: number | undefined;
  readonly metas: readonly { readonly column: number; readonly name: string }[];
  readonly robotsHeaders: readonly number[];
  /** Yes or no. */
  readonly noindexFlags: readonly number[];
  readonly refreshes: readonly number[];
  readonly canonicals: readonly number[];
  readonly redirects: readonly number[];
  readonly contentType: readonly number[];
  /** Whether the tool calls the page indexable, and why not. */
  readonly conclusions: readonly number[];
  /** Search Console's word on the page. */
  readonly coverage: readonly number[];
  readonly time: number | undefined;
}

function findColumns(header: TableRow, sample: readonly TableRow[]): PageColumns {
  const headings = Array.from(header.cells, (_, column) => plainHeading(textAt(header, column)));
  const where = (wanted: RegExp, ...unwanted: RegExp[]): number[] =>
    headings
      .flatMap((heading, column) =>
        wanted.test(heading) && !unwanted.some((other) => other.test(heading)) ? column : [],
      )
      .slice(0, MOST_OF_A_KIND);
  const holdsStatuses = (column: number): boolean => {
    const cells = sample.map((row) => textAt(row, column)).filter((cell) => /\d/.test(cell));
    const codes = cells.filter((cell) => STATUS_CODE.test(cell));
    return codes.length >= 0.9 * cells.length && codes.some((code) => /^[2-5][0-2]\d/.test(code));
  };
  const robots = where(ROBOTS, /txt/, NOINDEX, /follow|block|allow|count/);
  return {
    isLog: where(LOG_FIELD).length > 1,
    status: where(
      STATUS,
      CANONICAL,
      REDIRECT,
      ABOUT_ANOTHER_URL,
      /time|tiempo|temps|zeit|size|post|zip/,
    ).find(holdsStatuses),
    metas: robots
      .filter((column) => !ROBOTS_HEADER.test(headings[column]!))
      .map((column) => ({ column, name: headings[column]!.includes('googlebot') ? 'googlebot' : 'robots' })),
    robotsHeaders: robots.filter((column) => ROBOTS_HEADER.test(headings[column]!)),
    noindexFlags: where(NOINDEX, CANONICAL, /link/),
    refreshes: where(/refresh/),
    canonicals: where(CANONICAL, ABOUT_ANOTHER_URL),
    redirects: where(REDIRECT, /\bfrom\b|source|chain/),
    contentType: where(CONTENT_TYPE).slice(0, 1),
    conclusions: where(CONCLUSION, /count/),
    coverage: where(/coverage|cobertura|couverture|abdeckung|copertura|issue|reason|motivo/),
    time: where(CRAWL_TIME)[0],
  };
}

/** Reads the page facts in the rows of one table. */
export class CrawlExport {
  readonly missing: readonly MissingFact[];
  /** The latest time at which a page was fetched; 0 when the table does not say. */
  crawledAt = 0;
  readonly #columns: PageColumns;
  #lastTime = '';

  /** Null when the table says nothing of its pages. */
  static of(header: TableRow, sample: readonly TableRow[]): CrawlExport | null {
    const columns = findColumns(header, sample);
    const { isLog, status, metas, robotsHeaders, canonicals, coverage } = columns;
    const others = metas.length + robotsHeaders.length + canonicals.length + coverage.length;
    return !isLog && (status !== undefined || others > 0) ? new CrawlExport(columns) : null;
  }

  private constructor(columns: PageColumns) {
    this.#columns = columns;
    const { status, metas, noindexFlags, canonicals } = columns;
    const lacks = { robots: metas.length + noindexFlags.length === 0, canonical: canonicals.length === 0 };
    this.missing =
      status === undefined ? [] : (['robots', 'canonical'] as const).filter((fact) => lacks[fact]);
  }

  get hasStatuses(): boolean {
    return this.#columns.status !== undefined;
  }

  kindIn(row: TableRow, url: string): UrlList['kind'] {
    // The type of a redirect or an error page is not the file's.
    const isServed = this.#statusIn(row) < 300;
    return pageOrAsset(url, isServed ? cellsIn(row, this.#columns.contentType)[0] : '');
  }

  /** `url` is the row's own, and known to be good. */
  factsIn(row: TableRow, url: string): Facts {
    const { coverage, time } = this.#columns;
    const written = time === undefined ? '' : textAt(row, time);
    if (written !== this.#lastTime) this.crawledAt = Math.max(this.crawledAt, timeOf(written));
    this.#lastTime = written;
    const facts = this.#pageFactsIn(row, url) ?? {};
    const isListed = coverage.some((column) => saysListedThoughBlocked(textAt(row, column)));
    return isListed ? { ...facts, listedThoughBlocked: 1 } : facts;
  }

  #signalsIn(row: TableRow, url: string, status: number): PageSignals {
    const columns = this.#columns;
    const metas = columns.metas.map(({ column, name }) => ({ name, content: textAt(row, column) }));
    if (cellsIn(row, columns.noindexFlags).some((cell) => YES.test(cell)))
      metas.push({ name: 'robots', content: 'noindex' });
    const canonicals = addressesIn(row, columns.canonicals);
    return {
      status,
      location: addressesIn(row, columns.redirects)[0],
      metas,
      robotsHeaders: cellsIn(row, columns.robotsHeaders),
      refreshes: cellsIn(row, columns.refreshes),
      // Most pages name themselves, and resolving that would take most of the time.
      canonicals: canonicals.every((canonical) => canonical === url) ? [] : canonicals,
      headersUnseen: columns.robotsHeaders.length + columns.noindexFlags.length === 0,
    };
  }

  /** An export of tags alone has no status, but only a page that was served can have had them. */
  #statusIn(row: TableRow): number {
    return this.#columns.status === undefined ? 200 : statusOf(textAt(row, this.#columns.status));
  }

  #pageFactsIn(row: TableRow, url: string): Facts | null {
    const status = this.#statusIn(row);
    if (!isAnswer(status)) return null;
    const facts = factsOf(url, this.#signalsIn(row, url, status));
    const looksIndexable = status < 300 && facts.noindex + facts.canonical + facts.redirect === '';
    return looksIndexable ? this.#withConclusion(row, url, facts) : facts;
  }

  /** The tool may have seen more than its columns show, such as a script that redirects. Null when that is not known. */
  #withConclusion(row: TableRow, url: string, facts: PageFacts): Facts | null {
    const { conclusions, redirects } = this.#columns;
    const said = cellsIn(row, conclusions);
    const says = (words: RegExp): boolean => said.some((cell) => words.test(cell));
    if (says(SAYS_REDIRECTED)) {
      const { redirect } = factsOf(url, { status: SOME_REDIRECT, location: addressesIn(row, redirects)[0] });
      return redirect === '' ? { ...facts, status: SOME_REDIRECT } : { ...facts, redirect };
    }
    if (says(SAYS_CANONICALISED)) return { ...facts, canonical: SOME_PAGE };
    const isOnlyBlocked = says(SAYS_BLOCKED) && this.missing.length === 0;
    return this.hasStatuses && (isOnlyBlocked || !says(NO)) ? facts : null;
  }
}
