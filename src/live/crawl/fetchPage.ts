import { requestPath } from '../../robots/url.ts';
import { concatBytes } from '../../site/import/input.ts';
import { isRedirectStatus, resolverFor, SOME_REDIRECT } from '../../site/pages/pageFacts.ts';
import {
  decodeHtml,
  isHtmlType,
  MAX_PAGE_BYTES,
  type PageReading,
  readPage,
} from '../../site/pages/readPage.ts';
import { type Network, Requests } from '../network.ts';

export type PageFailure = 'timeout' | 'unreachable';

/** As crawlers do, it reads the start of a page that is too large. */
async function firstBytesOf(body: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (size < MAX_PAGE_BYTES) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  return concatBytes(...chunks);
}

/** From another origin, a browser shows only the headers that the site lists. */
function hidesHeaders({ type, headers }: Response): boolean {
  return type === 'cors' && !headers.has('x-robots-tag') && !headers.has('access-control-expose-headers');
}

/** Asks for one URL. A redirect is an answer like any other, and is not followed. */
export async function fetchPage(
  url: string,
  network: Network,
  milliseconds: number,
): Promise<PageReading | PageFailure> {
  const requests = new Requests(network, milliseconds);
  const request = (redirect: RequestRedirect): Promise<Response> =>
    requests.send(url, { headers: { accept: 'text/html,*/*;q=0.8' }, redirect });

  /** A browser tells where a redirect leads only by going there. */
  async function readHiddenRedirect(): Promise<PageReading> {
    const end = await request('follow').catch(() => null);
    network.signal?.throwIfAborted();
    const leadsElsewhere = end && resolverFor(url)(end.url) !== requestPath(url);
    const location = new Headers(leadsElsewhere ? { location: end.url } : {});
    return readPage({ url, status: SOME_REDIRECT, headers: location, html: '' });
  }

  async function read(response: Response): Promise<PageReading> {
    if (response.type === 'opaqueredirect') return readHiddenRedirect();
    const { status, body, headers } = response;
    const type = headers.get('content-type') ?? '';
    // An error page is read too, as it may be a bot challenge.
    const isRead = body && isHtmlType(type) && !isRedirectStatus(status);
    const html = isRead ? decodeHtml(await firstBytesOf(body), type) : '';
    const hasNoBody = isRead ? html === '' : !body;
    return readPage({ url, status, html, hasNoBody, headers, headersUnseen: hidesHeaders(response) });
  }

  try {
    return await read(await request('manual'));
  } catch {
    network.signal?.throwIfAborted();
    return requests.isOver ? 'timeout' : 'unreachable';
  } finally {
    requests.end();
  }
}
