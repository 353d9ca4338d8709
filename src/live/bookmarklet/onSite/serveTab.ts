import type { Fetch } from '../../network.ts';
import type { TabRequest, TabResponse } from '../siteTab.ts';

export interface ServeSettings {
  /** Portero's address, up to where the data goes. */
  readonly target: string;
  readonly connect: string;
  readonly working: string;
  readonly stop: string;
}

/**
 * Fetches for the Portero tab that the bookmarklet opened, as `../siteTab.ts` describes: only for that tab,
 * only with GET, only from this origin, and without cookies. It runs on the user's site, from its own source text,
 * so it may use nothing from outside its body.
 */
export function serveTab(tab: Window, { target, connect, working, stop }: ServeSettings, ask: Fetch): void {
  const serving = new AbortController();
  const { signal } = serving;
  const ports: MessagePort[] = [];
  let requests = 0;

  const banner = document.createElement('div');
  const counter = document.createElement('span');
  const button = document.createElement('button');
  banner.setAttribute('role', 'status');
  banner.style.cssText =
    'all:revert;position:fixed;top:16px;right:16px;max-width:calc(100vw - 64px);z-index:2147483647;padding:12px 16px;border-radius:6px;background:#3d47d1;color:#fff;font:600 15px system-ui';
  counter.setAttribute('aria-hidden', 'true');
  counter.style.cssText = 'all:revert;margin:0 12px;font-weight:400';
  button.style.cssText = 'all:revert;font:inherit;cursor:pointer';
  button.append(stop);
  banner.append(working, counter, button);

  const watch = setInterval(() => tab.closed && serving.abort(), 1000);
  button.addEventListener('click', () => serving.abort());
  addEventListener('pagehide', () => serving.abort(), { signal });
  signal.addEventListener('abort', () => {
    for (const port of ports) port.postMessage('closed');
    clearInterval(watch);
    banner.remove();
  });

  const answer = async ({ url, followsRedirects, headers }: TabRequest, port: MessagePort): Promise<void> => {
    const request = new AbortController();
    let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
    const fail = (): void => port.postMessage(null);
    port.onmessage = ({ data }) => {
      if (data !== 'more') request.abort();
      else if (reader) reader.read().then(({ value }) => port.postMessage(value ?? 'end'), fail);
      else port.postMessage('end');
    };
    try {
      if (signal.aborted || new URL(url).origin !== location.origin) return fail();
      counter.textContent = String(++requests);
      if (!banner.isConnected) document.documentElement.append(banner);
      const response = await ask(url, {
        // This mode also refuses a redirect to another origin.
        mode: 'same-origin',
        credentials: 'omit',
        cache: 'no-store',
        referrerPolicy: 'no-referrer',
        redirect: followsRedirects ? 'follow' : 'manual',
        // Some servers take the method from a header.
        headers: headers.filter(([name]) => !/method/i.test(name)),
        signal: request.signal,
      });
      reader = response.body?.getReader();
      const head: TabResponse = {
        status: response.status,
        type: response.type,
        url: response.url || url,
        headers: [],
      };
      response.headers.forEach((value, name) => head.headers.push([name, value]));
      port.postMessage(head);
    } catch {
      fail();
    }
  };

  addEventListener(
    'message',
    ({ source, origin, data, ports: [port] }) => {
      if (source !== tab || origin !== new URL(target).origin || data !== connect || !port) return;
      ports.push(port);
      // A new connection means that an earlier crawl is over, even if a reload kept it from saying so.
      banner.remove();
      requests = 0;
      port.onmessage = ({ data: request, ports: [reply] }: MessageEvent<TabRequest | null>) => {
        if (request && reply) void answer(request, reply);
        else banner.remove();
      };
      port.postMessage('ready');
    },
    { signal },
  );
}
