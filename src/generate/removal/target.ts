import { readablePath } from '../../robots/escapes.ts';
import { isOneEntry } from '../../robots/typed/entries.ts';
import {
  type RejectedTarget,
  readTargets,
  type TargetFault,
  type TypedTarget,
} from '../../robots/typed/targets.ts';
import { isDistinctive } from '../blockOrAllow/identifiers.ts';

/** What to keep out of results. Paths are request paths; a folder's ends in `/`, and only a page's has a query. */
export type RemovalTarget =
  | { readonly kind: 'page' | 'folder'; readonly path: string }
  | { readonly kind: 'type'; readonly path: string; readonly extension: string }
  /** A document at any address that holds its identifier. */
  | { readonly kind: 'identifier'; readonly path: '/'; readonly name: string };

export interface TargetList {
  readonly targets: readonly RemovalTarget[];
  /** `wildcard` is for what a rule could say but a server's configuration is not asked to. */
  readonly rejected: readonly RejectedTarget<TargetFault | 'wildcard'>[];
  /** The single pages among the targets, each with what stood beside its address. They can be kept as a source. */
  readonly pages: readonly {
    readonly target: RemovalTarget;
    readonly url: string;
    readonly reference: string;
  }[];
  /** The first host that was typed, if any. */
  readonly origin: string | null;
}

/** These record how a visitor came, and never choose the document. */
const TRACKING =
  /^(?:utm_\w+|mtm_\w+|pk_(?:campaign|kwd|source|medium)|[gd]clid|[gw]braid|gad_source|fbclid|msclkid|yclid|ttclid|twclid|igshid|srsltid|mc_[ce]id|mkt_tok|_hsenc|_hsmi|_ga|_gl)(?:=|$)/i;

/** `%2A` and a final `%24` are how a list spells the characters that would otherwise be syntax. */
const literal = (path: string): string => path.replace(/%2A/gi, '*').replace(/%24$/, '$');

export function pageAt(path: string): RemovalTarget {
  const { pathname, parameters } = splitQuery({ kind: 'page', path });
  const query = parameters.filter((parameter) => !TRACKING.test(parameter)).join('&');
  return { kind: 'page', path: literal(query === '' ? pathname : `${pathname}?${query}`) };
}

function targetOf({ kind, path, name }: TypedTarget): RemovalTarget | null {
  if (kind === 'page') return pageAt(path);
  if (kind === 'fileType') return { kind: 'type', path: literal(path), extension: name };
  return kind === 'folder' || kind === 'site' ? { kind: 'folder', path: literal(path) } : null;
}

/** The line that `parseTargets` reads as this target. */
export function targetText(target: RemovalTarget): string {
  if (target.kind === 'identifier') return target.name;
  const path = readablePath(target.path).replaceAll('*', '%2A').replace(/\$$/, '%24');
  let text = target.kind === 'page' && /^[^?]*\/$/.test(path) ? `${path}$` : path;
  if (target.kind === 'type') text = `${path === '/' ? '' : path}*.${target.extension}`;
  return isOneEntry(text) ? text : `"${text}"`;
}

export function distinctTargets(targets: readonly RemovalTarget[]): RemovalTarget[] {
  return [...new Map(targets.map((target) => [targetText(target), target])).values()];
}

/**
 * Reads a list of `/page`, `/folder/`, `*.pdf` and `/folder/*.pdf`, as paths or as URLs on one of `origins`.
 * As in robots.txt, `/folder/$` is the folder's own page and nothing below it. `GAZ-2026-1` is an identifier.
 */
export function parseTargets(list: string, origins: readonly string[] = []): TargetList {
  const typed = readTargets(list, { as: 'list', origins });
  const targets: RemovalTarget[] = [];
  const rejected: TargetList['rejected'][number][] = [];
  // In a list of addresses and their cases, a case whose address is missing is no document's identifier.
  const hasReferences = typed.targets.some(({ reference }) => reference !== '');
  for (const each of typed.rejected) {
    if (each.fault === 'not-a-path' && isDistinctive(each.text) && !hasReferences)
      targets.push({ kind: 'identifier', path: '/', name: each.text });
    else rejected.push(each);
  }
  for (const each of typed.targets) {
    const target = targetOf(each);
    if (target) targets.push(target);
    else rejected.push({ line: each.line, text: each.text, fault: 'wildcard' });
  }
  return {
    targets: distinctTargets(targets),
    rejected: rejected.sort((a, b) => a.line - b.line),
    pages: typed.targets.flatMap(({ kind, origin, path, reference }) =>
      kind === 'page' ? { target: pageAt(path), url: (origin ?? '') + path, reference } : [],
    ),
    origin: typed.targets.find(({ origin }) => origin !== null)?.origin ?? null,
  };
}

/** A target's path without its query, and the query's `name=value` parts. */
export function splitQuery({ path }: RemovalTarget): { pathname: string; parameters: string[] } {
  const [pathname = '', ...query] = path.split('?');
  return { pathname, parameters: query.join('?').split('&').filter(Boolean) };
}

const PAGE_EXTENSION = /^(?:[sx]?html?|php|aspx?|jsp|cfm|do)$/i;

/** Whether a target is known to be a file with no `<head>`, such as a PDF, so that only a header can mark it. */
export function lacksHead(target: RemovalTarget): boolean {
  const extension =
    target.kind === 'type'
      ? target.extension
      : /\.([a-z][a-z0-9]{1,4})$/i.exec(splitQuery(target).pathname)?.[1];
  return extension !== undefined && !PAGE_EXTENSION.test(extension);
}
