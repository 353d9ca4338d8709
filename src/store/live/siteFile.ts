import { commonMessages } from '../../i18n/common/index.ts';
import { startMessages } from '../../i18n/start/index.ts';
import type { LiveRobots } from '../../live/robots.ts';
import { type OpenedRobots, openText } from '../../robots/open.ts';
import { ownPartOf } from '../../workspace/cloudflare.ts';
import { awaitsFile } from '../../workspace/fromRobots.ts';
import { isSameText, type LiveFile } from '../../workspace/liveComparison.ts';
import type { Baseline, Workspace } from '../../workspace/workspace.ts';
import { replaceBaseline } from '../file/baseline.ts';
import { recordVersion, restoreVersion } from '../file/history.ts';
import { seeAnswer } from '../file/liveFile.ts';
import { nextStepOf } from '../file/nextStep.ts';
import { changeUnrecorded } from '../file/text.ts';
import { loadMessages } from '../page/preferences.ts';
import { updateWorkspace, type Workbench } from '../workbench.ts';
import { showComparison } from './compare.ts';

// A crawl, the bookmarklet and a build folder each bring the site's own robots.txt. It fills a workspace that has
// none. It never replaces the user's text unasked: they are told when it is not the one that they knew.

/** What came of seeing a site's file. */
export interface Sighting {
  readonly live: LiveFile | null;
  /** Said when the file is not the one that the user knew. */
  readonly news: string | null;
}

function adopt(bench: Workbench, { text, lineEnding, encoding }: OpenedRobots): void {
  changeUnrecorded(bench, [{ from: 0, to: 0, insert: text }], lineEnding);
  updateWorkspace(bench, { baseline: { text, lineEnding }, encoding });
  if (text !== '') recordVersion(bench, { text, lineEnding }, 'opened');
}

function editInstead(bench: Workbench, version: Baseline): void {
  restoreVersion(bench, version);
  replaceBaseline(bench, version);
}

function tell(bench: Workbench, text: string, label: string, act: () => void): void {
  function run(): void {
    nextStepOf(bench).setState(null);
    act();
  }
  nextStepOf(bench).setState({ text, action: { label, run } }, true);
}

function lastSeenLive({ versions }: Workspace): string | undefined {
  const seen = versions.filter(({ dates }) => dates.live !== undefined);
  return seen.toSorted((a, b) => (a.dates.live ?? 0) - (b.dates.live ?? 0)).at(-1)?.text;
}

export async function meetLiveFile(bench: Workbench, answer: LiveRobots): Promise<Sighting> {
  const [{ started, brought }, { compareLive }] = await bench.life.unlessOver(
    Promise.all([loadMessages(startMessages), loadMessages(commonMessages)]),
  );
  if (!answer.robots) return { live: null, news: null };
  const before = bench.workspace.getState();
  const site = new URL('/', answer.response.url);
  const served = openText(answer.robots.text, answer.robots.encoding);
  const own = { ...served, text: ownPartOf(served.text) };
  const live = seeAnswer(bench, answer);
  // With no file there, crawlers follow no rules, which a noindex depends on too.
  if (live?.answer !== 'rules') recordVersion(bench, served, 'live');
  if (awaitsFile(before)) {
    adopt(bench, own);
    nextStepOf(bench).setState(
      { text: own.text ? started.live(site.host) : brought.noLiveFile(site.host) },
      true,
    );
    return { live, news: null };
  }
  const seen = lastSeenLive(before);
  const isAsBefore =
    seen === undefined ? isSameText(own.text, before.baseline.text) : isSameText(served.text, seen);
  if (!live || isAsBefore || isSameText(own.text, before.text)) return { live, news: null };

  const news = seen === undefined ? brought.liveDiffers(site.host) : brought.liveChanged(site.host);
  const isUnedited = seen !== undefined && before.text === ownPartOf(seen);
  if (isUnedited) tell(bench, news, brought.use, () => editInstead(bench, own));
  else tell(bench, news, compareLive, () => showComparison(bench, live));
  return { live, news };
}

export async function meetBuiltFile(bench: Workbench, built: OpenedRobots, folder: string): Promise<void> {
  const { brought } = await bench.life.unlessOver(loadMessages(startMessages));
  const workspace = bench.workspace.getState();
  if (awaitsFile(workspace)) {
    adopt(bench, built);
    nextStepOf(bench).setState({ text: brought.built(folder) }, true);
  } else if (![workspace, workspace.baseline].some(({ text }) => isSameText(text, built.text)))
    tell(bench, brought.builtDiffers(folder), brought.use, () => editInstead(bench, built));
}
