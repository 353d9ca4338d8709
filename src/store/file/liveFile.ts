import type { LiveRobots, RobotsResponse } from '../../live/robots.ts';
import { openText } from '../../robots/open.ts';
import { isSameText, type LiveFile } from '../../workspace/liveComparison.ts';
import type { Baseline } from '../../workspace/workspace.ts';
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

/** Notes a site's answer. Null when it does not tell what the site serves. */
export function seeAnswer(bench: Workbench, { response, robots }: LiveRobots): LiveFile | null {
  const answer = ANSWERS[response.outcome];
  if (!answer || !robots) return null;
  return answer === 'rules' ? seeLiveText(bench, robots.text) : { ...NO_FILE, answer };
}
