import type { Pace } from './pace.ts';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export interface Network {
  readonly fetch: Fetch;
  /** A browser hides redirects, and the answers of sites that do not opt in. */
  readonly inBrowser?: boolean;
  /** Cancels the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Set where no request may leave these origins. */
  readonly origins?: readonly string[];
  readonly pace?: Pace | undefined;
  /** Whether the site may take the requests for those of someone who is signed in. */
  readonly hasCredentials?: boolean;
}

/** The requests for one address: without cookies, at the network's pace, and within a time limit. */
export class Requests {
  readonly #network: Network;
  readonly #milliseconds: number;
  readonly #controller = new AbortController();
  readonly #abort = (): void => this.#controller.abort();
  #timer: ReturnType<typeof setTimeout>;

  constructor(network: Network, milliseconds: number) {
    network.signal?.throwIfAborted();
    network.signal?.addEventListener('abort', this.#abort);
    this.#network = network;
    this.#milliseconds = milliseconds;
    this.#timer = setTimeout(this.#abort, milliseconds);
  }

  /** Whether the time has run out, or the work was cancelled. */
  get isOver(): boolean {
    return this.#controller.signal.aborted;
  }

  /** Asks again, more slowly, while the site says that it is busy. */
  async send(url: string, init: RequestInit): Promise<Response> {
    const { pace } = this.#network;
    const { signal } = this.#controller;
    const anonymous = { credentials: 'omit', cache: 'no-store', referrerPolicy: 'no-referrer' } as const;
    for (let attempt = 0; ; attempt++) {
      if (pace) {
        // Waiting for a turn is not the site's slowness.
        clearTimeout(this.#timer);
        await pace.takeTurn(signal);
        this.#timer = setTimeout(this.#abort, this.#milliseconds);
      }
      const response = await this.#network.fetch(url, { ...anonymous, signal, ...init });
      if (!pace?.shouldRetry(response, attempt)) return response;
    }
  }

  /** Drops the bodies that were left unread. */
  end(): void {
    clearTimeout(this.#timer);
    this.#network.signal?.removeEventListener('abort', this.#abort);
    this.#abort();
  }
}
