import { cached } from '../../robots/cached.ts';
import { CLAIMED, FORGED, HIDDEN, VERIFIED } from '../sources/requests.ts';
import { AddressSet, parseAddress, type Ranges } from './ranges.ts';
import { remembering } from './remembering.ts';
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
const PROXIED_SHARE = 0.9;

/**
 * Checks who crawlers claim to be against their operators' addresses.
 * It lives only while a log is read, and no address leaves it.
 */
export class Identities {
  readonly #proxies = new AddressSet(PROXIES.trim().split(/\s+/));
  readonly #published = new Map<string, AddressSet>();
  readonly #parse = remembering(parseAddress);
  /** By address, or null where a proxy hides it. */
  readonly #sample = new Map<bigint | null, { requests: number; visitors: Set<string | null> }>();
  #sampled = 0;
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

  /** Takes every request, a person's too, for which `crawler` is null. */
  check(crawler: string | null, sender: Sender): number {
    if (this.#sampled < SAMPLE) this.#note(crawler, this.#visitor(sender));
    const published = crawler && this.#published.size > 0 && this.#published.get(crawler.toLowerCase());
    if (!published) return CLAIMED;
    const visitor = this.#visitor(sender);
    if (visitor === null) return HIDDEN;
    if (!published.has(visitor)) return FORGED;
    this.#hasVerified = true;
    return VERIFIED;
  }

  /** Whether the addresses are a proxy's: a known one's, or ones that different visitors share. */
  get isBehindProxy(): boolean {
    let proxied = 0;
    for (const [address, { requests, visitors }] of this.#sample) {
      if (address === null || visitors.size > 1) proxied += requests;
    }
    return !this.#hasVerified && proxied >= PROXIED_SHARE * this.#sampled;
  }

  #note(crawler: string | null, address: bigint | null): void {
    const seen = cached(this.#sample, address, () => ({ requests: 0, visitors: new Set<string | null>() }));
    seen.requests++;
    seen.visitors.add(crawler);
    this.#sampled++;
  }

  /** A visitor can write anything in `X-Forwarded-For`, so only what known proxies added is believed. */
  #visitor({ address, forwardedFor }: Sender): bigint | null {
    const hops =
      forwardedFor === '' ? [address] : [...forwardedFor.split(','), ...(address ? [address] : [])];
    for (const hop of hops.reverse()) {
      const parsed = this.#parse(hop.trim());
      if (parsed === null || !this.#proxies.has(parsed)) return parsed;
    }
    return null;
  }
}
