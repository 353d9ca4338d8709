import { policyFor } from '../crawlers/policy.ts';
import { parse } from '../robots/parse.ts';

/** The name under which Portero reads a site's robots.txt. */
export const OWN_AGENT = 'Portero';

const AT_ONCE = 4;
/** After a site has said that it is busy, this many requests go one at a time. */
const CAREFUL_REQUESTS = 20;
export const BUSY_STATUSES = [429, 503];
/** The waits after each busy answer for one URL, unless the site names its own. The last is not a retry's. */
const BACK_OFFS = [1000, 2000, 1000];
const LONGEST_BACK_OFF = 120_000;
/** A site that fails for this many URLs in a row is left alone. */
export const MOST_FAILURES_IN_A_ROW = 8;

/** Why the next request is held back, and for how many seconds. */
export interface Pause {
  readonly cause: 'crawl-delay' | 'busy';
  readonly seconds: number;
}

/** The longest `Crawl-delay` in the groups that Portero follows, in seconds. */
function crawlDelayIn(robotsText: string): number {
  const file = parse(robotsText);
  let longest = 0;
  for (const { agents } of policyFor(file, OWN_AGENT).groups) {
    const lastAgent = agents.at(-1)!.number;
    for (let at = agents[0]!.number; at < file.lines.length; at++) {
      const { field, value, number } = file.lines[at]!;
      if (field === 'user-agent' && number > lastAgent) break;
      if (field === 'crawl-delay') longest = Math.max(longest, Number.parseFloat(value) || 0);
    }
  }
  return longest;
}

/** How long a `Retry-After` header asks to wait, in milliseconds. */
function retryAfterOf(headers: Headers): number {
  const value = headers.get('retry-after')?.trim() ?? '';
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve();
    };
    // A timer of over 24 days would fire at once.
    const timer = setTimeout(wake, Math.min(milliseconds, LONGEST_BACK_OFF));
    signal.addEventListener('abort', wake);
  });
}

/** Says how many requests may be under way, and when the next may start. Sitemaps and pages share one. */
export class Pace {
  /** Set by whoever shows the progress. */
  onPause: (pause: Pause) => void = () => {};
  #gap = 0;
  #nextStart = 0;
  #carefulRequests = 0;
  #busyInARow = 0;

  /** The next request waits too, as robots.txt has just been asked for. */
  obey(robotsText: string): void {
    const gap = crawlDelayIn(robotsText) * 1000;
    if (gap <= this.#gap) return;
    this.#gap = gap;
    this.#nextStart = Math.max(this.#nextStart, Date.now() + gap);
  }

  /** In milliseconds from now. */
  get wait(): number {
    return Math.max(0, this.#nextStart - Date.now());
  }

  /** Whether the site has asked for a long wait, or has stayed busy. Nothing more should be asked of it. */
  get isTurnedAway(): boolean {
    return this.#busyInARow >= MOST_FAILURES_IN_A_ROW;
  }

  /** Rejects if the signal comes first. */
  async takeTurn(signal: AbortSignal): Promise<void> {
    while (this.wait > 0 && !signal.aborted) {
      this.onPause({
        cause: this.wait > this.#gap ? 'busy' : 'crawl-delay',
        seconds: Math.ceil(this.wait / 1000),
      });
      await sleep(this.wait, signal);
    }
    signal.throwIfAborted();
    this.#nextStart = Date.now() + this.#gap;
    this.#carefulRequests--;
  }

  /** Slows down after a busy answer, and tells whether to ask for the same URL again. `attempt` counts from 0. */
  shouldRetry({ status, headers }: Response, attempt: number): boolean {
    if (!BUSY_STATUSES.includes(status)) {
      if (!this.isTurnedAway) this.#busyInARow = 0;
      return false;
    }
    const wait = Math.max(retryAfterOf(headers), BACK_OFFS[attempt]!);
    this.#carefulRequests = CAREFUL_REQUESTS;
    if (wait > LONGEST_BACK_OFF) this.#busyInARow = MOST_FAILURES_IN_A_ROW;
    else this.#nextStart = Math.max(this.#nextStart, Date.now() + wait);
    const isLast = attempt === BACK_OFFS.length - 1;
    if (isLast) this.#busyInARow++;
    return !isLast && !this.isTurnedAway;
  }

  /** Runs the jobs that `next` gives, as many at once as the site allows, until it has none and none is running. */
  async runAll(next: () => Promise<unknown> | undefined): Promise<void> {
    const running = new Set<Promise<unknown>>();
    for (;;) {
      while (running.size < (this.#gap > 0 || this.#carefulRequests > 0 ? 1 : AT_ONCE)) {
        const job: Promise<unknown> | undefined = next()?.finally(() => running.delete(job!));
        if (!job) break;
        running.add(job);
      }
      if (running.size === 0) return;
      await Promise.race(running);
    }
  }
}
