import { createStore } from 'zustand/vanilla';
import { robotsUrlOf, siteAfterRedirects } from '../../live/address.ts';
import type { RobotsResponse } from '../../live/robots.ts';
import { openText } from '../../robots/open.ts';
import { ownPartOf } from '../../workspace/cloudflare.ts';
import { isSameText, type LiveFile } from '../../workspace/liveComparison.ts';
import { ownSite } from '../../workspace/ownSite.ts';
import { slice } from '../app.ts';
import { NO_FILE, seeAnswer, seeLiveText } from '../file/liveFile.ts';
import { Latest, type Lifetime } from '../lifetime.ts';
import { openDialog, viewOf } from '../page/view.ts';
import type { Workbench } from '../workbench.ts';
import { askForRobots } from './reach.ts';
import { setSite } from './site.ts';

/** Where Compare with live stands. */
export type CompareStep =
  | { readonly at: 'closed' }
  | { readonly at: 'address' }
  | { readonly at: 'looking'; readonly site: URL }
  | { readonly at: 'paste'; readonly site: URL; readonly response: RobotsResponse }
  | {
      readonly at: 'result';
      readonly site: URL;
      readonly live: LiveFile;
      readonly response?: RobotsResponse;
    };

export const compareOf = slice((bench: Workbench) => {
  bench.life.watch(viewOf(bench.app), ({ dialog }, previous) => {
    if (previous.dialog?.kind === 'compareLive' && dialog?.kind !== 'compareLive')
      goTo(bench, { at: 'closed' });
  });
  return createStore<CompareStep>(() => ({ at: 'closed' }));
});

const stepsOf = slice(({ life }: Workbench) => new Latest(life));

/** Returns how long the step lasts. */
function goTo(bench: Workbench, step: CompareStep): Lifetime {
  compareOf(bench).setState(step, true);
  return stepsOf(bench).next();
}

/** Most caches keep a copy for each query, so a new query reaches the server behind them. */
async function pastCacheAt({ app }: Workbench, site: URL, wanted: Lifetime): Promise<string | null> {
  const url = `${robotsUrlOf(site)}?portero=${app.env.clock.now()}`;
  const { response, robots } = await askForRobots(app, url, wanted);
  return robots && response.outcome === 'rules' ? openText(robots.text).text : null;
}

export async function compareAt(bench: Workbench, asked: URL): Promise<void> {
  const wanted = goTo(bench, { at: 'looking', site: asked });
  const answer = await askForRobots(bench.app, robotsUrlOf(asked), wanted);
  const { response } = answer;
  const isNewAddress = asked.href !== ownSite(bench.workspace.getState())?.href;
  const site = isNewAddress ? siteAfterRedirects(asked, response.finalUrl) : asked;
  // An address at which nothing answers may be a typo.
  if (!['unreachable', 'timeout'].includes(response.outcome)) setSite(bench, site);
  const live = seeAnswer(bench, answer);
  if (!live) return void goTo(bench, { at: 'paste', site, response });
  const isThere = isSameText(ownPartOf(live.text), bench.workspace.getState().text);
  const pastCache = isThere ? null : await pastCacheAt(bench, site, wanted);
  goTo(bench, { at: 'result', site, live: { ...live, pastCache }, response });
}

/** Takes what the user saw in a tab of their own: a text, or null for no file. */
export function comparePasted(bench: Workbench, site: URL, text: string | null): void {
  setSite(bench, site);
  goTo(bench, { at: 'result', site, live: text === null ? NO_FILE : seeLiveText(bench, text) });
}

export function askForAddress(bench: Workbench): void {
  goTo(bench, { at: 'address' });
}

/** For the dialog as it opens. */
export function startComparing(bench: Workbench): void {
  if (compareOf(bench).getState().at !== 'closed') return;
  const site = ownSite(bench.workspace.getState());
  if (site) void compareAt(bench, site);
  else askForAddress(bench);
}

/** Opens the dialog on a file that has just been seen, so that the site is not asked again. */
export function showComparison(bench: Workbench, live: LiveFile): void {
  const site = ownSite(bench.workspace.getState());
  if (site) goTo(bench, { at: 'result', site, live });
  openDialog(bench.app, { kind: 'compareLive' });
}
