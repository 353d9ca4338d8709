import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import { describeResponse, describeSitemaps, liveMessages } from '../../i18n/live/index.ts';
import { startMessages } from '../../i18n/start/index.ts';
import { robotsUrlOf, siteAfterRedirects } from '../../live/address.ts';
import type { Rendering } from '../../live/bookmarklet/rendering.ts';
import type { LiveReport } from '../../live/handOver.ts';
import { isPlain, type RobotsResponse } from '../../live/robots.ts';
import type { SitemapProgress } from '../../live/sitemaps.ts';
import { behindCloudflare } from '../../workspace/cloudflare.ts';
import { awaitsFile, isForSite, siteWorkOf } from '../../workspace/fromRobots.ts';
import { workspaceForSite } from '../../workspace/fromSite.ts';
import { ownSite } from '../../workspace/ownSite.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { App } from '../app.ts';
import { currentBench, slice } from '../app.ts';
import { nextStepOf } from '../file/nextStep.ts';
import { addSources } from '../import/sources.ts';
import { Latest } from '../lifetime.ts';
import { askForRobots, readSitemaps } from '../live/reach.ts';
import { setSite } from '../live/site.ts';
import type { Sighting } from '../live/siteFile.ts';
import { notify } from '../page/notices.ts';
import { loadMessages } from '../page/preferences.ts';
import { closeDialog, openDialog, viewOf } from '../page/view.ts';
import { followWorkspace } from '../saving/follow.ts';
import { openWorkspace } from '../saving/workspaces.ts';
import type { Workbench } from '../workbench.ts';

/** What there is to say of a site that has just been opened. */
export interface Arrival extends LiveReport {
  /** False when the answer did not tell which rules are in force. */
  readonly isKnown: boolean;
  /** The page that the bookmarklet ran on. */
  readonly page: { readonly url: string; readonly rendering: Rendering | null } | null;
  /** Set when the bookmarklet has led back to the site's workspace. */
  readonly returned?: Sighting;
}

type LiveState =
  | { readonly step: 'idle' }
  | { readonly step: 'fetching'; readonly progress: SitemapProgress | null }
  | { readonly step: 'failed'; readonly site: URL; readonly response: RobotsResponse }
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

/**
 * Opens a site's live file. It fills the workspace on screen if that is still waiting for one. Otherwise only that
 * same site's checks and humans.txt come along.
 */
export async function openSiteWorkspace(app: App, opened: Workspace): Promise<Workbench> {
  const bench = app.onScreen.getState();
  const current = bench?.workspace.getState();
  if (!bench || !current) return openWorkspace(app, opened);
  const isSame = isForSite(current, opened.origin);
  if (!awaitsFile(current) || isSame === 'no') {
    const { checks, humans } = isSame === 'yes' ? current : opened;
    return openWorkspace(app, { ...opened, checks, humans });
  }
  const site = ownSite(opened);
  followWorkspace(bench, {
    ...opened,
    ...siteWorkOf(current),
    platform: opened.platform,
    name: current.name,
  });
  if (site) setSite(bench, site);
  await addSources(
    bench,
    opened.sources.map((packed) => ({ packed })),
  );
  return bench;
}

async function noteCloudflare(bench: Workbench): Promise<void> {
  const { versions, origin, text, baseline } = bench.workspace.getState();
  const isLeftOut =
    text === baseline.text && versions.some((version) => behindCloudflare(version.text) === text);
  if (!isLeftOut || nextStepOf(bench).getState()) return;
  const { started } = await loadMessages(startMessages);
  nextStepOf(bench).setState(
    { text: `${started.live(new URL(origin).host)} ${started.withoutCloudflare}` },
    true,
  );
}

/** A notice when all went as expected; otherwise the dialog explains. */
export async function showArrival(app: App, arrival: Arrival): Promise<void> {
  const { response, sitemaps, page } = arrival;
  await noteCloudflare(currentBench(app));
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
    if (!robots) return setLive(app, { step: 'failed', site: asked, response });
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

/** Takes a site's file as copied from a tab. */
export async function openPasted(app: App, site: URL, text: string): Promise<void> {
  await openSiteWorkspace(app, workspaceForSite(site, { text, encoding: 'utf-8' }, []));
  await noteCloudflare(currentBench(app));
  closeDialog(app);
}
