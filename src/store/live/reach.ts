import { proxy, transfer } from 'comlink';
import { CONNECT } from '../../live/bookmarklet/siteTab.ts';
import { readCommandRun } from '../../live/handOver.ts';
import { fetchRobots } from '../../live/robots.ts';
import type { SitemapProgress, Sitemaps } from '../../live/sitemaps.ts';
import { leaveWay, networkOf, type Way } from '../../live/ways.ts';
import type { App } from '../app.ts';
import type { Lifetime } from '../lifetime.ts';
import { openWorker } from '../workers.ts';

// Every request for a live site starts here, and goes by the best way at hand.

/** The site's tab answers at once, if it is there. */
const TAB_PATIENCE_MS = 3000;
/** Holds the origin on which the bookmarklet opened this tab. */
const SITE_TAB = 'site-tab';

export function noteSiteTab({ env }: App, origin: string): void {
  env.session.write(SITE_TAB, origin);
}

/** Whether the bookmarklet opened this tab from that origin. If it then has no way there, another click is the cure. */
export function cameFromSiteTab({ env }: App, origin: string): boolean {
  return env.session.read(SITE_TAB) === origin;
}

export async function wayTo({ env, life }: App, origin: string): Promise<Way> {
  const run = readCommandRun(env.tab.commandRun);
  if (run?.origins.includes(origin))
    return { by: 'command', address: new URL('.', env.tab.address).href, run };
  const { port1: port, port2 } = new MessageChannel();
  const mayBeOpener = (env.session.read(SITE_TAB) ?? origin) === origin;
  if (!mayBeOpener || !env.tab.tellOpener(CONNECT, origin, port2)) return { by: 'browser' };
  return new Promise((resolve) => {
    port.onmessage = () => resolve({ by: 'tab', port });
    life.after(TAB_PATIENCE_MS, () => resolve({ by: 'browser' }));
  });
}

/** A way, as an argument for a worker. */
export const handedOver = (way: Way): Way => (way.by === 'tab' ? transfer(way, [way.port]) : way);

/** The answer arrives only while `wanted` lasts. */
export async function askForRobots(app: App, url: string, wanted: Lifetime): ReturnType<typeof fetchRobots> {
  const way = await wanted.unlessOver(wayTo(app, new URL(url).origin));
  const network = { ...networkOf(way, app.env.fetch), signal: wanted.signal() };
  return wanted.unlessOver(fetchRobots(url, network).finally(() => leaveWay(way)));
}

export async function readSitemaps(
  app: App,
  robotsText: string,
  site: URL,
  wanted: Lifetime,
  report: (progress: SitemapProgress) => void,
): Promise<Sitemaps> {
  const way = await wanted.unlessOver(wayTo(app, site.origin));
  const life = wanted.child();
  const onProgress = (progress: SitemapProgress): void => {
    if (!life.isOver) report(progress);
  };
  // Ending the worker also ends its requests.
  return openWorker({ app, life }, 'live')
    .ask(life, (service) => service.readSitemaps(robotsText, site.href, handedOver(way), proxy(onProgress)))
    .finally(() => life.end());
}
