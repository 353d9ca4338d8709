import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import { describeResponse, describeSitemaps, liveMessages } from '../../i18n/live/index.ts';
import { robotsUrlOf, siteAfterRedirects } from '../../live/address.ts';
import type { Rendering } from '../../live/bookmarklet/rendering.ts';
import type { LiveReport } from '../../live/handOver.ts';
import { isPlain, type RobotsResponse } from '../../live/robots.ts';
import type { SitemapProgress } from '../../live/sitemaps.ts';
import { workspaceForSite } from '../../workspace/fromSite.ts';
import type { App } from '../app.ts';
import { currentBench, slice } from '../app.ts';
import { changeText } from '../file/text.ts';
import { Latest } from '../lifetime.ts';
import { askForRobots, readSitemaps } from '../live/reach.ts';
import { notify } from '../page/notices.ts';
import { loadMessages } from '../page/preferences.ts';
import { closeDialog, openDialog, viewOf } from '../page/view.ts';
import type { Workbench } from '../workbench.ts';
import { adoptPastedText, openSiteWorkspace } from './open.ts';

/** What there is to say of a site that has just been opened. */
export interface Arrival extends LiveReport {
  /** False when the answer did not tell which rules are in force. */
  readonly isKnown: boolean;
  /** The page that the bookmarklet ran on. */
  readonly page: { readonly url: string; readonly rendering: Rendering | null } | null;
}

type LiveState =
  | { readonly step: 'idle' }
  | { readonly step: 'fetching'; readonly progress: SitemapProgress | null }
  | { readonly step: 'failed'; readonly response: RobotsResponse }
  | { readonly step: 'opened'; readonly arrival: Arrival };

export const liveOf = slice((app: App): StoreApi<LiveState> => {
  app.life.watch(viewOf(app), ({ dialog }, previous) => {
    if (previous.dialog?.kind === 'live' && dialog?.kind !== 'live') resetLive(app);
  });
  return createStore<LiveState>(() => ({ step: 'idle' }));
});

const fetchesOf = slice(({ life }: App) => new Latest(life));

function setLive(app: App, state: LiveState): void {
  liveOf(app).setState(state, true);
}

/** Stops any fetch, which then leaves no trace. */
export function resetLive(app: App): void {
  fetchesOf(app).cancel();
  setLive(app, { step: 'idle' });
}

/** A notice when all went as expected; otherwise the dialog explains. */
export async function showArrival(app: App, arrival: Arrival): Promise<void> {
  const { response, sitemaps, page } = arrival;
  if (page || !isPlain(response) || sitemaps?.failures.length || sitemaps?.unread) {
    setLive(app, { step: 'opened', arrival });
    return openDialog(app, { kind: 'live' });
  }
  const messages = await loadMessages(liveMessages);
  const sentences = describeResponse(response, messages).concat(
    sitemaps ? describeSitemaps(sitemaps, messages) : [],
  );
  closeDialog(app);
  notify(currentBench(app), { text: sentences.join(' ') });
}

/** Asks the site, and opens a new workspace if the answer tells which rules are in force. */
export async function openSite(app: App, asked: URL, withSitemaps: boolean): Promise<void> {
  const fetching = fetchesOf(app).next();
  setLive(app, { step: 'fetching', progress: null });
  try {
    const { response, robots } = await askForRobots(app, robotsUrlOf(asked), fetching);
    if (!robots) return setLive(app, { step: 'failed', response });
    const site = siteAfterRedirects(asked, response.finalUrl);
    const report = (progress: SitemapProgress): void => setLive(app, { step: 'fetching', progress });
    const sitemaps = withSitemaps ? await readSitemaps(app, robots.text, site, fetching, report) : null;
    await openSiteWorkspace(app, workspaceForSite(site, robots, sitemaps?.sources ?? []));
    await showArrival(app, { response, sitemaps: sitemaps?.report ?? null, isKnown: true, page: null });
  } catch (error) {
    resetLive(app);
    throw error;
  }
}

/** Takes a site's file as copied from a tab. It fills that site's workspace if that is on screen and still empty. */
export async function openPasted(bench: Workbench, site: URL, text: string): Promise<void> {
  const current = bench.workspace.getState();
  if (current.origin === site.origin && current.text === '' && current.baseline.text === '') {
    changeText(bench, [{ from: 0, to: 0, insert: text }]);
    adoptPastedText(bench, text);
  } else await openSiteWorkspace(bench.app, workspaceForSite(site, { text, encoding: 'utf-8' }, []));
  closeDialog(bench.app);
}
