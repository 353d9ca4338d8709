import { createStore } from 'zustand/vanilla';
import { commonMessages } from '../../i18n/common/index.ts';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { isCrawl, isFetchedSitemap, overlapNeeded } from '../../site/sources/copies.ts';
import type { SourceChanges } from '../../site/sources/renewal.ts';
import { type PackedSource } from '../../site/sources/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { slice } from '../app.ts';
import { notify } from '../page/notices.ts';
import { loadMessages } from '../page/preferences.ts';
import { updateWorkspace, type Workbench } from '../workbench.ts';
import { openWorker } from '../workers.ts';

/** An older source that goes, and the newer copy that takes its place and its checks, if there is one. */
export interface Replacement {
  readonly older: PackedSource;
  readonly newer: PackedSource | null;
}

export interface Renewal {
  readonly replacements: readonly Replacement[];
  /** The arrivals that the changes are about. */
  readonly renewed: readonly PackedSource[];
  readonly changes: SourceChanges;
}

/** What some newer copies changed, and the way back. */
interface Renewed {
  /** The source whose card shows it. */
  readonly id: string;
  readonly changes: SourceChanges;
  undo(): void;
}

/** The latest replacement, while it can be undone. */
export const renewalOf = slice((_bench: Workbench) => createStore<Renewed | null>(() => null));

const idOf = ({ summary }: PackedSource): string => summary.id;

/** The sitemaps that the site no longer has, and those that no index lists any more. */
function droppedSitemaps(
  kept: readonly PackedSource[],
  replacements: readonly Replacement[],
  gone: readonly string[],
): PackedSource[] {
  const childrenOf = (sources: readonly (PackedSource | null)[]): Set<string> =>
    new Set(sources.flatMap((source) => source?.summary.children ?? []));
  const missing = kept.filter(({ summary }) => gone.includes(summary.name));
  const wereListed = childrenOf([...missing, ...replacements.map(({ older }) => older)]);
  const areListed = childrenOf([
    ...kept.filter((source) => !missing.includes(source)),
    ...replacements.map(({ newer }) => newer),
  ]);
  return kept.filter(
    (source) =>
      missing.includes(source) ||
      (wereListed.has(source.summary.name) && !areListed.has(source.summary.name)),
  );
}

/** A crawl outdates the bookmarklet's pages. The latest stays, since it has the links and files that scripts bring. */
function earlierClicks(kept: readonly PackedSource[], arrivals: readonly PackedSource[]): PackedSource[] {
  const crawled = arrivals.find(({ summary }) => isCrawl(summary))?.summary.lists[0]?.origin;
  return kept
    .filter(({ summary }) => summary.format === 'page' && summary.name.startsWith(`${crawled}/`))
    .sort((a, b) => (a.summary.importedAt ?? 0) - (b.summary.importedAt ?? 0))
    .slice(0, -1);
}

/** Finds the sources that some arrivals outdate. `gone` names the sitemaps that the site no longer has. */
export async function findRenewal(
  bench: Workbench,
  arrivals: readonly PackedSource[],
  gone: readonly string[],
): Promise<Renewal | null> {
  const { sources: held, checks, origin } = bench.workspace.getState();
  const registers = new Set(checks.flatMap(({ kind, target }) => (kind === 'noindex' ? target : [])));
  const life = bench.life.child();
  const worker = openWorker({ app: bench.app, life }, 'import');
  try {
    const replacements: Replacement[] = [];
    for (const older of held) {
      for (const newer of arrivals) {
        const needed = overlapNeeded(older.summary, newer.summary, registers.has(idOf(older)));
        if (needed === null) continue;
        if (
          needed !== 'none' &&
          !(await worker.ask(life, (service) => service.overlaps(older, newer, needed)))
        )
          continue;
        replacements.push({ older, newer });
        break;
      }
    }
    const kept = held.filter((source) => !replacements.some(({ older }) => older === source));
    for (const older of [...droppedSitemaps(kept, replacements, gone), ...earlierClicks(kept, arrivals)])
      replacements.push({ older, newer: null });
    if (replacements.length === 0) return null;

    // A URL may have moved to a sitemap that is new, or from a click's page to the first crawl.
    const renewed = arrivals.filter(
      (arrival) =>
        replacements.some(({ newer }) => newer === arrival) ||
        isFetchedSitemap(arrival.summary) ||
        isCrawl(arrival.summary),
    );
    const older = replacements.map((each) => each.older);
    const changes = await worker.ask(life, (service) => service.changes(older, renewed, origin));
    return { replacements, renewed, changes };
  } finally {
    life.end();
  }
}

/** A workspace's sources and checks, with each `older` swapped for its `newer`. */
export function withReplaced(
  { sources, checks }: Pick<Workspace, 'sources' | 'checks'>,
  replacements: readonly Replacement[],
): Pick<Workspace, 'sources' | 'checks'> {
  const heirs = new Map(replacements.map(({ older, newer }) => [idOf(older), newer]));
  const swapped = sources.flatMap((source) =>
    heirs.has(idOf(source)) ? (heirs.get(idOf(source)) ?? []) : source,
  );
  return {
    sources: [...new Map(swapped.map((source) => [idOf(source), source])).values()],
    checks: checks.map((check) => {
      const heir = check.about === 'source' && heirs.get(check.target);
      return heir ? { ...check, target: idOf(heir), name: heir.summary.name } : check;
    }),
  };
}

/** Says what changed since the older copies, and offers to put them back until a source comes or goes. */
export async function announce(
  bench: Workbench,
  renewal: Renewal,
  before: readonly PackedSource[],
): Promise<void> {
  const { sources } = bench.workspace.getState();
  const { summary } = renewal.renewed.at(-1) ?? renewal.replacements[0]!.older;
  const life = bench.life.child();
  function undo(): void {
    const back = renewal.replacements.flatMap(({ older, newer }) =>
      newer ? { older: newer, newer: older } : [],
    );
    const { checks } = withReplaced(bench.workspace.getState(), back);
    // Whatever else came with the newer copies stays.
    const others = sources.filter((source) => !before.includes(source) && !renewal.renewed.includes(source));
    updateWorkspace(bench, { sources: [...before, ...others], checks });
  }
  renewalOf(bench).setState({ id: summary.id, changes: renewal.changes, undo }, true);
  life.watch(bench.workspace, (now) => now.sources === sources || life.end());
  life.onEnd(() => renewalOf(bench).setState(null));
  const [m, common] = await Promise.all([loadMessages(addUrlsMessages), loadMessages(commonMessages)]);
  const replaced = summary.format === 'crawl' ? m.renewal.crawled : m.renewal.replaced(summary.name);
  notify(
    { app: bench.app, life },
    {
      text: `${replaced} ${m.renewal.summary(renewal.changes)}`,
      action: { label: common.undo, run: undo },
    },
  );
}
