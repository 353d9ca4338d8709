import { escapeHeaderBytes } from '../robots/escapes.ts';
import { parseUrl } from '../robots/url.ts';
import { type Network, Requests } from './network.ts';

/** RFC 9309 asks crawlers to follow five redirects, and lets them give up on the sixth. */
const MAX_REDIRECTS = 5;

export type Failure =
  | 'timeout'
  | 'unreachable'
  | 'too-many-redirects'
  | 'bad-redirect'
  | 'too-large'
  | 'other-host'
  | 'browser-forbids'
  | 'browser-lost-redirect';

/** What came of asking for one address. */
export interface Download {
  readonly url: string;
  /** Where the redirects led. */
  readonly finalUrl: string;
  /** Null when a browser followed some, as it does not say how many. */
  readonly redirects: number | null;
  /** Null when no answer could be read. */
  readonly status: number | null;
  readonly contentType: string;
  /** Only a success is read, so an error page cannot be mistaken for the file. */
  readonly body: Blob | null;
  readonly failure: Failure | null;
  /** The system's word for a network failure, such as `ENOTFOUND`. */
  readonly cause: string;
}

interface DownloadLimits {
  readonly milliseconds: number;
  readonly bytes: number;
  /** When given, redirects to any other host are refused. */
  readonly host?: string;
}

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

/** An http or https address as it is requested, with no password or fragment; null for anything else. */
export function webUrl(address: string, base?: string): URL | null {
  const url = parseUrl(address, base);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return null;
  return Object.assign(url, { username: '', password: '', hash: '' });
}

/** What a site answered, as something other than a browser's `fetch` saw it. Header names are in lower case. */
export interface Answer {
  readonly status: number;
  readonly headers: readonly (readonly [name: string, value: string])[];
}

/** The constructor would refuse a status such as 999, and a header with a line break. */
export function responseOf(url: string, { status, headers }: Answer, body: ReadableStream | null): Response {
  const values = new Map(headers);
  const response = new Response(body);
  Object.defineProperties(response.headers, {
    get: { value: (name: string) => values.get(name.toLowerCase()) ?? null, configurable: true },
    keys: { value: () => values.keys() },
  });
  return Object.defineProperties(response, {
    url: { value: url },
    status: { value: status },
    ok: { value: status >= 200 && status < 300 },
  });
}

/** Null as soon as the stream passes the limit. */
export async function readUpTo(stream: ReadableStream<Uint8Array>, limit: number): Promise<Blob | null> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= limit; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value as Uint8Array<ArrayBuffer>);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

function causeOf(error: unknown): string {
  const cause = (error as { cause?: { code?: unknown; message?: string } }).cause;
  return typeof cause?.code === 'string' ? cause.code : (cause?.message ?? '');
}

function unanswered(url: string): Download {
  return {
    url,
    finalUrl: url,
    redirects: 0,
    status: null,
    contentType: '',
    body: null,
    failure: null,
    cause: '',
  };
}

/** Asks for an address as a crawler does: with no cookies, and through a few redirects at most. */
export async function download(url: string, network: Network, limits: DownloadLimits): Promise<Download> {
  const requests = new Requests(network, limits.milliseconds);
  let seen = unanswered(url);
  const request = (init: RequestInit): Promise<Response> => requests.send(seen.finalUrl, init);
  const isOffHost = (): boolean => limits.host !== undefined && new URL(seen.finalUrl).host !== limits.host;

  async function follow(): Promise<Failure | null> {
    for (let redirects = 1; !isOffHost(); redirects++) {
      let response = await request({ redirect: 'manual' });
      if (response.type === 'opaqueredirect') {
        seen = { ...seen, redirects: null };
        response = await request({ redirect: 'follow' });
        seen = { ...seen, finalUrl: response.url };
        if (isOffHost()) break;
      }
      seen = { ...seen, status: response.status, contentType: response.headers.get('content-type') ?? '' };
      if (response.ok) {
        seen = { ...seen, body: response.body ? await readUpTo(response.body, limits.bytes) : new Blob() };
        return seen.body ? null : 'too-large';
      }
      if (!REDIRECT_STATUSES.has(response.status)) return null;

      const header = response.headers.get('location');
      const target = header ? webUrl(escapeHeaderBytes(header), seen.finalUrl) : null;
      if (!target) return 'bad-redirect';
      if (redirects > MAX_REDIRECTS) return 'too-many-redirects';
      seen = { ...seen, finalUrl: target.href, redirects, status: null, contentType: '' };
    }
    return 'other-host';
  }

  async function diagnose(): Promise<Failure> {
    if (network.origins?.includes(new URL(seen.finalUrl).origin) === false) return 'browser-lost-redirect';
    if (network.inBrowser && !requests.isOver && seen.status === null) {
      if (seen.redirects === null) return 'browser-lost-redirect';
      // A browser gives one error for "forbidden" and "down", but lets a page learn that some answer came.
      if (await request({ mode: 'no-cors' }).catch(() => null)) return 'browser-forbids';
      if (location.protocol === 'https:' && url.startsWith('http:')) return 'browser-forbids';
    }
    return requests.isOver ? 'timeout' : 'unreachable';
  }

  try {
    const failure = await follow();
    return { ...seen, failure };
  } catch (error) {
    const failure = await diagnose();
    network.signal?.throwIfAborted();
    return { ...seen, failure, cause: failure === 'unreachable' ? causeOf(error) : '' };
  } finally {
    requests.end();
  }
}
