import { ANY_AGENT, findCrawler } from '../../crawlers/catalogue.ts';
import { cached } from '../../robots/cached.ts';
import { largestOf, type Numbers, narrowed, numbersUpTo } from '../sources/numbers.ts';
import { type LogPrint, PEOPLE, type SharedRequests } from '../sources/repeatedLogs.ts';
import { CLAIMED, type LogGap, NO_DAY, type RequestTable, statusClassOf } from '../sources/requests.ts';
import { newId, type Source } from '../sources/source.ts';
import { crawlerName } from './crawlerName.ts';
import { Identities } from './identities.ts';
import { LogDates } from './logDates.ts';
import { LoggedUrls, type UrlStore } from './loggedUrls.ts';
import { Memo } from './memo.ts';
import { type Holders, Marks, Overlap } from './overlap.ts';
import type { Ranges } from './ranges.ts';
import type { LoggedRequest } from './request.ts';
import { RequestRows } from './requestRows.ts';

export interface LogOptions {
  /** Published addresses, to tell crawlers from those that only use their names. */
  readonly ranges?: readonly Ranges[] | undefined;
  /** The logs that the site has, whose requests must not count again. */
  readonly earlierLogs?: readonly LogPrint[] | undefined;
}

/** All that a source keeps of its logs, beside their URLs and hits. */
export interface Counted extends Pick<Source, 'logs' | 'sharedRequests' | 'logGaps'> {
  readonly requests: RequestTable | undefined;
}

/** What requests have in common but for their URL. */
interface Visit {
  readonly crawler: number;
  readonly date: number;
  readonly status: number;
  readonly identity: number;
}

/** In place of a crawler's number, a visit's or a date's. */
const PERSON = -1;
/** A bot can give a new name with each request. Past this many, they all go by `*`. */
const MOST_CRAWLERS = 2000;
/** No answer runs to a terabyte: such a number is something else. */
const LARGEST_ANSWER = 2 ** 40;
/** A request that waits is its URL, visit, count and bytes. */
const WAITING_NUMBERS = 4;

/** Turns requests into counts. Headers and addresses end here: only a crawler's name goes on. */
export class RequestCounter {
  readonly #urls: LoggedUrls;
  readonly #identities: Identities;
  readonly #dates = new LogDates();
  readonly #rows = new RequestRows();
  readonly #crawlers: string[] = [ANY_AGENT];
  readonly #crawlersByName = new Map([[ANY_AGENT, 0]]);
  readonly #crawlersByHeader = new Memo();
  readonly #visits: Visit[] = [];
  readonly #visitsByDate: Map<number, number>[] = [];
  readonly #seen = { header: false, status: false, bytes: false };

  readonly #earlierLogs: readonly LogPrint[];
  readonly #logs: LogPrint[] = [];
  readonly #shared = new Map<string, SharedRequests & { lines: number; visits: Map<number, number> }>();
  #marks = new Marks();
  #overlap = new Overlap([]);
  /** Requests wait here until it is known whether an earlier log has them. */
  #waiting = new Float64Array(0);

  constructor(urls: UrlStore, { ranges = [], earlierLogs = [] }: LogOptions) {
    this.#urls = new LoggedUrls(urls);
    this.#identities = new Identities(ranges);
    this.#earlierLogs = earlierLogs;
  }

  get rows(): number {
    return this.#rows.size;
  }

  startLog(): void {
    this.#marks = new Marks();
    this.#overlap = new Overlap([...this.#earlierLogs, ...this.#logs]);
    this.#waiting = new Float64Array(WAITING_NUMBERS * this.#overlap.delay);
  }

  /** False if the line asks for no URL. */
  add(request: LoggedRequest, line: number): boolean {
    const crawler = this.#crawlerOf(request);
    const url = this.#urls.idOf(request, line, crawler === PERSON);
    if (url === undefined) return false;
    const identity = this.#identities.check(crawler === PERSON ? null : this.#crawlers[crawler]!, request);
    const { status, bytes, count } = request;
    if (url !== null) this.#urls.addStatus(url, status);
    this.#seen.status ||= status >= 0;
    this.#seen.bytes ||= bytes >= 0;
    const visit =
      crawler === PERSON || count === 0 ? PERSON : this.#visitOf(request, crawler, status, identity);
    const size = bytes > 0 && bytes < LARGEST_ANSWER ? bytes : 0;

    const { delay } = this.#overlap;
    const place = this.#marks.lines;
    this.#marks.add(request.lineHash);
    if (delay === 0) {
      if (url !== null) this.#count(url, visit, count, size);
      return true;
    }
    if (place >= delay) this.#release(place - delay);
    this.#overlap.add(request.lineHash);
    const at = WAITING_NUMBERS * (place % delay);
    this.#waiting[at] = url ?? -1;
    this.#waiting[at + 1] = visit;
    this.#waiting[at + 2] = count;
    this.#waiting[at + 3] = size;
    return true;
  }

