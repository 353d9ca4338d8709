import { filesMessages } from '../../i18n/files/index.ts';
import { sitesMessages } from '../../i18n/sites/index.ts';
import { isNextSource } from '../../robots/nextSource.ts';
import { kindOf } from '../../site/import/kindOf.ts';
import { type OpenedFile, workspaceForRobots } from '../../workspace/fromRobots.ts';
import { siteNames } from '../../workspace/siteNames.ts';
import { type App, currentBench } from '../app.ts';
import { entriesIn, fileOf } from '../import/tasks.ts';
import { readRobotsFile } from '../opening/open.ts';
import { refusalToOpen } from '../opening/refusals.ts';
import { notify } from '../page/notices.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import { openDialog, viewOf } from '../page/view.ts';
import { freeName } from '../saving/records.ts';
import { addWorkspace, listWorkspaces, loadById } from '../saving/workspaces.ts';
import { selectedSitesOf } from './sites.ts';

interface SiteFile {
  readonly file: File;
  /** From the folder that was dropped. */
  readonly path: string;
}

/** Far enough for `sites/apps/shop/src/app/robots.ts`. */
const DEEPEST = 5;
const FAULTS_SAID = 4;
const NAMED_ROBOTS = /robots.*\.txt$|^robots\.[jt]s$/i;

async function isSurelyRobots({ file }: SiteFile): Promise<boolean> {
  if (NAMED_ROBOTS.test(file.name)) return true;
  const start = await file
    .slice(0, 65_536)
    .text()
    .catch(() => '');
  return /^\s*user-agent\s*:/im.test(start) || isNextSource(start);
}

async function textFilesAmong(entries: readonly FileSystemEntry[], depth: number): Promise<SiteFile[]> {
  // A home page marks a built site, which has one robots.txt, and may have a million other files.
  const isSite = entries.some(({ name }) => /^index\.(?:html?|php)$/.test(name));
  const found: SiteFile[] = [];
  for (const entry of entries) {
    const { name, fullPath: path } = entry;
    if (name.startsWith('.') || name === 'node_modules' || (isSite && name !== 'robots.txt')) continue;
    if (entry.isDirectory && depth < DEEPEST) {
      const children: FileSystemEntry[] = [];
      for await (const child of entriesIn(entry as FileSystemDirectoryEntry)) children.push(child);
      found.push(...(await textFilesAmong(children, depth + 1)));
    } else if (entry.isFile && (/\.txt$/i.test(name) || NAMED_ROBOTS.test(name))) {
      found.push({ file: await fileOf(entry as FileSystemFileEntry), path: path.slice(1) });
    }
  }
  return found;
}

/**
 * If several of the files are a robots.txt, makes a workspace of each, shows them selected in the table, and returns
 * true. A file that is already there is not added twice.
 */
async function openSites(app: App, files: readonly SiteFile[]): Promise<boolean> {
  if ((await Promise.all(files.map(isSurelyRobots))).filter(Boolean).length < 2) return false;
  const m = await loadMessages(sitesMessages);
  async function readOne({ file, path }: SiteFile): Promise<OpenedFile | string> {
    if ((await kindOf(file)) !== 'robots') return m.leftOut(path);
    return (await refusalToOpen(file)) ?? readRobotsFile(file, path);
  }
  const faults: string[] = [];
  const read = [];
  for (const each of files) {
    const opened = await readOne(each).catch(() => messagesOf(filesMessages).unreadable(each.path));
    if (typeof opened === 'string') faults.push(opened);
    else read.push({ opened, path: each.path, text: opened.text });
  }

  const entries = await listWorkspaces(app);
  const taken = entries.map(({ name }) => name);
  const selected: string[] = [];
  for (const [index, wanted] of siteNames(read).entries()) {
    const workspace = workspaceForRobots(read[index]!.opened, '');
    const namesake = entries.find(({ id, name }) => name === wanted && !selected.includes(id));
    const held = namesake && (await loadById(app, namesake.id).catch(() => null))?.workspace;
    const isHeld = held?.text === workspace.text && held.generator?.text === workspace.generator?.text;
    const name = freeName(wanted, taken);
    if (!isHeld) taken.push(name);
    selected.push(isHeld ? namesake!.id : await addWorkspace(app, { ...workspace, name }));
  }
  selectedSitesOf(app).setState(selected, true);
  if (selected.length > 0) openDialog(app, { kind: 'workspaces' });
  const unsaid = faults.length > FAULTS_SAID ? [m.moreLeftOut(faults.length - FAULTS_SAID)] : [];
  if (faults.length > 0)
    notify(app, { text: [...faults.slice(0, FAULTS_SAID), ...unsaid].join(' '), tone: 'error' });
  return true;
}

export function receiveSites(app: App, files: readonly File[]): Promise<boolean> {
  return openSites(
    app,
    files.map((file) => ({ file, path: file.name })),
  );
}

/** Folders with several robots.txt files are several sites. Any other is a built site, whose files are its URLs. */
export async function receiveFolders(app: App, entries: readonly FileSystemEntry[]): Promise<void> {
  const found = viewOf(app).getState().dialog?.kind === 'addUrls' ? [] : await textFilesAmong(entries, 0);
  if (!(await openSites(app, found)))
    await (await import('../import/imports.ts')).importDropped(currentBench(app), entries);
}
