import { renderingOf, sourceOfPage } from '../../live/bookmarklet/rendering.ts';
import { readVisit } from '../../live/bookmarklet/visit.ts';
import { type LiveReport, REPORT_PATH, WORKSPACE_PATH } from '../../live/handOver.ts';
import { interpret } from '../../live/robots.ts';
import { parse } from '../../robots/parse.ts';
import { requestPath } from '../../robots/url.ts';
import { workspaceForSite } from '../../workspace/fromSite.ts';
import { packSource } from '../../workspace/packSource.ts';
import type { App } from '../app.ts';
import { noteSiteTab } from '../live/reach.ts';
import { storedRecords } from '../saving/records.ts';
import { entryOf, openWorkspace, switchWorkspace } from '../saving/workspaces.ts';
import { selectPath } from '../site/selection.ts';
import { showArrival } from './liveSite.ts';
import { openSiteWorkspace } from './open.ts';
import { readProjectInWorker } from './project.ts';

/** Holds the last run of `portero open` at this address, and the workspace that it became. */
const LAST_RUN = 'hand-over';

/** False when the data is damaged, which the caller then reports as it would any damaged link. */
export async function openVisit(app: App, data: string): Promise<boolean> {
  const visit = readVisit(data);
  if (!visit) return false;
  noteSiteTab(app, new URL(visit.page).origin);
  const { response, robots } = await interpret(visit.robots);
  const bench = await openSiteWorkspace(
    app,
    workspaceForSite(new URL('/', visit.page), robots, [packSource(sourceOfPage(visit))]),
  );
  selectPath(bench, requestPath(visit.page), 'elsewhere');
  const page = { url: visit.page, rendering: robots && renderingOf(visit, parse(robots.text)) };
  await showArrival(app, { response, sitemaps: null, isKnown: robots !== null, page });
  return true;
}

/** Each run becomes one workspace, however many tabs ask for it. */
export async function openFromCommand(app: App, runId: string, isReload: boolean): Promise<boolean> {
  const [lastRunId, workspaceId] = (app.env.local.read(LAST_RUN) ?? '').split(' ');
  if (lastRunId === runId) {
    if (isReload) return false;
    const record = (await storedRecords(app)).find(({ id }) => id === workspaceId);
    if (record) return switchWorkspace(app, entryOf(record));
  }
  const [project, report] = await Promise.all([
    app.env.fetch(WORKSPACE_PATH, {}),
    app.env.fetch(REPORT_PATH, {}),
  ]);
  const bench = await openWorkspace(app, await readProjectInWorker(app, await project.blob()));
  app.env.local.write(LAST_RUN, `${runId} ${bench.workspace.getState().id}`);
  const found = (await report.json()) as LiveReport | null;
  if (found) await showArrival(app, { ...found, isKnown: true, page: null });
  return true;
}
