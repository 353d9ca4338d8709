import { proxy, transfer } from 'comlink';
import { CONNECT } from '../../live/bookmarklet/siteTab.ts';
import { readCommandRun } from '../../live/handOver.ts';
import { fetchRobots } from '../../live/robots.ts';
import type { SitemapProgress, Sitemaps } from '../../live/sitemaps.ts';
import { leaveWay, networkOf, type Way } from '../../live/ways.ts';
import { type App, slice } from '../app.ts';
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

const lostTabsOf = slice((_app: App) => new Set<string>());

/** Whether the tab from which the bookmarklet opened this one has stopped answering. Another click is the cure. */
export const hasLostSiteTab = (app: App, origin: string): boolean => lostTabsOf(app).has(origin);

function portToSiteTab({ env, life }: App, origin: string): Promise<MessagePort | null> {
  const { port1: port, port2 } = new MessageChannel();
  if (!env.tab.tellOpener(CONNECT, origin, port2)) return Promise.resolve(null);
  return new Promise((resolve) => {
    port.onmessage = () => resolve(port);
    life.after(TAB_PATIENCE_MS, () => resolve(null));
  });
}

export async function wayTo(app: App, origin: string): Promise<Way> {
  const { tab, session } = app.env;
  const run = readCommandRun(tab.commandRun);
  if (run?.origins.includes(origin)) return { by: 'command', address: new URL('.', tab.address).href, run };
  // Where storage is blocked, any site may be the opener.
  const opener = session.read(SITE_TAB);
  const port = (opener ?? origin) === origin ? await portToSiteTab(app, origin) : null;
  if (port) lostTabsOf(app).delete(origin);
  else if (opener === origin) lostTabsOf(app).add(origin);
  return port ? { by: 'tab', port } : { by: 'browser' };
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
