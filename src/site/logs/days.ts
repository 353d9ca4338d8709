import { LAST_DAY, NO_DAY } from '../sources/requests.ts';

const DAY_MS = 86_400_000;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const DAY_AND_MONTH_NAME = /^(?:[a-z]{3},? )?(\d\d?)[-/ ]([a-z]{3})[a-z]{0,6}[-/ ](\d{4})/i;
const MONTH_NAME_AND_DAY =
  /^(?:[a-z]{3},? )?([a-z]{3})[a-z]{0,6} {1,2}(\d\d?),? (?:[\d:.]{8,18} )?(?:[a-z]{3,4} )?(\d{4})/i;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)/;
const CLOCK =
  /(?<!\d)(\d\d?):(\d\d)(?::\d\d(?:[.,]\d{1,9})?)?\s?([ap]m)?\s?(?:GMT|UTC)?(?:([+-])(\d\d):?(\d\d)?)?/i;
/** A spreadsheet can save a time as the days since 1900, and their fraction. */
const SPREADSHEET_DAY = /^[3-6]\d{4}(?:[.,]\d+)?$/;
const SPREADSHEET_1970 = 25_569;
const EPOCH = /^\d{9,19}(?:\.\d+)?$/;

/** Which comes first in a date such as 01/02/2026. */
export type DateOrder = 'day-first' | 'month-first';

/** The order that a time shows by having a part above 12; `either` if it could be read both ways. */
export function orderShownBy(time: string): DateOrder | 'either' | null {
  const [, first, separator, second] = YEAR_LAST.exec(time) ?? [];
  if (first === undefined || Number(first) === Number(second)) return null;
  if (separator === '.' || Number(first) > 12) return 'day-first';
  return Number(second) > 12 ? 'month-first' : 'either';
}

type Written = readonly [whole: string, year: number, month: number, day: number];

function dateIn(time: string, order: DateOrder): Written | null {
  const monthOf = (name = ''): number => MONTHS.indexOf(name.toLowerCase()) + 1;
  let parts = DAY_AND_MONTH_NAME.exec(time);
  if (parts) return [parts[0], Number(parts[3]), monthOf(parts[2]), Number(parts[1])];
  parts = YEAR_FIRST.exec(time);
  if (parts) return [parts[0], Number(parts[1]), Number(parts[2]), Number(parts[3])];
  parts = MONTH_NAME_AND_DAY.exec(time);
  // Its clock may come before its year, so none of it is cut off.
  if (parts) return ['', Number(parts[3]), monthOf(parts[1]), Number(parts[2])];
  parts = YEAR_LAST.exec(time);
  if (!parts) return null;
  const [day, month] = order === 'day-first' ? [parts[1], parts[3]] : [parts[3], parts[1]];
  return [parts[0], Number(parts[4]!.padStart(4, '20')), Number(month), Number(day)];
}

function minutesPastUtcMidnight(clock: string): number {
  const [, hours = '0', minutes = '0', half, sign, zoneHours = '0', zoneMinutes = '0'] =
    CLOCK.exec(clock) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hours);
  const zone = (sign === '-' ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
  return 60 * hour + Number(minutes) - zone;
}

function millisecondsOf(time: string, order: DateOrder): number {
  if (SPREADSHEET_DAY.test(time)) return (Number(time.replace(',', '.')) - SPREADSHEET_1970) * DAY_MS;
  if (EPOCH.test(time)) {
    // Seconds, or their thousandths, millionths or billionths: only one of those gives a date in this age.
    let seconds = Number(time);
    for (let step = 0; step < 3 && seconds > 1e11; step++) seconds /= 1000;
    return seconds * 1000;
  }
  const [whole, year, month, day] = dateIn(time, order) ?? ['', 0, 0, 0];
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (midnight.getUTCMonth() !== month - 1 || year < 1990) return Number.NaN;
  return midnight.getTime() + 60_000 * minutesPastUtcMidnight(time.slice(whole.length));
}

const FIRST_DAY = Date.UTC(1990, 0) / DAY_MS;

/** The UTC day of a time, counted from 1970; `NO_DAY` if it is not one. A time with no zone is taken as UTC. */
export function dayOf(time: string, order: DateOrder = 'day-first'): number {
  if (time.length > 64) return NO_DAY;
  const day = Math.floor(millisecondsOf(time, order) / DAY_MS);
  return day >= FIRST_DAY && day < LAST_DAY ? day : NO_DAY;
}

export function looksLikeTime(text: string): boolean {
  return (
    /[^\d.,]/.test(text.replace(/^\d\d?\.\d\d?\./, '-')) &&
    (dayOf(text) !== NO_DAY || dayOf(text, 'month-first') !== NO_DAY)
  );
}

/** `2026-12-01`, from a day as `dayOf` counts it. */
export function isoDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** The reverse of `isoDay`. Null for any other text, and for a day that the calendar lacks. */
export function parseIsoDay(text: string): number | null {
  const day = dayOf(text);
  return day !== NO_DAY && isoDay(day) === text ? day : null;
}
