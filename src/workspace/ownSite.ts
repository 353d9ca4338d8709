import { parseUrl } from '../robots/url.ts';
import { hasExampleSite } from './example.ts';
import type { Workspace } from './workspace.ts';

/** A base path is written into rules, so it holds nothing that means something there. */
export const BASE_PATH = /^\/(?:[\w.~%@+-]+\/)*$/;

/** The folder that an address names: `/blog`, `/sites/blog/` or `/blog/index.php`. Any other is a page of the whole site. */
export function basePathOf({ pathname }: URL): string {
  const folder = /^\/[^/.]+$/.test(pathname)
    ? `${pathname}/`
    : pathname.replace(/\/(index\.\w+|robots\.txt)$/, '/');
  return BASE_PATH.test(folder) ? folder : '/';
}

/** The home page of the user's site; null until it is known. The example's and a lesson's are not theirs. */
export function ownSite(workspace: Pick<Workspace, 'origin' | 'basePath' | 'sources'>): URL | null {
  return hasExampleSite(workspace) || !workspace.origin
    ? null
    : parseUrl(workspace.origin + workspace.basePath);
}

/** The origins that the user's file is for, the main one first. The example's is not theirs. */
export function ownOrigins(workspace: Pick<Workspace, 'origin' | 'includedOrigins' | 'sources'>): string[] {
  return hasExampleSite(workspace) ? [] : [workspace.origin, ...workspace.includedOrigins].filter(Boolean);
}
