import ipaddr from 'ipaddr.js';

/** The first and last address of a range. An IPv4 address is numbered as IPv6 maps it. */
type Span = readonly [first: bigint, last: bigint];

const IPV4_BITS = 32;
const IPV6_BITS = 128;
const IPV4_MAPPED = 0xffff_0000_0000n;
const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const PLAIN_IPV4 = new RegExp(`^(?:${OCTET}\\.){3}${OCTET}$`);

function numberOf(address: ipaddr.IPv4 | ipaddr.IPv6): bigint {
  const { parts } = address instanceof ipaddr.IPv4 ? address.toIPv4MappedAddress() : address;
  return parts.reduce((number, part) => (number << 16n) | BigInt(part), 0n);
}

/** Reads an address as logs write it, with or without a port or brackets. Null for anything else. */
export function parseAddress(text: string): bigint | null {
  // The usual spelling, which the library takes ten times as long over.
  if (PLAIN_IPV4.test(text))
    return IPV4_MAPPED + BigInt(text.split('.').reduce((number, part) => 256 * number + Number(part), 0));
  if (text.length > 64) return null;
  const bare = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(text);
  const address = bare?.[1] ?? bare?.[2] ?? text;
  const isValid = address.includes(':')
    ? ipaddr.IPv6.isValid(address)
    : /^\d+\.\d+\.\d+\.\d+$/.test(address) && ipaddr.IPv4.isValid(address);
  return isValid ? numberOf(ipaddr.parse(address)) : null;
}

function spanOf(prefix: string): Span | null {
  const [, written = '', length] = /^([\da-f:.]+)(?:\/(\d{1,3}))?$/i.exec(prefix) ?? [];
  const address = parseAddress(written);
  const bits = written.includes(':') ? IPV6_BITS : IPV4_BITS;
  const freeBits = bits - Number(length ?? bits);
  if (address === null || freeBits < 0) return null;
  const mask = (1n << BigInt(freeBits)) - 1n;
  return [address & ~mask, address | mask];
}

/** A set of addresses, given as prefixes such as `66.249.64.0/27`. */
export class AddressSet {
  readonly #spans: Span[] = [];

  constructor(prefixes: readonly string[]) {
    const spans = prefixes.map(spanOf).filter((span) => span !== null);
    for (const span of spans.sort(([a], [b]) => (a < b ? -1 : Number(a > b)))) {
      const last = this.#spans.at(-1);
      if (!last || span[0] > last[1]) this.#spans.push(span);
      else if (span[1] > last[1]) this.#spans[this.#spans.length - 1] = [last[0], span[1]];
    }
  }

  /** Whether it has an address or, given the last of a range too, any in that range. */
  has(address: bigint, last = address): boolean {
    let from = 0;
    for (let to = this.#spans.length; from < to; ) {
      const middle = (from + to) >>> 1;
      if (this.#spans[middle]![1] < address) from = middle + 1;
      else to = middle;
    }
    return from < this.#spans.length && this.#spans[from]![0] <= last;
  }
}

/** An operator's published addresses, and the crawlers that come from them. */
export interface Ranges {
  readonly agents: readonly string[];
  readonly prefixes: readonly string[];
}

/** Far more than any operator's file. */
export const MAX_RANGES_BYTES = 10_000_000;

/** A file that is read in part would turn a real crawler into a forgery, so any fault refuses it whole. */
export type RangesFault =
  { readonly id: 'no-ranges' | 'broken-json' } | { readonly id: 'bad-range'; readonly value: string };

function stringsIn(json: string): string[] | null {
  const strings: string[] = [];
  try {
    JSON.parse(json, (key, value: unknown) => {
      const isRange = /prefix$|cidr/i.test(key) || /^[\da-f:.]+\/\d+$/i.test(String(value).slice(0, 64));
      if (typeof value === 'string' && value !== '' && (isRange || spanOf(value))) strings.push(value.trim());
      return typeof value === 'object' ? null : value;
    });
    return strings;
  } catch {
    return null;
  }
}

/** The prefixes in an operator's JSON file, or in a text with one on each line. */
export function readPrefixes(text: string): string[] | RangesFault {
  const isJson = /^[[{]/.test(text.trimStart());
  const values = isJson
    ? stringsIn(text.trim())
    : text
        .replace(/#.*/g, '')
        .split(/[\s,;"]+/)
        .filter(Boolean);
  if (values === null) return { id: 'broken-json' };
  const bad = values.filter((value) => spanOf(value) === null);
  if (bad.length === values.length) return { id: 'no-ranges' };
  return bad[0] === undefined ? values : { id: 'bad-range', value: bad[0].slice(0, 80) };
}