  endLog(print: Pick<LogPrint, 'start' | 'size'>): void {
    const { lines } = this.#marks;
    this.#overlap.end();
    for (let place = Math.max(0, lines - this.#overlap.delay); place < lines; place++) this.#release(place);
    this.#logs.push({
      ...print,
      id: newId(),
      lines,
      marks: this.#marks.toString(),
      holds: this.#overlap.heldWhole,
    });
  }

  /** Call it once, after the last log. */
  finish(): Counted {
    this.#urls.finish();
    const { size, url, visit, count, bytes } = this.#rows;
    const byRow = (valueOf: (visit: Visit) => number): Numbers => {
      const values = Uint32Array.from(this.#visits, valueOf);
      const column = numbersUpTo(largestOf(values), size);
      for (let row = 0; row < size; row++) column[row] = values[visit[row]!]!;
      return column;
    };
    const { isBehindProxy, settle } = this.#identities.finish();
    const requests = {
      crawlers: this.#crawlers,
      url: url.subarray(0, size),
      crawler: byRow(({ crawler }) => crawler),
      day: byRow(({ date }) => (date === PERSON ? NO_DAY : this.#dates.dayOf(date))),
      status: byRow(({ status }) => status),
      identity: byRow(({ identity }) => settle(identity)),
      count: narrowed(count.subarray(0, size)),
      bytes: narrowed(bytes.subarray(0, size)),
    };
    const gaps: (LogGap | false)[] = [
      this.#dates.hasAmbiguous && 'date-order',
      this.#dates.hasUnreadable && 'time',
      !this.#seen.status && 'status',
      !this.#seen.bytes && 'bytes',
      isBehindProxy && 'address',
    ];
    const lacking = this.#seen.header ? gaps.filter((gap) => gap !== false) : ['user-agent' as const];
    const logGaps = this.#urls.areSomeLeftOut ? [...lacking, 'peoples-urls' as const] : lacking;
    const shared = Array.from(this.#shared.values(), ({ crawler, logs, lines }) => ({
      crawler,
      logs,
      lines,
    }));
    return {
      logs: this.#logs,
      requests: this.#seen.header || size > 0 ? requests : undefined,
      ...(shared.length > 0 && { sharedRequests: shared }),
      ...(logGaps.length > 0 && { logGaps }),
    };
  }

  #crawlerOf(request: LoggedRequest): number {
    const key = request.headerKey();
    return (
      this.#crawlersByHeader.get(key) ?? this.#crawlersByHeader.set(key, this.#crawlerNamedIn(request.header))
    );
  }

  #crawlerNamedIn(header: string): number {
    this.#seen.header ||= header.length > 1;
    const name = crawlerName(header);
    if (name === null) return PERSON;
    const key = name.toLowerCase();
    if (this.#crawlersByName.size >= MOST_CRAWLERS && !findCrawler(name))
      return this.#crawlersByName.get(key) ?? 0;
    // A slice would keep a whole piece of the log alive.
    return cached(this.#crawlersByName, key, () => this.#crawlers.push(` ${name}`.slice(1)) - 1);
  }

  #visitOf(request: LoggedRequest, crawler: number, statusCode: number, identity: number): number {
    const date = this.#dates.numberOf(request);
    const visits = (this.#visitsByDate[date] ??= new Map());
    const status = statusClassOf(statusCode);
    const key = 64 * crawler + 8 * status + identity;
    let visit = visits.get(key);
    if (visit === undefined) {
      visit = this.#visits.push({ crawler, date, status, identity }) - 1;
      visits.set(key, visit);
    }
    return visit;
  }

  #count(url: number, visit: number, count: number, bytes: number): void {
    this.#urls.addHits(url, count);
    if (visit !== PERSON) this.#rows.add(this.#visits[visit]!.date, url, visit, count, bytes);
  }

  #release(place: number): void {
    const at = WAITING_NUMBERS * (place % this.#overlap.delay);
    const [url, visit] = [this.#waiting[at]!, this.#waiting[at + 1]!];
    const holders = this.#overlap.holdersOf(place);
    // What an archive holds twice is simply counted once.
    if (url < 0 || holders.some((id) => this.#logs.some((log) => log.id === id))) return;
    const counted = holders.length > 0 ? this.#sharedVisit(visit, holders) : visit;
    this.#count(url, counted, this.#waiting[at + 2]!, this.#waiting[at + 3]!);
  }

  /** A request that other sources have too gets a row apart, a person's too, since those sources may yet be removed. */
  #sharedVisit(own: number, logs: Holders): number {
    const visit = this.#visits[own] ?? { crawler: PERSON, date: PERSON, status: 0, identity: CLAIMED };
    const shared = cached(this.#shared, `${visit.crawler} ${logs.join()}`, () => {
      const crawler = this.#crawlers.push(this.#crawlers[visit.crawler] ?? PEOPLE) - 1;
      return { crawler, logs, lines: 0, visits: new Map() };
    });
    shared.lines++;
    return cached(shared.visits, own, () => this.#visits.push({ ...visit, crawler: shared.crawler }) - 1);
  }
}
