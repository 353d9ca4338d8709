import { readablePath } from '../../robots/escapes.ts';
import { requestPath } from '../../robots/url.ts';

/** What to keep out of results. Paths are request paths; a folder's ends in `/`, and only a page's has a query. */
export type Target =
  | { readonly kind: 'page' | 'folder'; readonly path: string }
  | { readonly kind: 'type'; readonly path: string; readonly extension: string };

export type TargetError = 'not-a-path' | 'wildcard';

export interface TargetList {
  readonly targets: readonly Target[];
  readonly rejected: readonly { readonly line: number; readonly text: string; readonly error: TargetError }[];
}

const BARE_TYPE = /^\*?\.[a-z0-9]+(?:\.[a-z0-9]+)?\$?$/i;
const TYPE_IN_FOLDER = /^([^*?]*\/)\*\.([a-z0-9]+(?:\.[a-z0-9]+)?)$/i;

/** `%2A` and a final `%24` are how a list spells the characters that would otherwise be syntax. */
const literal = (path: string): string => path.replace(/%2A/gi, '*').replace(/%24$/, '$');

/**
 * Reads `/page`, `/folder/`, `*.pdf` or `/folder/*.pdf`, as a path or a full URL.
 * As in robots.txt, `/folder/$` is the folder's own page and nothing below it.
 */
export function parseTarget(typed: string): Target | TargetError {
  const text = typed.trim();
  const rooted = BARE_TYPE.test(text) ? text.replace(/^\*?/, '/*') : text;
  // Without its slash, `example.com/a` could be a host or a folder, and a wrong guess would protect nothing.
  if (!/^(?:\/|https?:\/\/[^/])/i.test(rooted)) return 'not-a-path';
  const written = requestPath(rooted.replace(/\$$/, ''));
  // An empty query asks for the page itself.
  const path = written.replace(/^([^?]*)\?&*$/, '$1');
  const isExact = rooted.endsWith('$') || path !== written;

  const [, folder, extension] = TYPE_IN_FOLDER.exec(path) ?? [];
  if (folder && extension) return { kind: 'type', path: literal(folder), extension };
  if (!isExact && /^[^*?]*\/\*?$/.test(path))
    return { kind: 'folder', path: literal(path.replace(/\*$/, '')) };
  return path.includes('*') ? 'wildcard' : { kind: 'page', path: literal(path) };
}

/** The line that `parseTarget` reads as this target. */
export function targetText(target: Target): string {
  const path = readablePath(target.path).replaceAll('*', '%2A').replace(/\$$/, '%24');
  if (target.kind === 'type') return `${path === '/' ? '' : path}*.${target.extension}`;
  return target.kind === 'page' && /^[^?]*\/$/.test(path) ? `${path}$` : path;
}

/** One target a line. Blank lines and repeats are skipped. */
export function parseTargets(list: string): TargetList {
  const targets = new Map<string, Target>();
  const rejected: TargetList['rejected'][number][] = [];
  list.split(/\r\n?|\n/).forEach((text, index) => {
    if (text.trim() === '') return;
    const target = parseTarget(text);
    if (typeof target === 'string') rejected.push({ line: index + 1, text: text.trim(), error: target });
    else targets.set(targetText(target), target);
  });
  return { targets: [...targets.values()], rejected };
}

/** A target's path without its query, and the query's `name=value` parts. */
export function splitQuery({ path }: Target): { pathname: string; parameters: string[] } {
  const [pathname = '', ...query] = path.split('?');
  return { pathname, parameters: query.join('?').split('&').filter(Boolean) };
}

const PAGE_EXTENSION = /^(?:[sx]?html?|php|aspx?|jsp|cfm|do)$/i;

/** Whether a target is known to be a file with no `<head>`, such as a PDF, so that only a header can mark it. */
export function lacksHead(target: Target): boolean {
  const extension =
    target.kind === 'type'
      ? target.extension
      : /\.([a-z][a-z0-9]{1,4})$/i.exec(splitQuery(target).pathname)?.[1];
  return extension !== undefined && !PAGE_EXTENSION.test(extension);
}
