import { COMMAND_META, PAGE_PREFIX } from '../live/handOver.ts';

/**
 * Opens what the bookmarklet or `portero open` has brought, and tells whether it did.
 * A page that neither has touched loads nothing more, and asks no server.
 */
export async function openHandOver(fragment: string, isReload = false): Promise<boolean> {
  if (fragment.startsWith(PAGE_PREFIX)) {
    return !isReload && (await import('./handOver.ts')).openVisit(fragment.slice(PAGE_PREFIX.length));
  }
  const runId = document.querySelector<HTMLMetaElement>(`meta[name="${COMMAND_META}"]`)?.content;
  const isLink = fragment !== '' && !isReload;
  return runId && !isLink ? (await import('./handOver.ts')).openFromCommand(runId, isReload) : false;
}
