import { fetchThrough } from './bookmarklet/siteTab.ts';
import { type Answer, responseOf } from './download.ts';
import { ANSWER_HEADER, type CommandRun, FETCH_PATH, SECRET_HEADER } from './handOver.ts';
import { type Fetch, type Network } from './network.ts';

/** How the page's requests reach a site, best first. It can be sent to a worker. */
export type Way =
  | { readonly by: 'command'; readonly address: string; readonly run: CommandRun }
  | { readonly by: 'tab'; readonly port: MessagePort }
  /** Directly, which works only if the site allows it. */
  | { readonly by: 'browser' };

/** A `fetch` that the server of `portero open` carries out. Like the command's own, it follows no redirect. */
function fetchByCommand(fetch: Fetch, address: string, secret: string): Fetch {
  return async (url, { signal }) => {
    const relayed = await fetch(`${address}${FETCH_PATH}?url=${encodeURIComponent(url)}`, {
      headers: { [SECRET_HEADER]: secret },
      signal,
    });
    const answer = relayed.headers.get(ANSWER_HEADER);
    if (answer === null) throw new TypeError('fetch failed', { cause: { code: await relayed.text() } });
    return responseOf(url, JSON.parse(decodeURIComponent(answer)) as Answer, relayed.body);
  };
}

export function networkOf(way: Way, fetch: Fetch): Network {
  if (way.by === 'browser') return { fetch, inBrowser: true };
  if (way.by === 'tab') return { fetch: fetchThrough(way.port) };
  return {
    fetch: fetchByCommand(fetch, way.address, way.run.secret),
    origins: way.run.origins,
    hasCredentials: way.run.hasCredentials,
  };
}

/** Tells the site's tab, if that was the way, that no more requests will come. */
export function leaveWay(way: Way): void {
  if (way.by === 'tab') way.port.postMessage(null);
}
