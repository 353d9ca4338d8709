import { MAX_ROBOTS_BYTES } from '../../../robots/open.ts';
import { SOME_REDIRECT } from '../../../site/pages/pageFacts.ts';
import { PAGE_PREFIX } from '../../handOver.ts';
import type { Fetch } from '../../network.ts';
import { ROBOTS_TIMEOUT } from '../../robots.ts';
import { CONNECT } from '../siteTab.ts';
import type { VisitMessage } from '../visit.ts';
import { type ServeSettings, serveTab } from './serveTab.ts';

interface Settings extends ServeSettings {
  readonly someRedirect: number;
  readonly timeout: number;
  readonly maxBytes: number;
  readonly waiting: string;
  readonly linkText: string;
  readonly notASite: string;
}

/** Runs on the user's site, from its own source text, so it may use nothing from outside its body. */
async function visitPage(settings: Settings, serve: typeof serveTab): Promise<void> {
  const { target, timeout, maxBytes, someRedirect, waiting, linkText, notASite } = settings;
  if (!location.protocol.startsWith('http')) return alert(notASite);
  // A pop-up blocker allows a new tab only straight after the click.
  const tab = window.open();
  tab?.document.body?.append(waiting);

  const url = `${location.origin}/robots.txt`;
  // The browser lists Portero's own requests among the page's, so each click leaves a note of them for the next.
  const notes = window as unknown as Record<symbol, Map<string, number> | undefined>;
  const firstAsked = (notes[Symbol.for('portero')] ??= new Map());
  const ask: Fetch = (address, init) => {
    const asked = new URL(address).href.replace(/#.*/, '');
    if (!firstAsked.has(asked)) firstAsked.set(asked, performance.now());
    return fetch(asked, init);
  };
  const entries = (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).filter(
    ({ name, initiatorType, startTime }) =>
      initiatorType !== 'fetch' || startTime + 1 < (firstAsked.get(name) ?? Infinity),
  );
  const loadedBy = (type: RegExp): string[] =>
    entries.filter((entry) => type.test(entry.initiatorType)).map(({ name }) => name);
  const select = (selector: string): string[] =>
    Array.from(document.querySelectorAll<HTMLImageElement & HTMLAnchorElement>(selector), (node) =>
      String(node.currentSrc || node.src || node.href),
    );
  const few = (...lists: string[][]): string[] =>
    [...new Set(lists.flat())]
      .filter((each) => each.startsWith('http') && each !== url && each.length < 2048)
      .slice(0, 5000);
  const fromCss = loadedBy(/^css$/);
  const isImage = (address: string): boolean => /\.(png|jpe?g|gif|webp|avif|svg)($|\?)/i.test(address);
  const contents = {
    page: location.href,
    links: few(select('a[href],area[href]')),
    resources: {
      script: few(select('script[src],link[rel~=modulepreload]'), loadedBy(/^script$/)),
      style: few(
        select('link[rel~=stylesheet]'),
        fromCss.filter((address) => /\.css($|\?)/i.test(address)),
      ),
      image: few(select('img'), loadedBy(/^im/), fromCss.filter(isImage)),
      other: few(loadedBy(/^(css|fetch|xmlhttprequest|iframe)$/)),
    },
  };

  const binaryOf = async (response: Response): Promise<string> =>
    Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte)).join('');
  const robots: VisitMessage['robots'] = {
    finalUrl: url,
    redirected: false,
    status: null,
    contentType: '',
    body: '',
    failure: null,
  };
  const signal = AbortSignal.timeout(timeout);
  // A request that the site's own policy forbids fails like any other. Only this event tells them apart.
  let isForbidden = false;
  addEventListener('securitypolicyviolation', ({ blockedURI }) => (isForbidden ||= blockedURI === url));
  const init = { credentials: 'omit', cache: 'no-store', signal } as const;

  // The page on screen may be one that only this user gets, so it is asked for again as a crawler would.
  const readOwnResponse = async (): Promise<VisitMessage['response']> => {
    const response = await ask(location.href, { ...init, redirect: 'manual' });
    const header = (name: string): string => (response.headers.get(name) ?? '').slice(0, 10_000);
    const html = header('content-type').includes('html') ? await response.text() : '';
    const headers = {
      'x-robots-tag': header('x-robots-tag'),
      link: header('link'),
      refresh: header('refresh'),
    };
    return { status: response.status || someRedirect, headers, html };
  };
  const readScreen = (): VisitMessage['response'] => {
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // browser-support: optional
    const status = arrival?.responseStatus;
    return status ? { status, headers: null, html: document.documentElement.outerHTML } : undefined;
  };
  const ownResponse = readOwnResponse().catch(readScreen);

  try {
    let response = await fetch(url, { ...init, redirect: 'manual' });
    robots.redirected = response.type === 'opaqueredirect';
    if (robots.redirected) response = await fetch(url, init);
    robots.finalUrl = response.url || url;
    robots.status = response.status;
    robots.contentType = (response.headers.get('content-type') ?? '').slice(0, 200);
    if (response.ok) robots.body = await binaryOf(response);
  } catch {
    await new Promise((resolve) => setTimeout(resolve, 50));
    if (signal.aborted) robots.failure = 'timeout';
    else if (robots.redirected) robots.failure = 'browser-lost-redirect';
    else robots.failure = isForbidden ? 'browser-forbids' : 'unreachable';
  }

  const addressFor = async (message: VisitMessage): Promise<string> => {
    const deflated = new Blob([JSON.stringify(message)])
      .stream()
      .pipeThrough(new CompressionStream('deflate'));
    return target + btoa(await binaryOf(new Response(deflated)));
  };
  // Firefox refuses a longer address.
  const longest = 1_000_000;
  const own = await ownResponse;
  const response = own && own.html.length < maxBytes ? own : undefined;
  let address = await addressFor({ version: 1, ...contents, robots, response });
  if (address.length > longest) address = await addressFor({ version: 1, ...contents, robots });
  if (address.length > longest || robots.body.length > maxBytes) {
    address = await addressFor({
      version: 1,
      ...contents,
      robots: { ...robots, body: '', failure: 'too-large' },
    });
  }

  if (tab) {
    serve(tab, settings, ask);
    return tab.location.replace(address);
  }
  // The tab was blocked. Leaving the page could lose the user's work on it, so a link waits for a click.
  const link = Object.assign(document.createElement('a'), {
    href: address,
    target: '_blank',
    rel: 'noreferrer',
  });
  link.style.cssText =
    'all:revert;position:fixed;top:16px;right:16px;z-index:2147483647;padding:12px 16px;border-radius:6px;background:#3d47d1;color:#fff;font:600 15px system-ui';
  link.append(linkText);
  link.addEventListener('click', (event) => {
    setTimeout(() => link.remove());
    const lateTab = window.open(address);
    if (!lateTab) return;
    event.preventDefault();
    serve(lateTab, settings, ask);
  });
  document.documentElement.append(link);
  link.focus();
}

/** The bookmarklet that leads to the Portero at `address`. It loads no script, so a site's policy has none to refuse. */
export function bookmarkletFor(
  address: string,
  words: Pick<Settings, 'waiting' | 'linkText' | 'notASite' | 'working' | 'stop'>,
): string {
  const settings: Settings = {
    target: `${address}#${PAGE_PREFIX}`,
    timeout: ROBOTS_TIMEOUT,
    maxBytes: MAX_ROBOTS_BYTES,
    someRedirect: SOME_REDIRECT,
    connect: CONNECT,
    ...words,
  };
  return `javascript:${encodeURIComponent(`void(${visitPage.toString()})(${JSON.stringify(settings)},${serveTab.toString()})`)}`;
}
