import { create } from 'zustand';
import { commonMessages } from '../i18n/common/index.ts';
import { treeMessages } from '../i18n/tree/index.ts';
import type { Problem } from '../lint/problem.ts';
import type { Overview, Revision } from '../worker/siteService.ts';
import { notify } from './notices.ts';
import { messagesOf, usePreferences } from './preferences.ts';
import { settleDelay } from './settledFile.ts';
import { askSite, siteDiffers, useSiteFault } from './siteWorker.ts';
import { useWorkspace } from './workspace.ts';

interface SiteState {
  /** Rises whenever something changes that the verdicts depend on. */
  readonly revision: number;
  readonly overview: Overview | null;
  /** Whether `overview` is of an earlier revision. */
  readonly stale: boolean;
  /** By line number of `text`, the URLs that each rule decides; -1 for no count. Null with example paths. */
  readonly lineCounts: { readonly text: string; readonly urls: Int32Array } | null;
  /** The problems of `text` that show only against real URLs. Null with example paths. */
  readonly siteProblems: { readonly text: string; readonly problems: readonly Problem[] } | null;
}

const NOTHING_KNOWN = { overview: null, lineCounts: null, siteProblems: null };
/** Lets a key press paint before the text is copied to the worker. */
const SEND_DELAY_MS = 10;
/** Key presses closer than this are one burst. Where judging is costly, only its first and last are judged. */
const BURST_GAP_MS = 250;
/** After this, the chosen crawler's counts are shown without waiting for the other groups'. */
const PATIENCE_MS = 250;
/** Checks cannot be interrupted, so on a site larger than this they wait for a pause in the typing. */
const QUICK_SITE = 20_000;
/** A worker that fails again this soon is not restarted until the next edit, or until the user asks. */
const RELAPSE_MS = 10_000;

export const useSite = create<SiteState>(() => ({ ...NOTHING_KNOWN, revision: 0, stale: true }));

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const isCurrent = ({ number }: Revision): boolean => number === useSite.getState().revision;

export function currentRevision(): Revision {
  const { text, lineEnding, baseline, agent } = useWorkspace.getState();
  const words = messagesOf(treeMessages).exampleWords;
  return { number: useSite.getState().revision, current: { text, lineEnding }, baseline, agent, words };
}

async function countLines(revision: Revision): Promise<void> {
  let isComplete = false;
  const count = async (groups: 'chosen' | 'all'): Promise<void> => {
    const urls = await askSite((site) => site.countLines(groups));
    if (!urls || isComplete || !isCurrent(revision)) return;
    isComplete = groups === 'all';
    useSite.setState({ lineCounts: { text: revision.current.text, urls } });
  };
  const all = count('all');
  await Promise.race([all, pause(PATIENCE_MS)]);
  if (!isComplete && isCurrent(revision)) await count('chosen');
}

async function findProblems(revision: Revision, { tally }: Overview): Promise<void> {
  if (tally.pages > QUICK_SITE) await pause(PATIENCE_MS * 2);
  const problems = isCurrent(revision) ? await askSite((site) => site.lint()) : null;
  if (problems && isCurrent(revision))
    useSite.setState({ siteProblems: { text: revision.current.text, problems } });
}

async function judgeSite(): Promise<void> {
  const revision = currentRevision();
  const overview = await askSite((site) => site.judge(revision));
  if (!overview || !isCurrent(revision)) return;
  if (overview.isExample) return useSite.setState({ ...NOTHING_KNOWN, overview, stale: false });
  useSite.setState({ overview, stale: false });
  await Promise.all([countLines(revision), findProblems(revision, overview)]);
}

let timer: ReturnType<typeof setTimeout> | undefined;
let lastRefreshAt = -Infinity;

function isCostly(): boolean {
  return (
    settleDelay(useWorkspace.getState().text) > 0 ||
    (useSite.getState().overview?.tally.pages ?? 0) > QUICK_SITE
  );
}

function refresh(): void {
  useSite.setState(({ revision }) => ({ revision: revision + 1, stale: true }));
  clearTimeout(timer);
  const isInBurst = performance.now() - lastRefreshAt < BURST_GAP_MS;
  lastRefreshAt = performance.now();
  timer = setTimeout(() => void judgeSite(), isInBurst && isCostly() ? BURST_GAP_MS : SEND_DELAY_MS);
}

/** The folders and pages with which the site's paths go on from a prefix. */
export async function completePath(prefix: string): Promise<string[]> {
  return (await askSite((site) => site.complete(prefix))) ?? [];
}

useWorkspace.subscribe((state, previous) => {
  if (state.opening !== previous.opening) useSite.setState(NOTHING_KNOWN);
  const fileDiffers = state.file !== previous.file || state.baseline !== previous.baseline;
  if (fileDiffers || state.agent !== previous.agent || siteDiffers(state, previous)) refresh();
});

usePreferences.subscribe(({ language }, previous) => {
  if (language !== previous.language && useSite.getState().overview?.isExample) refresh();
});

let lastFaultAt = -Infinity;

useSiteFault.subscribe(() => {
  const { crashed, retry } = messagesOf(commonMessages);
  const { preview, restarted } = messagesOf(treeMessages);
  const isRelapse = Date.now() - lastFaultAt < RELAPSE_MS;
  lastFaultAt = Date.now();
  if (isRelapse)
    return notify({ text: crashed(preview), tone: 'error', action: { label: retry, run: refresh } });
  notify({ text: restarted });
  refresh();
});

// This module may load after the first workspace has opened.
if (useWorkspace.getState().opening > 0) refresh();
