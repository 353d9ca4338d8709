import { proxy } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { requestPath } from '../../robots/url.ts';
import { isCrawl, isFetchedSitemap } from '../../site/sources/copies.ts';
import type { PackedSource } from '../../site/sources/source.ts';
import type { CrawlOutcome, CrawlRequest, CrawlStep } from '../../worker/liveService.ts';
import { isFromLog } from '../../workspace/link.ts';
import { slice } from '../app.ts';
import { seeLiveText } from '../file/liveFile.ts';
import { addSources, roomBeside } from '../import/sources.ts';
import { handedOver, wayTo } from '../live/reach.ts';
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
  | { readonly step: 'ended'; readonly origin: string; readonly outcome: CrawlOutcome };

export const crawlOf = slice((_bench: Workbench) => createStore<CrawlState>(() => ({ step: 'idle' })));

/**
 * Fetches pages by the best way at hand, and adds what it finds to the
 * workspace. Null when another crawl is under way.
 */
export async function fetchPages(
  bench: Workbench,
  request: Omit<CrawlRequest, 'room'>,
): Promise<CrawlOutcome | null> {
  const { app } = bench;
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
  markUnfinished(app, life, [new URL(request.origin).host]);

  try {
    const way = await life.unlessOver(wayTo(app, request.origin));
    show({ isThroughTab: way.by === 'tab' });
    // What it reads again takes no more room than it has.
    const isReadAgain = ({ summary }: PackedSource): boolean =>
      request.followsLinks && (isCrawl(summary) || isFetchedSitemap(summary));
    const room = roomBeside(bench.workspace.getState().sources.filter((source) => !isReadAgain(source)));
    const onStep = proxy((progress: CrawlStep) => show({ progress }));
    const outcome = await worker.ask(life, (service) =>
      service.crawl({ ...request, room }, handedOver(way), onStep),
    );
    const arrivals = outcome.sources.map((packed) => ({ packed }));
    if (arrivals.length > 0) await addSources(bench, arrivals, outcome.gone);
    // A noindex counts only where the live file lets it be seen.
    if (outcome.robotsText !== null && bench.workspace.getState().origin === request.origin)
      seeLiveText(bench, outcome.robotsText);
    store.setState({ step: 'ended', origin: request.origin, outcome }, true);
    return outcome;
  } catch (error) {
    store.setState({ step: 'idle' }, true);
    throw error;
  } finally {
    life.end();
  }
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
  return fetchPages(bench, { ...limits, origin: site.origin, start, sources, followsLinks: true });
}

/** Stops a crawl, which keeps what it has, or forgets the last one's report. */
export function dismissCrawl(bench: Workbench): void {
  const state = crawlOf(bench).getState();
  if (state.step === 'running') state.stop();
  else crawlOf(bench).setState({ step: 'idle' }, true);
}
