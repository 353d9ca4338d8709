import { createStore } from 'zustand/vanilla';
import { commonMessages } from '../../i18n/common/index.ts';
import { sitesMessages } from '../../i18n/sites/index.ts';
import { editsBetween } from '../../robots/edits/lineDiff.ts';
import { withLineEnding } from '../../robots/lineEnding.ts';
import { withVersion } from '../../workspace/versions.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { type App, currentBench, slice } from '../app.ts';
import { changeText } from '../file/text.ts';
import { notify } from '../page/notices.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import { viewOf } from '../page/view.ts';
import { changeWorkspace } from '../saving/manage.ts';
import { freeName } from '../saving/records.ts';
import { isOnScreen, listWorkspaces, loadById, type WorkspaceEntry } from '../saving/workspaces.ts';

// The workspaces as a table of sites, and what can be done to several at once.

export interface ListedSite extends WorkspaceEntry {
  /** Null when storage holds one that this version cannot read. */
  readonly workspace: Workspace | null;
}

export type ReadSite = ListedSite & { readonly workspace: Workspace };

export function onLeavingTable(app: App, leave: () => void): void {
  app.life.watch(viewOf(app), ({ dialog }, previous) => {
    if (previous.dialog?.kind === 'workspaces' && dialog?.kind !== 'workspaces') leave();
  });
}

/** The ids of the selected rows. */
export const selectedSitesOf = slice((app: App) => {
  const selected = createStore<readonly string[]>(() => []);
  onLeavingTable(app, () => selected.setState([], true));
  return selected;
});

/** A Next.js source has no rules to judge or change until its branch is chosen. */
export const hasRules = (site: ListedSite): site is ReadSite =>
  site.workspace !== null && !(site.workspace.generator && site.workspace.baseline.text === '');

/** By name, so that rows stay where they are when they change. */
export async function listSites(app: App): Promise<ListedSite[]> {
  const entries = await listWorkspaces(app);
  const sites = await Promise.all(
    entries.map(async (entry) => ({
      ...entry,
      workspace: (await loadById(app, entry.id).catch(() => null))?.workspace ?? null,
    })),
  );
  return sites.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export interface Rewrite {
  readonly site: WorkspaceEntry;
  readonly before: string;
  readonly after: string;
}

/** Returns those that were made. A text that has changed meanwhile, as in another tab, is left alone. */
async function rewrite(app: App, rewrites: readonly Rewrite[]): Promise<Rewrite[]> {
  const made: Rewrite[] = [];
  for (const each of rewrites) {
    const { site, before, after } = each;
    if (!isOnScreen(app, site.id)) {
      if (await changeWorkspace(app, site, ({ text }) => (text === before ? { text: after } : null)))
        made.push(each);
    } else if (currentBench(app).workspace.getState().text === before) {
      changeText(currentBench(app), editsBetween(before, after));
      made.push(each);
    }
  }
  return made;
}

/** Changes several files, with one Undo for them all. */
export async function rewriteSites(app: App, rewrites: readonly Rewrite[]): Promise<void> {
  const m = await loadMessages(sitesMessages);
  const missed = (asked: readonly Rewrite[], made: readonly Rewrite[]): string => {
    const names = asked.flatMap((each) => (made.includes(each) ? [] : each.site.name));
    return names.length > 0 ? ` ${m.leftAlone(names)}` : '';
  };
  const made = await rewrite(app, rewrites);
  async function undo(): Promise<void> {
    const back = made.map(({ site, before, after }) => ({ site, before: after, after: before }));
    const undone = await rewrite(app, back);
    notify(app, { text: m.undone(undone.length) + missed(back, undone) });
  }
  notify(app, {
    text: m.changed(made.length) + missed(rewrites, made),
    stays: true,
    action: { label: messagesOf(commonMessages).undo, run: () => void undo() },
  });
}

/** A site's file as it is published: its own source where it has one. Null if that cannot take all its changes. */
async function fileOf(workspace: Workspace): Promise<[name: string, text: string] | null> {
  const { generator, text, lineEnding } = workspace;
  if (!generator) return ['robots.txt', withLineEnding(text, lineEnding)];
  const written = (await import('../file/generator.ts')).writtenSource(workspace);
  return written?.isProved ? [generator.name, written.source] : null;
}

const safeName = (name: string): string =>
  name.replace(/[^\p{L}\p{N} ()._-]+/gu, '-').replace(/^[. ]+|[. ]+$/g, '') || '-';

/** A ZIP with a folder for each site. */
export async function downloadSites(app: App, sites: readonly ReadSite[]): Promise<void> {
  const [m, { strToU8, zipSync }] = await Promise.all([loadMessages(sitesMessages), import('fflate')]);
  const files: Record<string, Uint8Array> = {};
  const folders: string[] = [];
  const packed: ReadSite[] = [];
  for (const site of sites) {
    const file = await fileOf(site.workspace);
    if (!file) continue;
    // Windows and macOS take names that differ in case for one.
    const folder = freeName(safeName(site.name).toLowerCase(), folders);
    folders.push(folder);
    files[`${folder}/${safeName(file[0])}`] = strToU8(file[1]);
    packed.push(site);
  }
  if (packed.length > 0)
    app.env.download('robots.zip', new Blob([zipSync(files) as Uint8Array<ArrayBuffer>]));
  const left = sites.flatMap((site) => (packed.includes(site) ? [] : site.name));
  if (left.length > 0) notify(app, { text: m.notZipped(left), tone: 'error' });
  for (const site of packed) {
    await changeWorkspace(app, site, ({ versions }) => ({
      versions: withVersion(versions, site.workspace, 'downloaded', app.env.clock.now()),
    }));
  }
}
