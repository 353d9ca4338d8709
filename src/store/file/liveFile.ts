import { robotsUrlOf } from '../../live/address.ts';
import type { RobotsResponse } from '../../live/robots.ts';
import { openText } from '../../robots/open.ts';
import { isSameText, type LiveFile } from '../../workspace/liveComparison.ts';
import type { Baseline } from '../../workspace/workspace.ts';
import { currentBench } from '../app.ts';
import type { Lifetime } from '../lifetime.ts';
import { askForRobots } from '../live/reach.ts';
import { openDialog } from '../page/view.ts';
import { storedRecords } from '../saving/records.ts';
import { entryOf, switchWorkspace, type WorkspaceEntry } from '../saving/workspaces.ts';
import type { Workbench } from '../workbench.ts';
import { recordVersion } from './history.ts';

const ANSWERS: Partial<Record<RobotsResponse['outcome'], LiveFile['answer']>> = {
  rules: 'rules',
  'not-found': 'missing',
  page: 'page',
};

export const NO_FILE: LiveFile = { answer: 'no-file', text: '', pastCache: null };

/** The live file as a version of the user's. Platforms change line ends, so it is given theirs. */
export function versionOfLive(bench: Workbench, live: LiveFile): Baseline {
  const { text, lineEnding } = bench.workspace.getState();
  return { text: isSameText(live.text, text) ? text : live.text, lineEnding };
}

/** Takes a text as what the site serves now, and notes it in the history. */
export function seeLiveText(bench: Workbench, text: string): LiveFile {
  const live: LiveFile = { answer: 'rules', text: openText(text).text, pastCache: null };
  recordVersion(bench, versionOfLive(bench, live), 'live');
  return live;
}

/** Asks the site from this browser. The response is returned alone when it does not tell what the site serves. */
export async function fetchLiveFile(
  bench: Workbench,
  site: URL,
  wanted: Lifetime,
): Promise<{ readonly response: RobotsResponse; readonly live: LiveFile | null }> {
  const url = robotsUrlOf(site);
  const { response, robots } = await askForRobots(bench.app, url, wanted);
  const answer = ANSWERS[response.outcome];
  if (!answer || !robots) return { response, live: null };
  const live = answer === 'rules' ? seeLiveText(bench, robots.text) : { ...NO_FILE, answer };
  if (isSameText(live.text, bench.workspace.getState().text)) return { response, live };
  // Most caches keep a copy for each query, so a new query reaches the server behind them.
  const fresh = await askForRobots(bench.app, `${url}?portero=${bench.app.env.clock.now()}`, wanted);
  const pastCache =
    fresh.robots && fresh.response.outcome === 'rules' ? openText(fresh.robots.text).text : null;
  return { response, live: { ...live, pastCache } };
}

/** The latest other workspace with edits for the site that `opened` has just brought, if its answer can be compared. */
export async function earlierWork(
  opened: Workbench,
  response: RobotsResponse,
): Promise<WorkspaceEntry | null> {
  if (!ANSWERS[response.outcome]) return null;
  const { id, origin } = opened.workspace.getState();
  const others = (await storedRecords(opened.app)).filter(
    (record) => record.id !== id && record.settings.origin === origin,
  );
  // A baseline is stored only when the text differs from it.
  const record = others.find(({ settings }) => settings.baseline);
  return record ? entryOf(record) : null;
}

/** Goes to that workspace, and compares it with the file that `opened` was opened on. */
export async function compareWithWork(
  opened: Workbench,
  response: RobotsResponse,
  work: WorkspaceEntry,
): Promise<void> {
  const { app } = opened;
  const { text } = opened.workspace.getState().baseline;
  const answer = ANSWERS[response.outcome];
  if (!answer || !(await switchWorkspace(app, work))) return;
  const seen = answer === 'rules' ? seeLiveText(currentBench(app), text) : { ...NO_FILE, answer };
  openDialog(app, { kind: 'compareLive', seen });
}
