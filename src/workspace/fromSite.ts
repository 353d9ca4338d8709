import type { Decoded } from '../robots/decode.ts';
import { openText } from '../robots/open.ts';
import type { PackedSource } from '../site/sources/source.ts';
import { ownPartOf } from './cloudflare.ts';
import { basePathOf } from './ownSite.ts';
import { withVersion } from './versions.ts';
import { newWorkspace, type Workspace } from './workspace.ts';

/** The workspace for a live site, whose own file is also its baseline. With no file, it starts empty. */
export function workspaceForSite(
  site: URL,
  robots: Decoded | null,
  sources: readonly PackedSource[],
): Workspace {
  const workspace = { name: site.host, origin: site.origin, basePath: basePathOf(site), sources };
  if (!robots) return newWorkspace(workspace);
  const served = openText(robots.text, robots.encoding);
  const own = { ...served, text: ownPartOf(served.text) };
  const now = Date.now();
  const opened = own.text === '' ? [] : withVersion([], own, 'opened', now);
  return newWorkspace({ ...workspace, ...own, versions: withVersion(opened, served, 'live', now) });
}
