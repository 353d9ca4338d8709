import { renderingOf, sourceOfPage } from '../../live/bookmarklet/rendering.ts';
import { readVisit } from '../../live/bookmarklet/visit.ts';
import { type LiveReport, REPORT_PATH, WORKSPACE_PATH } from '../../live/handOver.ts';
import { interpret } from '../../live/robots.ts';
import { openText } from '../../robots/open.ts';
import { parse } from '../../robots/parse.ts';
import { siteName } from '../../robots/typed/address.ts';
import { requestPath } from '../../robots/url.ts';
import { sitemapOrigin } from '../../workspace/fromRobots.ts';
import { workspaceForSite } from '../../workspace/fromSite.ts';
import { packSource } from '../../workspace/packSource.ts';
import { type App, currentBench } from '../app.ts';
import { followOpenedFile } from '../file/openedFile.ts';
import { addSources } from '../import/sources.ts';
import { noteSiteTab } from '../live/reach.ts';
import { setSite } from '../live/site.ts';
import { meetLiveFile, type Sighting } from '../live/siteFile.ts';
import { storedRecords } from '../saving/records.ts';
import { entryOf, openWorkspace, switchWorkspace } from '../saving/workspaces.ts';
import { selectPath } from '../site/selection.ts';
import { lastRunOf } from './lastRun.ts';
import { openSiteWorkspace, showArrival } from './liveSite.ts';
import { readProjectInWorker } from './project.ts';

/** Puts the site's latest workspace on screen, if it has one. It may name the site without `www.`, or only in its file. */
async function returnToWork(app: App, origin: string): Promise<boolean> {
  const records = (await storedRecords(app)).filter(
    ({ sources }) => !sources.some(({ format }) => format === 'example'),
  );
  const record =
    records.find(({ settings }) => settings.origin === origin) ??
    records.find(({ settings }) => {
      const named = String(settings.origin) || sitemapOrigin(String(settings.text));
      return siteName(named) === siteName(origin);
    });
  if (!record || !(await switchWorkspace(app, entryOf(record)))) return false;
  const bench = currentBench(app);
  setSite(bench, new URL(bench.workspace.getState().basePath, origin));
  return true;
}

/** False when the data is damaged, which the caller then reports as it would any damaged link. */
export async function openVisit(app: App, data: string): Promise<boolean> {
  const visit = readVisit(data);
  if (!visit) return false;
  const home = new URL('/', visit.page);
  noteSiteTab(app, home.origin);
  const answer = await interpret(visit.robots);
  const { response, robots } = answer;
  const source = packSource(sourceOfPage(visit));
  let returned: Sighting | undefined;
  if (await returnToWork(app, home.origin)) {
    await addSources(currentBench(app), [{ packed: source }]);
    returned = await meetLiveFile(currentBench(app), answer);
  } else await openSiteWorkspace(app, workspaceForSite(home, robots, [source]));
  selectPath(currentBench(app), requestPath(visit.page), 'elsewhere');
  const rendering = robots && renderingOf(visit, parse(robots.text));
  // The live file's line numbers lead nowhere in a text that differs from it.
  const hasLines = robots && openText(robots.text).text === currentBench(app).workspace.getState().text;
  const blocked = rendering?.blocked.map((part) => (hasLines ? part : { ...part, line: null })) ?? [];
  const page = { url: visit.page, rendering: rendering && { ...rendering, blocked } };
  await showArrival(app, { response, sitemaps: null, isKnown: robots !== null, page, returned });
  return true;
}

/** Each run becomes one workspace, however many tabs ask for it. */
export async function openFromCommand(app: App, runId: string, isReload: boolean): Promise<boolean> {
  const last = lastRunOf(app).read();
  if (last?.runId === runId) {
    if (isReload) return false;
    const record = (await storedRecords(app)).find(({ id }) => id === last.workspaceId);
    if (record) return switchWorkspace(app, entryOf(record));
  }
  const [project, report] = await Promise.all([
    app.env.fetch(WORKSPACE_PATH, {}),
    app.env.fetch(REPORT_PATH, {}),
  ]);
  const bench = await openWorkspace(app, await readProjectInWorker(app, await project.blob()));
  const { id, text } = bench.workspace.getState();
  lastRunOf(app).begin(runId, id, text);
  followOpenedFile(bench);
  const found = (await report.json()) as LiveReport | null;
  if (found) await showArrival(app, { ...found, isKnown: true, page: null });
  return true;
}
