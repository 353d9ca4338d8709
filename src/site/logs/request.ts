import type { Fields } from './fields.ts';
import { Key } from './memo.ts';
import { NO_PLAN, NO_SLOT, type Plan } from './namedFields.ts';
import { isTarget, originAt, targetOfRequestLine } from './values.ts';

/** CloudFront escapes these in every field, `%` among them: so a requested `%C3` is logged as `%25C3`. */
const CLOUDFRONT_ESCAPE = /%(?:2[0235]|27|3[CE]|5[B-E]|60|7[B-E])/gi;
const ASCII_ESCAPE = /%(?:25)?([2-7][\da-f])/gi;
/** As a spreadsheet may write any number. */
const EXPONENT = /^\d(?:\.\d{1,20})?e\+?\d\d?$/i;
const ZERO = 48;

/** The request in the line that was read last, by its plan. What the log lacks is an empty string, or -1. */
export class LoggedRequest {
  plan: Plan = NO_PLAN;
  /** For a line that another log wraps, the time that the wrapper gives. */
  outerTime = '';
  /** A hash of the whole line. */
  lineHash = 0;
  readonly #fields: Fields;
  readonly #key = new Key();

  constructor(fields: Fields) {
    this.#fields = fields;
  }

  /** Equal for requests of one `url`. Like the other keys, it lasts until the next is asked for. */
  urlKey(): Key {
    const fields = this.#fields;
    const { target, query, host, scheme, port } = this.plan;
    const key = fields.addTo(fields.addTo(this.#key.start(), target), query);
    return host === NO_SLOT ? key : fields.addTo(fields.addTo(fields.addTo(key, host), scheme), port);
  }

  headerKey(): Key {
    return this.#fields.addTo(this.#key.start(), this.plan.header);
  }

  /** Of the date, and of the time but for what lies between its first `head` bytes and its last `tail`. */
  timeKey(head: number, tail: number): Key | null {
    const fields = this.#fields;
    const { date, time, timeEnd } = this.plan;
    if (time === NO_SLOT && this.outerTime !== '') return null;
    const from = fields.from[time]!;
    const to = fields.to[timeEnd]!;
    return fields
      .addTo(this.#key.start(to - from), date)
      .add(fields.view, from, Math.min(to, from + head))
      .add(fields.view, Math.max(from, to - tail), to);
  }

  /** The time as its bytes stand, for finding the `head` and `tail` of `timeKey`. */
  get writtenTime(): string {
    const fields = this.#fields;
    return fields.slice(fields.from[this.plan.time]!, fields.to[this.plan.timeEnd]!);
  }

  get time(): string {
    const date = this.#fields.text(this.plan.date);
    const written = this.#fields.text(this.plan.time, this.plan.timeEnd);
    const time = EXPONENT.test(written) ? String(Number(written)) : written;
    return /^\d\d?:/.test(time) ? `${date} ${time}` : time || date || this.outerTime;
  }

  /** A whole URL, or a path where the log names no site. Null if the line asks for neither. */
  get url(): string | null {
    const fields = this.#fields;
    const { plan } = this;
    const written = fields.text(plan.target);
    // Akamai leaves out the first slash.
    const path =
      plan.vendor === 'akamai' ? written.replace(/^\/?/, '/') : (targetOfRequestLine(written) ?? written);
    if (!isTarget(path)) return null;
    const query = path.includes('?') ? '' : fields.text(plan.query).replace(/^\??(?=.)/, '?');
    let target = path + query;
    let host = fields.text(plan.host);
    if (plan.vendor === 'cloudfront') {
      // It logs `#` as it came, and a browser's own `%23` must not become a fragment.
      target = target.replace(CLOUDFRONT_ESCAPE, decodeURIComponent).replaceAll('#', '%23');
      if (host.endsWith('.cloudfront.net')) host = '';
    }
    return path.startsWith('/')
      ? originAt(host, fields.text(plan.scheme), fields.text(plan.port)) + target
      : target;
  }

  /** IIS writes a header's spaces as `+`, CloudFront as `%20` or `%2520`, and Akamai escapes its punctuation too. */
  get header(): string {
    const header = this.#fields.text(this.plan.header);
    if (header.includes(' ')) return header;
    return (/%(?:25)?20/.test(header) ? header : header.replaceAll('+', ' ')).replace(
      ASCII_ESCAPE,
      (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)),
    );
  }

  get address(): string {
    return this.#fields.text(this.plan.address).replace(/,$/, '');
  }

  get forwardedFor(): string {
    return this.#fields.text(this.plan.forwardedFor);
  }

  get status(): number {
    return this.#number(this.plan.status);
  }

  get bytes(): number {
    return this.#number(this.plan.bytes);
  }

  /** More than 1 in an export that has already added up equal requests. */
  get count(): number {
    const count = this.#number(this.plan.count);
    return count < 0 ? 1 : Math.min(count, 1e9);
  }

  #number(slot: number): number {
    const { bytes, from, to } = this.#fields;
    const end = to[slot]!;
    let number = from[slot] === end ? -1 : 0;
    for (let at = from[slot]!; at < end; at++) {
      const digit = bytes[at]! - ZERO;
      if (digit < 0 || digit > 9) return numberIn(this.#fields.text(slot));
      number = 10 * number + digit;
    }
    return number;
  }
}

/** A number with separators, decimals or an exponent, as a whole one. HAProxy may put `+` before a size. */
function numberIn(text: string): number {
  if (EXPONENT.test(text)) return Math.round(Number(text));
  return /^\+?\d[\d.,'\s]*$/.test(text) ? Number(text.replace(/[.,]\d\d?$/, '').replace(/\D/g, '')) : -1;
}
