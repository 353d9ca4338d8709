import { cached } from '../../robots/cached.ts';
import { CLAIMED, FORGED, HIDDEN, VERIFIED } from '../sources/requests.ts';
import { AddressSet, parseAddress, type Ranges } from './ranges.ts';
import type { LoggedRequest } from './request.ts';

type Sender = Pick<LoggedRequest, 'address' | 'forwardedFor'>;

/** Private networks, then Cloudflare's (cloudflare.com/ips). A request from these was passed on for someone else. */
const PROXIES = `
  10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 0.0.0.0 ::1 fc00::/7 fe80::/10
  103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 104.16.0.0/13 104.24.0.0/14 108.162.192.0/18 131.0.72.0/22
  141.101.64.0/18 162.158.0.0/15 172.64.0.0/13 173.245.48.0/20 188.114.96.0/20 190.93.240.0/20 197.234.240.0/22
  198.41.128.0/17 2400:cb00::/32 2405:8100::/32 2405:b500::/32 2606:4700::/32 2803:f800::/32 2a06:98c0::/29
  2c0f:f248::/32`;

/** How many requests are looked at to tell whether a log was written behind a proxy. */
const SAMPLE = 10_000;
const NEARLY_ALL = 0.9;
const MOST_ADDRESSES = 20_000;

/** An identity that only the whole log can settle: an unknown address says that it forwards a published one. */
const FORWARDED = 4;

/** The last address that one shortened for privacy may stand for, as `66.249.0.0` does for all of `66.249.*.*`. */
function lastStoodFor(address: bigint): bigint {
  const step = address >> 32n === 0xffffn ? 8n : 16n;
  let unknown = 0n;
  while (unknown < 128n && ((address >> unknown) & ((1n << step) - 1n)) === 0n) unknown += step;
  return address | ((1n << unknown) - 1n);
}

/**
 * Checks who crawlers claim to be against their operators' addresses.
 * It lives only while a log is read, and no address leaves it.
 */
export class Identities {
  readonly #proxies = new AddressSet(PROXIES.trim().split(/\s+/));
  readonly #published = new Map<string, AddressSet>();
  readonly #parsed = new Map<string, bigint | null>();
  /** By address, or null where a proxy hides it. */
  readonly #sample = new Map<
    bigint | null,
    { requests: number; forged: number; visitors: Set<string | null> }
  >();
  #sampled = 0;
  #sampledForwarded = 0;
  #hasVerified = false;

  constructor(ranges: readonly Ranges[]) {
    const prefixes = new Map<string, string[]>();
    for (const file of ranges) {
      for (const agent of file.agents.map((name) => name.toLowerCase())) {
        prefixes.set(agent, [...(prefixes.get(agent) ?? []), ...file.prefixes]);
      }
    }
    for (const [agent, own] of prefixes) this.#published.set(agent, new AddressSet(own));
  }

  /** Takes every request, a person's too, for which `crawler` is null. `finish` has the last word. */
  check(crawler: string | null, sender: Sender): number {
    const published = crawler && this.#published.size > 0 && this.#published.get(crawler.toLowerCase());
    if (!published && this.#sampled === SAMPLE) return CLAIMED;
    const hops = this.#hopsOf(sender);
    const identity = published ? identityAmong(hops, published) : CLAIMED;
    this.#hasVerified ||= identity === VERIFIED;
    if (this.#sampled === SAMPLE) return identity;

    const seen = cached(this.#sample, hops[0] ?? null, () => ({
      requests: 0,
      forged: 0,
      visitors: new Set<string | null>(),
    }));
    seen.requests++;
    seen.forged += Number(identity === FORGED);
    seen.visitors.add(crawler);
    this.#sampled++;
    this.#sampledForwarded += Number(hops.length > 1 && hops[0] !== hops[1]);
    return identity;
  }

  finish(): { isBehindProxy: boolean; settle: (identity: number) => number } {
    const [all, shared] = [
      { requests: 0, forged: 0 },
      { requests: 0, forged: 0 },
    ];
    for (const [address, { requests, forged, visitors }] of this.#sample) {
      for (const sums of address === null || visitors.size > 1 ? [all, shared] : [all]) {
        sums.requests += requests;
        sums.forged += forged;
      }
    }
    // Where nearly every request is forwarded, a CDN wrote the header's last address, and no visitor did.
    const isForwarded = this.#sampledForwarded >= NEARLY_ALL * this.#sampled;
    // Addresses that different visitors share are a proxy's.
    const areShared = shared.requests >= NEARLY_ALL * all.requests || 2 * shared.forged > all.forged;
    const isBehindProxy = !this.#hasVerified && !isForwarded && areShared;
    const settle = (identity: number): number => {
      if (identity === FORWARDED) return isForwarded ? VERIFIED : HIDDEN;
      return isBehindProxy ? HIDDEN : identity;
    };
    return { isBehindProxy, settle };
  }

  /** The addresses that a request came through, the nearest first, from the first that is no known proxy's. */
  #hopsOf({ address, forwardedFor }: Sender): (bigint | null)[] {
    const written = [address, ...forwardedFor.split(',').reverse()].filter(Boolean);
    if (this.#parsed.size > MOST_ADDRESSES) this.#parsed.clear();
    // A slice, as a key, would keep a whole piece of the log alive.
    const hops = written.map((hop) => cached(this.#parsed, ` ${hop}`.trim(), () => parseAddress(hop.trim())));
    const first = hops.findIndex((hop) => hop === null || !this.#proxies.has(hop));
    return first < 0 ? [] : hops.slice(first);
  }
}

/** A visitor can write anything in `X-Forwarded-For`. An address there proves nothing, but it does leave a doubt. */
function identityAmong(hops: readonly (bigint | null)[], published: AddressSet): number {
  const [nearest = null, next = null] = hops;
  if (nearest === null) return HIDDEN;
  if (published.has(nearest)) return VERIFIED;
  if (next !== null && published.has(next)) return FORWARDED;
  return hops.some((hop) => hop !== null && published.has(hop, lastStoodFor(hop))) ? HIDDEN : FORGED;
}
