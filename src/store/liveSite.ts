import { proxy } from 'comlink';
import { create } from 'zustand';
import { describeResponse, describeSitemaps, liveMessages } from '../i18n/live/index.ts';
import { robotsUrlOf } from '../live/address.ts';
import type { LiveReport } from '../live/handOver.ts';
import type { Rendering } from '../live/rendering.ts';
import { fetchRobots, isPlain, type RobotsResponse } from '../live/robots.ts';
import type { SitemapProgress, Sitemaps } from '../live/sitemaps.ts';
import { connect } from '../worker/connect.ts';
import type { SitemapsApi } from '../worker/sitemaps.worker.ts';
import { workspaceForSite } from '../workspace/fromSite.ts';
import { notify } from './notices.ts';
import { adoptPastedText } from './open.ts';
import { loadMessages } from './preferences.ts';
import { changeText } from './text.ts';
import { closeDialog, openDialog, useView } from './view.ts';
import { useWorkspace } from './workspace.ts';
import { openWorkspace } from './workspaces.ts';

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

export const useLive = create<LiveState>(() => ({ step: 'idle' }));

let running: AbortController | undefined;

function setLive(state: LiveState): void {
  useLive.setState(state, true);
}

/** Stops any fetch, which then leaves no trace. */
export function resetLive(): void {
  running?.abort();
  setLive({ step: 'idle' });
}

useView.subscribe(({ dialog }, previous) => {
  if (previous.dialog?.kind === 'live' && dialog?.kind !== 'live') resetLive();
});

/** A notice when all went as expected; otherwise the dialog explains. */
export async function showArrival(arrival: Arrival): Promise<void> {
  const { response, sitemaps, page } = arrival;
  if (page || !isPlain(response) || sitemaps?.failures.length || sitemaps?.unread) {
    setLive({ step: 'opened', arrival });
    return openDialog({ kind: 'live' });
  }
  const messages = await loadMessages(liveMessages);
  const sentences = describeResponse(response, messages).concat(
    sitemaps ? describeSitemaps(sitemaps, messages) : [],
  );
  closeDialog();
  notify({ text: sentences.join(' ') });
}

async function readSitemaps(robotsText: string, site: URL, signal: AbortSignal): Promise<Sitemaps> {
  // A crash also rejects the call, which is where it is reported.
  const worker = connect<SitemapsApi>(
    () => new Worker(new URL('../worker/sitemaps.worker.ts', import.meta.url), { type: 'module' }),
    () => {},
  );
  const cancel = (): void => void worker.call((api) => api.cancel());
  const onProgress = (progress: SitemapProgress): void => {
    if (!signal.aborted) setLive({ step: 'fetching', progress });
  };
  signal.addEventListener('abort', cancel);
  try {
    return await worker.call((api) => api.read(robotsText, site.origin, proxy(onProgress)));
  } finally {
    signal.removeEventListener('abort', cancel);
    worker.release();
  }
}

/** Asks the site from this browser, and opens a new workspace if the answer tells which rules are in force. */
export async function openSite(site: URL, withSitemaps: boolean): Promise<void> {
  resetLive();
  running = new AbortController();
  const { signal } = running;
  setLive({ step: 'fetching', progress: null });
  try {
    const network = { fetch: fetch.bind(globalThis), inBrowser: true, signal };
    const { response, robots } = await fetchRobots(robotsUrlOf(site), network);
    signal.throwIfAborted();
    if (!robots) return setLive({ step: 'failed', response });
    const sitemaps = withSitemaps ? await readSitemaps(robots.text, site, signal) : null;
    signal.throwIfAborted();
    await openWorkspace(workspaceForSite(site, robots, sitemaps?.sources ?? []));
    await showArrival({ response, sitemaps: sitemaps?.report ?? null, isKnown: true, page: null });
  } catch (error) {
    if (signal.aborted) return;
    resetLive();
    throw error;
  }
}

/** Takes a site's file as copied from a tab. It fills that site's workspace if that is on screen and still empty. */
export async function openPasted(site: URL, text: string): Promise<void> {
  const current = useWorkspace.getState();
  if (current.origin === site.origin && current.text === '' && current.baseline.text === '') {
    changeText([{ from: 0, to: 0, insert: text }]);
    adoptPastedText(text);
  } else await openWorkspace(workspaceForSite(site, { text, encoding: 'utf-8' }, []));
  closeDialog();
}
