import { cached } from '../../robots/cached.ts';
import { NO_DAY } from '../sources/requests.ts';
import { type DateOrder, dayOf, orderShownBy } from './days.ts';
import { Memo } from './memo.ts';
import type { LoggedRequest } from './request.ts';

/** The two differ for a date such as 01/02/2026, until another line shows which part is the day. */
type Days = Readonly<Record<DateOrder, number>>;

const UP_TO_THE_MINUTES = /^([ -~]*?(?<!\d)\d\d?:)\d\d(?::\d\d(?:[.,]\d+)?)?([ -~]*)$/;
/** The UTC day can change within an hour only in a zone such as +0530. */
const UNEVEN_ZONE = /[+-]\d\d:?(?!00)\d\d/;
/** In the seconds since 1970, these digits change every 100 seconds, and so at midnight. */
const EPOCH_DIGITS = 8;

/** How much of a time's start and end decides its UTC day. */
function tellingEnds(time: string): [head: number, tail: number] {
  if (/^1\d{9}/.test(time)) return [EPOCH_DIGITS, 0];
  const [, head, tail = ''] = UP_TO_THE_MINUTES.exec(time) ?? [];
  // A character may take three bytes.
  return head ? [head.length + (UNEVEN_ZONE.test(tail) ? 2 : 0), tail.length] : [3 * time.length, 0];
}

/** Numbers the dates of a log. Reading a time is slow, so that is done once for each hour. */
export class LogDates {
  readonly #days: Days[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #orders = new Set<DateOrder>();
  readonly #byHour = new Memo();
  #head = 0;
  #tail = 0;

  numberOf(request: LoggedRequest): number {
    const key = request.timeKey(this.#head, this.#tail);
    const known = key ? this.#byHour.get(key) : undefined;
    if (known !== undefined) return known;
    const date = this.#read(request.time);
    [this.#head, this.#tail] = tellingEnds(request.writtenTime);
    return key ? this.#byHour.set(request.timeKey(this.#head, this.#tail)!, date) : date;
  }

  /** Ask after the last request, as with the next two. */
  dayOf(date: number): number {
    const [order = 'day-first'] = this.#orders.size === 1 ? this.#orders : [];
    return this.#isAmbiguous(this.#days[date]!) ? NO_DAY : this.#days[date]![order];
  }

  get hasAmbiguous(): boolean {
    return this.#days.some((days) => this.#isAmbiguous(days));
  }

  get hasUnreadable(): boolean {
    return this.#days.some((days) => days['day-first'] + days['month-first'] === NO_DAY);
  }

  #isAmbiguous(days: Days): boolean {
    return this.#orders.size !== 1 && days['day-first'] !== days['month-first'];
  }

  #read(time: string): number {
    const order = orderShownBy(time);
    if (order && order !== 'either') this.#orders.add(order);
    const day = dayOf(time, order === 'month-first' ? order : 'day-first');
    const days = { 'day-first': day, 'month-first': order === 'either' ? dayOf(time, 'month-first') : day };
    return cached(this.#numbers, `${day} ${days['month-first']}`, () => this.#days.push(days) - 1);
  }
}
