import { createStore } from 'zustand/vanilla';
import { isLargeSite } from '../../site/sources/source.ts';
import { WorkerCrash } from '../../worker/connect.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { slice } from '../app.ts';
import type { Lifetime } from '../lifetime.ts';
import type { Workbench } from '../workbench.ts';
import type { Question } from '../workers.ts';
import { openWorker } from '../workers.ts';

type SiteFields = Pick<Workspace, 'sources' | 'origin' | 'includedOrigins'>;

export function siteDiffers(a: SiteFields, b: SiteFields): boolean {
  return a.sources !== b.sources || a.origin !== b.origin || a.includedOrigins !== b.includedOrigins;
}

/** How often the site's worker has failed. */
export const siteFaultsOf = slice((_bench: Workbench) => createStore(() => 0));

const siteWorkerOf = slice((bench: Workbench) => {
  const state = { worker: openWorker(bench, 'site', onFault), loaded: null as SiteFields | null, onFault };
  function onFault(): void {
    state.loaded = null;
    siteFaultsOf(bench).setState((faults) => faults + 1);
  }
  return state;
});

/**
 * Asks the worker about the workspace's site, handing that over first if need be.
 * A fault gives null: it is reported once, where the site is judged, and not by each who asked.
 */
export function askSite<Value>(
  bench: Workbench,
  question: Question<'site', Value>,
  wanted: Lifetime = bench.life,
): Promise<Value | null> {
  const state = siteWorkerOf(bench);
  const { sources, origin, includedOrigins } = bench.workspace.getState();
  if (state.loaded && siteDiffers(state.loaded, { sources, origin, includedOrigins })) {
    // A new worker is the only sure way to hand back a large index before the next is built.
    if (isLargeSite(state.loaded.sources)) state.worker.retire();
    state.loaded = null;
  }
  const withSite: Question<'site', Value> = async (site) => {
    if (state.loaded) return question(site);
    state.loaded = { sources, origin, includedOrigins };
    const loading = site.load(sources, { origin, includedOrigins });
    return (await Promise.all([loading, question(site)]))[1];
  };
  return state.worker.ask(wanted, withSite).catch((error: unknown) => {
    if (!(error instanceof WorkerCrash)) state.onFault();
    return null;
  });
}
