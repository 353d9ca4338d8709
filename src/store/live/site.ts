import { hasExampleSite } from '../../workspace/example.ts';
import { basePathOf } from '../../workspace/ownSite.ts';
import { updateWorkspace, type Workbench } from '../workbench.ts';

const hostOf = (origin: string): string => origin.replace(/^https?:\/\//, '');

/** Makes an address the workspace's site. URLs that it has from the earlier address stay in the tree. */
export function setSite(bench: Workbench, site: URL): void {
  const workspace = bench.workspace.getState();
  const { origin, name, sources } = workspace;
  if (hasExampleSite(workspace)) return;
  updateWorkspace(bench, { basePath: basePathOf(site) });
  if (origin === site.origin) return;
  const hasUrls =
    origin !== '' && sources.some(({ summary }) => summary.lists.some((list) => list.origin === origin));
  const others = workspace.includedOrigins.filter((other) => other !== site.origin);
  updateWorkspace(bench, {
    origin: site.origin,
    includedOrigins: hasUrls ? [...others, origin] : others,
    name: name === hostOf(origin) ? site.host : name,
  });
}
