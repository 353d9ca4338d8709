import { proxy } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { originOf, requestPath } from '../../robots/url.ts';
import { isCrawl, isFetchedSitemap } from '../../site/sources/copies.ts';
import type { PackedSource } from '../../site/sources/source.ts';
import type { CrawlOutcome, CrawlRequest, CrawlStep } from '../../worker/liveService.ts';
import { isFromLog } from '../../workspace/link.ts';
import { ownSite } from '../../workspace/ownSite.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { slice } from '../app.ts';
import { leaveExampleFor } from '../import/leaveExample.ts';
import { addSources, roomBeside } from '../import/sources.ts';
import { handedOver, wayTo } from '../live/reach.ts';
import { setSite } from '../live/site.ts';
import { meetLiveFile } from '../live/siteFile.ts';
import { markUnfinished } from '../saving/unfinished.ts';
import type { Workbench } from '../workbench.ts';
import { openWorker } from '../workers.ts';

export type CrawlState =
  | { readonly step: 'idle' }
  | {
      readonly step: 'running';
      readonly progress: CrawlStep | null;
      readonly isThroughTab: boolean;
      stop(): void;
    }
  | {
      readonly step: 'ended';
      readonly site: URL;
      readonly outcome: CrawlOutcome;
      readonly news: string | null;
    };

export const crawlOf = slice((_bench: Workbench) => createStore<CrawlState>(() => ({ step: 'idle' })));

/** Fetches pages by the best way at hand, and adds them to the workspace. Null when another crawl is under way. */
export async function fetchPages(
  bench: Workbench,
  site: URL,
  request: Omit<CrawlRequest, 'origin' | 'room'>,
): Promise<CrawlOutcome | null> {
  const { app } = bench;
  const { origin } = site;
  const store = crawlOf(bench);
  if (store.getState().step === 'running') return null;
  const life = bench.life.child();
  const worker = openWorker({ app, life }, 'live');
  let running: CrawlState & { step: 'running' } = {
    step: 'running',
    progress: null,
    isThroughTab: false,
    stop: () => void worker.ask(life, (service) => service.stop()),
  };
  const show = (change: Partial<typeof running>): void => {
    if (!life.isOver) store.setState((running = { ...running, ...change }), true);
  };
  show({});
  markUnfinished(app, life, [site.host]);

  try {
    const way = await life.unlessOver(wayTo(app, origin));
    show({ isThroughTab: way.by === 'tab' });
    // What it reads again takes no more room than it has.
    const isReadAgain = ({ summary }: PackedSource): boolean =>
      request.followsLinks && (isCrawl(summary) || isFetchedSitemap(summary));
    const room = roomBeside(bench.workspace.getState().sources.filter((source) => !isReadAgain(source)));
    const onStep = proxy((progress: CrawlStep) => show({ progress }));
    const outcome = await worker.ask(life, (service) =>
      service.crawl({ ...request, origin, room }, handedOver(way), onStep),
    );
    await leaveExampleFor(bench, outcome.sources);
    // Where a crawl starts on the workspace's own site says nothing of the folder that the site lives in.
    if (outcome.report && origin !== ownSite(bench.workspace.getState())?.origin) setSite(bench, site);
    const arrivals = outcome.sources.map((packed) => ({ packed }));
    if (arrivals.length > 0) await addSources(bench, arrivals, outcome.gone);
    const { response, robotsText } = outcome;
    const robots = robotsText === null ? null : ({ text: robotsText, encoding: 'utf-8' } as const);
    const isOwnSite = response && origin === ownSite(bench.workspace.getState())?.origin;
    const news = isOwnSite ? (await meetLiveFile(bench, { response, robots })).news : null;
    store.setState({ step: 'ended', site, outcome, news }, true);
    return outcome;
  } catch (error) {
    store.setState({ step: 'idle' }, true);
    throw error;
  } finally {
    life.end();
  }
}

/** The page that the bookmarklet was last clicked on, or else the site's home page. */
export function startPageOf(workspace: Workspace): URL | null {
  const clicked = workspace.sources.findLast(
    ({ summary }) => summary.format === 'page' && originOf(summary.name) === workspace.origin,
  );
  return clicked ? new URL(clicked.summary.name) : ownSite(workspace);
}

/** Crawls from a page, the site's sitemaps and the URLs that the workspace has, but for those of logs. */
export function crawlSite(
  bench: Workbench,
  site: URL,
  limits: Pick<CrawlRequest, 'maxPages' | 'includeBlocked'>,
): Promise<CrawlOutcome | null> {
  const sources = bench.workspace
    .getState()
    .sources.filter(({ summary }) => summary.format !== 'example' && !isFromLog(summary));
  const start = requestPath(site.href);
  return fetchPages(bench, site, { ...limits, start, sources, followsLinks: true });
}

/** Stops a crawl, which keeps what it has, or forgets the last one's report. */
export function dismissCrawl(bench: Workbench): void {
  const state = crawlOf(bench).getState();
  if (state.step === 'running') state.stop();
  else crawlOf(bench).setState({ step: 'idle' }, true);
}
