import type { Fetch } from '../network.ts';

// A `fetch` that the bookmarklet carries out in the site's own tab, where the browser lets it read everything.
// Bookmarks outlive releases, so these messages may grow but never change.
//
//   Portero → its opener   CONNECT, with a port          the tab answers 'ready', and 'closed' when it goes away
//   Portero → that port    a TabRequest, with a port     or null, when it has finished
//   on a request's port    the tab sends a TabResponse; then, for each 'more', some bytes or 'end'. 'cancel'
//                          drops the request, and null from the tab means that it failed.

export const CONNECT = 'portero-connect';

export interface TabRequest {
  readonly url: string;
  readonly followsRedirects: boolean;
  readonly headers: [string, string][];
}

export interface TabResponse {
  readonly status: number;
  readonly type: ResponseType;
  readonly url: string;
  readonly headers: [string, string][];
}

const BODILESS_STATUSES = [0, 204, 205, 304];

/** Any site can pose as the bookmarklet, so what is not as described fails as a broken connection would. */
export function fetchThrough(tab: MessagePort): Fetch {
  return async (url, { redirect, headers, signal }) => {
    signal?.throwIfAborted();
    const { port1: port, port2 } = new MessageChannel();
    let fail: (reason: unknown) => void = () => {};
    const nextMessage = (): Promise<unknown> =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        fail = reject;
        port.onmessage = ({ data }) => (data ? resolve(data) : reject(new TypeError('The request failed.')));
      });
    signal?.addEventListener('abort', () => {
      port.postMessage('cancel');
      port.close();
      fail(signal.reason);
    });

    const request: TabRequest = { url, followsRedirects: redirect !== 'manual', headers: [] };
    new Headers(headers).forEach((value, name) => request.headers.push([name, value]));
    tab.postMessage(request, [port2]);
    const head = (await nextMessage()) as TabResponse;

    const pull = async (stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
      port.postMessage('more');
      const bytes = await nextMessage();
      if (bytes instanceof Uint8Array) stream.enqueue(bytes);
      else stream.close();
    };
    const body = BODILESS_STATUSES.includes(head.status)
      ? null
      : new ReadableStream({ pull }, { highWaterMark: 0 });
    // No constructor makes a hidden redirect, or sets where a response came from.
    return Object.defineProperties(
      head.status === 0
        ? Response.error()
        : new Response(body, { status: head.status, headers: head.headers }),
      { type: { value: head.type }, url: { value: new URL(head.url).href } },
    );
  };
}
