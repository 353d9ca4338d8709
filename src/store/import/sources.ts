import { commonMessages } from '../../i18n/common/index.ts';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { importMessages } from '../../i18n/import/index.ts';
import { followSources } from '../../site/checks/check.ts';
import { countUrls, mainOrigin } from '../../site/import/origins.ts';
import { MAX_URLS, type PackedSource } from '../../site/sources/source.ts';
import { withoutExampleSite } from '../../workspace/example.ts';
import { awaitsFile } from '../../workspace/fromRobots.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { notify, notifyFault } from '../page/notices.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import type { Workbench } from '../workbench.ts';
import { updateWorkspace } from '../workbench.ts';
import { announce, findRenewal, withReplaced } from './replacing.ts';

/** A new source, and the id of the one whose place it takes, if any. */
export interface NewSource {
  readonly packed: PackedSource;
  readonly replaces?: string | undefined;
}

/** The user's own sources once some arrivals have joined them. */
export function sourcesWith(bench: Workbench, arrivals: readonly NewSource[]): PackedSource[] {
  const sources = [...withoutExampleSite(bench.workspace.getState()).sources];
  for (const { packed, replaces } of arrivals) {
    const at = sources.findIndex(({ summary }) => summary.id === replaces);
    sources[at < 0 ? sources.length : at] = packed;
  }
  return sources;
}

export function roomBeside(sources: readonly PackedSource[]): number {
  return MAX_URLS - countUrls(sources.map(({ summary }) => summary));
}

/** Adds sources, each in place of any older copy. `gone` names the sitemaps that the site no longer has. */
export async function addSources(
  bench: Workbench,
  arrivals: readonly NewSource[],
  gone: readonly string[] = [],
): Promise<void> {
  const unplaced = arrivals.flatMap(({ packed, replaces }) => (replaces === undefined ? packed : []));
  const renewal = await findRenewal(bench, unplaced, gone).catch((error: unknown) =>
    notifyFault(bench.app, error),
  );
  const now = bench.workspace.getState();
  const all = sourcesWith(bench, arrivals);
  const { sources, checks } = withReplaced(
    { sources: all, checks: followSources(now.checks, now.sources, all) },
    renewal?.replacements ?? [],
  );
  if (roomBeside(sources) < 0)
    return notify(bench, {
      text: (await loadMessages(importMessages)).failure({ id: 'too-many-urls' }),
      tone: 'error',
    });
  const origin = withoutExampleSite(now).origin || mainOrigin(sources.map(({ summary }) => summary));
  updateWorkspace(bench, { sources, checks, origin });
  if (renewal) await announce(bench, renewal, now.sources);
}

/** Whether the workspace was made for its site, as opposed to taking the origin from a list, with which that then goes. */
function hasOwnOrigin(workspace: Workspace): boolean {
  const { name, origin, versions } = workspace;
  // One that has no file yet got its name from the list too.
  const isNamedForIt = origin.endsWith(`//${name.split(' ')[0]}`) && !awaitsFile(workspace);
  return isNamedForIt || versions.some(({ dates }) => dates.live !== undefined);
}

export function removeSource(bench: Workbench, id: string, name: string): void {
  const before = bench.workspace.getState();
  const at = before.sources.findIndex(({ summary }) => summary.id === id);
  const removed = before.sources[at];
  if (!removed) return;
  const sources = before.sources.toSpliced(at, 1);
  // With the last URLs goes their site, so that the next import can name another.
  const leavesSite = sources.length === 0 && (removed.summary.format === 'example' || !hasOwnOrigin(before));
  updateWorkspace(bench, { sources, ...(leavesSite && { origin: '', includedOrigins: [] }) });

  function undo(restored: PackedSource): void {
    const now = bench.workspace.getState();
    const withIt = now.sources.toSpliced(at, 0, restored);
    if (roomBeside(withIt) >= 0)
      updateWorkspace(bench, {
        sources: withIt,
        ...(now.origin === '' && { origin: before.origin, includedOrigins: before.includedOrigins }),
      });
    else notify(bench, { text: messagesOf(importMessages).failure({ id: 'too-many-urls' }), tone: 'error' });
  }
  notify(bench, {
    text: messagesOf(addUrlsMessages).removed(name),
    action: { label: messagesOf(commonMessages).undo, run: () => undo(removed) },
  });
}

/** Makes the file one for another origin. */
export function switchOrigin(bench: Workbench, origin: string): void {
  const { includedOrigins } = bench.workspace.getState();
  updateWorkspace(bench, { origin, includedOrigins: includedOrigins.filter((other) => other !== origin) });
}

export function includeOrigin(bench: Workbench, origin: string, isIncluded: boolean): void {
  const others = bench.workspace.getState().includedOrigins.filter((other) => other !== origin);
  updateWorkspace(bench, { includedOrigins: isIncluded ? [...others, origin] : others });
}
