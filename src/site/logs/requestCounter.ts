import { ANY_AGENT, findCrawler } from '../../crawlers/catalogue.ts';
import { cached } from '../../robots/cached.ts';
import type { SourceBuilder } from '../import/sourceBuilder.ts';
import { largestOf, type Numbers, narrowed, numbersUpTo } from '../sources/numbers.ts';
import {
  CLAIMED,
  FORGED,
  HIDDEN,
  type LogGap,
  NO_DAY,
  type RequestTable,
  statusClassOf,
} from '../sources/requests.ts';
import type { CombinedScanner } from './combinedScanner.ts';
import { crawlerName } from './crawlerName.ts';
import { type DateOrder, dayOf, hourOf, orderShownBy } from './days.ts';
import { Hits } from './hits.ts';
import { Identities } from './identities.ts';
import type { Ranges } from './ranges.ts';
import { remembering, rememberingInPlace } from './remembering.ts';
import { type LoggedRequest, wholeNumberIn } from './request.ts';
import { RequestRows } from './requestRows.ts';

export interface LogOptions {
  /** Published addresses, to tell crawlers from those that only use their names. */
  readonly ranges?: readonly Ranges[] | undefined;
}

/** A date as a log writes it, and the numbers of the visits seen on it. */
interface LogDate {
  /** The two differ for a date such as 01/02/2026, until another line shows which part is the day. */
  readonly days: Readonly<Record<DateOrder, number>>;
  readonly visits: Map<number, number>;
}

/** What requests have in common but for their URL. */
interface Visit {
  readonly crawler: number;
  readonly days: LogDate['days'];
  readonly status: number;
  readonly identity: number;
}

/** A bot can give a new name with each request. Past this many, they all go by `*`. */
const MOST_CRAWLERS = 2000;

/** No answer runs to a terabyte: such a number is something else. */
const asSize = (number: number): number => (number < 2 ** 40 ? number : 0);

/** Turns requests into counts. Headers and addresses end here: only a crawler's name goes on. */
export class RequestCounter {
  readonly #urls: SourceBuilder;
  readonly #identities: Identities;
  /** By URL, whoever asked. */
  readonly #hits = new Hits();
  readonly #rows = new RequestRows();
  readonly #crawlers: string[] = [ANY_AGENT];
  readonly #crawlerNumbers = new Map([[ANY_AGENT, 0]]);
  readonly #visits: Visit[] = [];
  readonly #dates = new Map<string, LogDate>();
  readonly #dateOrders = new Set<DateOrder>();
  readonly #seen = { header: false, status: false, bytes: false };
  #lastTime: { time: string; hour: string; date: LogDate } | undefined;

  /** -1 for a person. */
  readonly #crawlerOf = remembering((header): number => {
    const name = crawlerName(header);
    if (name === null) return -1;
    const key = name.toLowerCase();
    if (this.#crawlers.length >= MOST_CRAWLERS && !findCrawler(name))
      return this.#crawlerNumbers.get(key) ?? 0;
    return cached(this.#crawlerNumbers, key, () => this.#crawlers.push(name) - 1);
  });
  readonly #crawlerAt = rememberingInPlace(this.#crawlerOf);

  constructor(urls: SourceBuilder, { ranges = [] }: LogOptions) {
    this.#urls = urls;
    this.#identities = new Identities(ranges);
  }

  add(request: LoggedRequest, line: number): void {
    const { target, header, count } = request;
    const url = this.#urls.add(target.startsWith('/') ? request.origin + target : target, line);
    if (url === null) return;
    this.#hits.add(url, count);
    const crawler = this.#crawlerOf(header);
    const identity = this.#identities.check(this.#nameOf(crawler), request);
    this.#seen.header ||= header.length > 1;
    this.#seen.status ||= request.status !== '';
    this.#seen.bytes ||= request.bytes !== '';
    if (crawler < 0 || count === 0) return;
    const date = this.#dateOf(request.time);
    const visit = this.#visitOf(date, crawler, wholeNumberIn(request.status), identity);
    this.#rows.add(date.days['day-first'], url, visit, count, asSize(wholeNumberIn(request.bytes)));
  }

