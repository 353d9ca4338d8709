import type { KeptPart } from '../../i18n/files/en.ts';
import { filesMessages } from '../../i18n/files/index.ts';
import { isNextSource } from '../../robots/nextSource.ts';
import { MAX_ROBOTS_BYTES, OpenError, openBytes, openText } from '../../robots/open.ts';
import { behindCloudflare, ownPartOf } from '../../workspace/cloudflare.ts';
import { hasExampleSite, isExample, isLesson, withoutExampleSite } from '../../workspace/example.ts';
import { FormatError } from '../../workspace/formatError.ts';
import {
  awaitsFile,
  isForSite,
  type OpenedFile,
  type SiteWork,
  sitemapOrigin,
  siteWorkOf,
  workspaceForRobots,
} from '../../workspace/fromRobots.ts';
import type { App } from '../app.ts';
import { currentBench } from '../app.ts';
import { recordVersion, restoreVersion } from '../file/history.ts';
import { changeUnrecorded } from '../file/text.ts';
import { type Notice, notify } from '../page/notices.ts';
import { messagesOf } from '../page/preferences.ts';
import { followWorkspace } from '../saving/follow.ts';
import { openWorkspace } from '../saving/workspaces.ts';
import type { Workbench } from '../workbench.ts';
import { updateWorkspace } from '../workbench.ts';
import { readProjectInWorker } from './project.ts';

function partsOf({ sources, checks, humans }: SiteWork): KeptPart[] {
  const sizes = { urls: sources.length, checks: checks.length, humans: Object.values(humans).flat().length };
  return (Object.keys(sizes) as KeptPart[]).filter((part) => sizes[part] > 0);
}

/** Offers to take out what Cloudflare has added, in a file that was copied from a live site. */
function noteCloudflare(bench: Workbench): void {
  if (behindCloudflare(bench.workspace.getState().text) === null) return;
  const m = messagesOf(filesMessages).cloudflare;
  function run(): void {
    const { text, lineEnding } = bench.workspace.getState();
    restoreVersion(bench, { text: ownPartOf(text), lineEnding });
  }
  notify(bench, { text: m.found, stays: true, action: { label: m.remove, run } });
}

/** The site at hand follows a file only if that is known to be its own. Otherwise the user can say that it is. */
async function openRobots(app: App, opened: OpenedFile, fileName: string): Promise<void> {
  const m = messagesOf(filesMessages);
  const current = currentBench(app);
  const previous = current.workspace.getState();
  const alone = {
    ...workspaceForRobots(opened, fileName === m.pasted ? '' : fileName),
    agent: previous.agent,
  };
  const work = siteWorkOf(previous);
  const isSame = isForSite(previous, sitemapOrigin(opened.text));
  // URLs that were typed into the example belong to no other file.
  const isAwaited =
    isSame !== 'no' && (awaitsFile(previous) || (isExample(previous) && work.sources.length > 0));
  const follows = isAwaited || isSame === 'yes';
  const workspace = follows ? { ...alone, ...work } : alone;
  const fillsBlank = isAwaited && awaitsFile(previous);
  const bench = fillsBlank ? current : await openWorkspace(app, workspace);
  if (fillsBlank) followWorkspace(bench, { ...workspace, name: previous.name });

  const parts = hasExampleSite(previous) ? [] : partsOf(work);
  const site = work.origin || previous.name;
  const said = fillsBlank ? [] : [m.opened(previous.name)];
  const choose = (label: string, fields: SiteWork): Notice['action'] => ({
    label,
    run: () => updateWorkspace(bench, fields),
  });
  if (parts.length === 0 || isSame === 'no') notify(bench, { text: m.opened(previous.name) });
  else if (follows) {
    const action = choose(m.otherSite, siteWorkOf(alone));
    notify(bench, { text: [...said, m.kept(parts, site)].join(' '), action });
  } else {
    const action = choose(m.sameSite, work);
    notify(bench, { text: [...said, m.notKept(parts, site)].join(' '), action });
  }
  noteCloudflare(bench);
}

/** A robots.txt or a Next.js source, or else why the file is neither. */
export async function readRobotsFile(file: File, name = file.name): Promise<OpenedFile | string> {
  try {
    if (file.size > MAX_ROBOTS_BYTES) throw new OpenError('too-large');
    const opened = openBytes(new Uint8Array(await file.arrayBuffer()));
    return isNextSource(opened.text)
      ? (await import('../file/generator.ts')).openSource(name, opened)
      : opened;
  } catch (error) {
    if (error instanceof OpenError) return messagesOf(filesMessages).badRobots[error.reason](name);
    throw error;
  }
}

/** Opens a robots.txt or a project file as a new workspace. Returns why not, or null when it opened. */
export async function openFile(app: App, file: File, kind: 'robots' | 'project'): Promise<string | null> {
  const messages = messagesOf(filesMessages);
  try {
    if (kind === 'project') await openWorkspace(app, await readProjectInWorker(app, file));
    else {
      const opened = await readRobotsFile(file);
      if (typeof opened === 'string') return opened;
      await openRobots(app, opened, file.name);
    }
    return null;
  } catch (error) {
    if (error instanceof FormatError) return messages.badProject[error.reason](file.name);
    if (error instanceof DOMException) return messages.unreadable(file.name);
    throw error;
  }
}

/** Text pasted over the whole of an empty file, the example or a lesson, is the user's file arriving: treat it as opened. */
export function adoptPastedText(bench: Workbench, pasted: string): void {
  const workspace = bench.workspace.getState();
  const site = withoutExampleSite(workspace);
  if (!isExample(workspace) && !isLesson(workspace) && workspace.baseline.text !== '') return;
  const { text, lineEnding } = openText(pasted);
  updateWorkspace(bench, { ...site, baseline: { text, lineEnding } });
  recordVersion(bench, { text, lineEnding }, 'opened');
  changeUnrecorded(bench, [], lineEnding);
}
