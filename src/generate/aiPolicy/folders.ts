import { oncePer } from '../../robots/cached.ts';
import { encodePattern } from '../../robots/escapes.ts';
import { firstWhere } from '../../robots/firstWhere.ts';
import { readTargets, type TargetFault } from '../../robots/typed/targets.ts';

/** Request paths, each ending in `/`. None means nowhere. */
export type Folders = readonly string[];

export const WHOLE_SITE: Folders = ['/'];

const outermostOf = oncePer(outermost);

export const isWholeSite = (folders: Folders): boolean => folders.includes('/');

export function isWithin(path: string, folders: Folders): boolean {
  const sorted = outermostOf(folders);
  // None of these holds another, so only the last that sorts no later than the path can hold it.
  const folder = sorted[firstWhere(sorted, (each) => each > path) - 1];
  return folder !== undefined && path.startsWith(folder);
}

/** Sorted, with no folder inside another. */
export function outermost(folders: Folders): string[] {
  const kept: string[] = [];
  for (const folder of folders.toSorted()) {
    const last = kept.at(-1);
    if (last === undefined || !folder.startsWith(last)) kept.push(folder);
  }
  return kept;
}

export const areSameFolders = (a: Folders, b: Folders): boolean =>
  outermost(a).join('\n') === outermost(b).join('\n');

interface TypedFolders {
  readonly folders: Folders;
  /** With no fault, an item is a good target of another kind, such as a file type. */
  readonly rejected: readonly { readonly text: string; readonly fault?: TargetFault }[];
}

export function readFolders(typed: string, origins: readonly string[]): TypedFolders {
  const { targets, rejected } = readTargets(typed, { as: 'folder', origins });
  const isFolder = ({ kind }: (typeof targets)[number]): boolean => kind === 'folder' || kind === 'site';
  return {
    folders: outermost(targets.filter(isFolder).map(({ path }) => encodePattern(path))),
    rejected: [...rejected, ...targets.filter((target) => !isFolder(target))],
  };
}