  /** As `add`, for the line that a scanner has just read. */
  addScanned(request: CombinedScanner, line: number): void {
    const { text, bytes, targetFrom, targetTo, headerFrom, headerTo } = request;
    const url =
      this.#urls.addAgain(bytes, targetFrom, targetTo, line) ??
      this.#urls.add(text.slice(targetFrom, targetTo), line);
    if (url === null) return;
    this.#hits.add(url, 1);
    const crawler = this.#crawlerAt(request, headerFrom, headerTo);
    const identity = this.#identities.check(this.#nameOf(crawler), request);
    this.#seen.header ||= headerTo - headerFrom > 1;
    this.#seen.status = this.#seen.bytes = true;
    if (crawler < 0) return;
    const date = this.#dateOf(request.time);
    const visit = this.#visitOf(date, crawler, request.status, identity);
    this.#rows.add(date.days['day-first'], url, visit, 1, asSize(request.size));
  }

  /** Call it once, after the last request. */
  finish(): { requests: RequestTable | undefined; gaps: LogGap[] } {
    this.#hits.forEach((hits, url) => this.#urls.addFacts(url, { hits }));
    const [order] = this.#dateOrders.size === 1 ? this.#dateOrders : [];
    const isAmbiguous = ({ days }: Visit): boolean => !order && days['day-first'] !== days['month-first'];
    const dayOfVisit = (visit: Visit): number =>
      isAmbiguous(visit) ? NO_DAY : visit.days[order ?? 'day-first'];
    const { isBehindProxy } = this.#identities;
    const identityOf = ({ identity }: Visit): number =>
      isBehindProxy && (identity === FORGED || identity === CLAIMED) ? HIDDEN : identity;

    const { size, url, visit, count, bytes } = this.#rows;
    const byRow = (valueOf: (visit: Visit) => number): Numbers => {
      const values = Uint16Array.from(this.#visits, valueOf);
      const column = numbersUpTo(largestOf(values), size);
      for (let row = 0; row < size; row++) column[row] = values[visit[row]!]!;
      return column;
    };
    const gaps: (LogGap | false)[] = [
      this.#visits.some(isAmbiguous) && 'date-order',
      this.#visits.some(({ days }) => days['day-first'] + days['month-first'] === NO_DAY) && 'time',
      !this.#seen.status && 'status',
      !this.#seen.bytes && 'bytes',
      isBehindProxy && 'address',
    ];
    if (!this.#seen.header) return { requests: undefined, gaps: ['user-agent'] };
    return {
      requests: {
        crawlers: this.#crawlers,
        url: url.subarray(0, size),
        crawler: byRow(({ crawler }) => crawler),
        day: byRow(dayOfVisit),
        status: byRow(({ status }) => status),
        identity: byRow(identityOf),
        count: narrowed(count.subarray(0, size)),
        bytes: narrowed(bytes.subarray(0, size)),
      },
      gaps: gaps.filter((gap) => gap !== false),
    };
  }

  #nameOf(crawler: number): string | null {
    return crawler < 0 ? null : this.#crawlers[crawler]!;
  }

  #visitOf({ days, visits }: LogDate, crawler: number, statusCode: number, identity: number): number {
    const status = statusClassOf(statusCode);
    const key = 32 * crawler + 4 * status + identity;
    let visit = visits.get(key);
    if (visit === undefined) {
      visit = this.#visits.push({ crawler, days, status, identity }) - 1;
      visits.set(key, visit);
    }
    return visit;
  }

  #dateOf(time: string): LogDate {
    const last = this.#lastTime;
    if (time === last?.time) return last.date;
    const hour = hourOf(time);
    const date = hour === last?.hour ? last.date : this.#readDate(time);
    this.#lastTime = { time, hour, date };
    return date;
  }

  #readDate(time: string): LogDate {
    const order = orderShownBy(time);
    if (order && order !== 'either') this.#dateOrders.add(order);
    const day = dayOf(time, order === 'month-first' ? order : 'day-first');
    const days = { 'day-first': day, 'month-first': order === 'either' ? dayOf(time, 'month-first') : day };
    return cached(this.#dates, `${day} ${days['month-first']}`, () => ({ days, visits: new Map() }));
  }
}
