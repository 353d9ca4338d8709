import type { Remote } from 'comlink';
import { create } from 'zustand';
import { connect, WorkerCrash } from '../worker/connect.ts';
import type { SiteService } from '../worker/siteService.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { useWorkspace } from './workspace.ts';

type SiteFields = Pick<Workspace, 'sources' | 'origin' | 'includedOrigins'>;

/** The last fault of the site worker. A new object each time, so that each is heard. */
export const useSiteFault = create<{ readonly fault: Error | null }>(() => ({ fault: null }));

let loaded: SiteFields | null = null;

const connection = connect<SiteService>(
  () => new Worker(new URL('../worker/site.worker.ts', import.meta.url), { type: 'module' }),
  reportFault,
);

function reportFault(fault: Error): void {
  loaded = null;
  useSiteFault.setState({ fault });
}

export function siteDiffers(a: SiteFields, b: SiteFields): boolean {
  return a.sources !== b.sources || a.origin !== b.origin || a.includedOrigins !== b.includedOrigins;
}

/** Asks the worker about the workspace's site, handing that over first if need be. Null on a fault. */
export async function askSite<Answer>(
  ask: (site: Remote<SiteService>) => Promise<Answer>,
): Promise<Answer | null> {
  try {
    return await connection.call(async (site) => {
      const { sources, origin, includedOrigins } = useWorkspace.getState();
      if (loaded && !siteDiffers(loaded, { sources, origin, includedOrigins })) return ask(site);
      loaded = { sources, origin, includedOrigins };
      const [, answer] = await Promise.all([site.load(sources, { origin, includedOrigins }), ask(site)]);
      return answer;
    });
  } catch (error) {
    if (!(error instanceof WorkerCrash))
      reportFault(error instanceof Error ? error : new Error(String(error)));
    return null;
  }
}
