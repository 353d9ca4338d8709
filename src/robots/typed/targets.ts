import { literalPattern, safeUrl } from '../edits/values.ts';
import { readablePath } from '../escapes.ts';
import { matchesAll } from '../pattern.ts';
import { requestPath } from '../url.ts';
import { isAscii } from '../utf8.ts';
import { siteName, splitAddress } from './address.ts';
import { CASE_NUMBER, type Entry, entriesOf, type Listed } from './entries.ts';

export type TargetKind = 'site' | 'folder' | 'page' | 'prefix' | 'fileType' | 'parameter' | 'pattern';

/** Some URLs of the site. */
interface Coverage {
  readonly kind: TargetKind;
  /** The request path of a page, folder or prefix, or the folder of a file type. Otherwise `/`. */
  readonly path: string;
  /** A file type's extension or a parameter's name. Otherwise empty. */
  readonly name: string;
  /** The rule values that match those URLs, safe to write. A parameter takes two. */
  readonly patterns: readonly string[];
}

export interface TypedTarget extends Coverage {
  /** Null when no host was typed. */
  readonly origin: string | null;
  /** What a pasted `Allow:` or `Disallow:` said; otherwise null. */
  readonly allow: boolean | null;
  readonly comment: string;
  /** What stood beside it, such as a case number. It is never written anywhere. */
  readonly reference: string;
  readonly line: number;
  readonly text: string;
}

export type TargetFault =
  | 'not-a-path'
  | 'not-a-folder'
  | 'not-a-file-type'
  | 'not-a-parameter'
  | 'not-a-rule'
  | 'regex'
  | 'fragment'
  | 'other-site';

export interface RejectedTarget<Fault = TargetFault> {
  readonly line: number;
  readonly text: string;
  readonly fault: Fault;
}

export interface TypedTargets {
  readonly targets: readonly TypedTarget[];
  readonly rejected: readonly RejectedTarget[];
}

/**
 * How to take a plain path. It is the kind that the user chose or, where they chose none, `rule` (as robots.txt takes
 * it: all that starts so) or `list` (a page). For both, a final `/` makes it a folder.
 */
export type TakenAs = Exclude<TargetKind, 'site' | 'pattern'> | 'rule' | 'list';

export interface TargetOptions {
  readonly as: TakenAs;
  /** The site's origins, the main one first. With none, the first host that was typed is the site's. */
  readonly origins?: readonly string[];
}

const EXTENSION = '([a-z0-9]+(?:\\.[a-z0-9]+)?)\\$?$';
const TYPE_ANYWHERE = new RegExp(`^\\*?\\.${EXTENSION}`, 'i');
const TYPE_IN_FOLDER = new RegExp(`^(/(?:[^*?]*/)?)\\*\\.${EXTENSION}`, 'i');
const BARE_EXTENSION = /^\*?((?:tar\.|min\.)?[a-z0-9]+)\$?$/i;
const PARAMETER = /^(?:\/?\*)?[?&]?\*?([^\s/?&=#*][^\s/?&=#]*)(=[^\s&#]*)?$/;
const REGEX_SYNTAX = /^\^|\\[.?]|\([^()|]*\|/;
const OTHER_SCHEME = /^(?:[a-z][a-z0-9+.-]*:\/\/|(?:https?|mailto|tel|javascript|data):)/i;
const PAGE_NAME = /\?|[^/]\.[a-z][a-z0-9]{1,4}$/i;

const LISTED: Readonly<Record<TakenAs, Listed>> = {
  list: 'urls',
  page: 'urls',
  rule: 'paths',
  folder: 'paths',
  prefix: 'paths',
  fileType: 'words',
  parameter: 'words',
};

const SITE: Coverage = { kind: 'site', path: '/', name: '', patterns: ['/'] };

/** A path in a rule keeps the letters that were typed, which are easier to read than their escapes. */
function spelling(typed: string): string {
  return isAscii(typed) ? requestPath(typed) : readablePath(requestPath(typed));
}

function fileType(folder: string, name: string): Coverage {
  return { kind: 'fileType', path: requestPath(folder), name, patterns: [`${spelling(folder)}*.${name}$`] };
}

/** For `sort`, or `sort=price`. One pattern such as `/*?*sort=` would also take `resort=`. */
export function parameterPatterns(parameter: string): string[] {
  const assignment = literalPattern(parameter.includes('=') ? parameter : `${parameter}=`);
  return [`/*?${assignment}`, `/*&${assignment}`];
}

function parameter(text: string): Coverage | TargetFault {
  const [, name, value = ''] = PARAMETER.exec(text) ?? [];
  if (name === undefined) return 'not-a-parameter';
  const subject = name + value.replace(/\*$/, '');
  return { kind: 'parameter', path: '/', name, patterns: parameterPatterns(safeUrl(subject)) };
}

function literal(kind: 'folder' | 'page' | 'prefix', typed: string): Coverage {
  const [path, written] = [requestPath(typed), spelling(typed)];
  if (kind !== 'page' && path === '/') return SITE;
  return { kind, path, name: '', patterns: [kind === 'page' ? `${written}$` : literalPattern(written)] };
}

function wildcard(typed: string, as: TakenAs): Coverage {
  let pattern = safeUrl(typed);
  if (!/[*$]$/.test(pattern)) {
    if (as === 'page') pattern += '$';
    else if (as === 'folder' && !pattern.endsWith('/')) pattern += '/';
  }
  return { kind: 'pattern', path: '/', name: '', patterns: [pattern] };
}

/** Reads what starts with `/` or `*`. Its own `*` and `$` say more than the kind that was chosen. */
function rooted(text: string, as: TakenAs): Coverage | TargetFault {
  if (text !== '/' && matchesAll(text)) return SITE;
  const [, folder, extension] = TYPE_IN_FOLDER.exec(text) ?? [];
  // In a rule, `/*.php` with no `$` also takes `/a.php?id=1`, and may be meant to.
  if (folder && extension && (as !== 'rule' || text.endsWith('$'))) return fileType(folder, extension);

  const stem = text.replace(/\*\$?$|\$$/, '');
  if (stem.includes('*')) return wildcard(text, as);
  if (text.includes('*')) return literal(/^[^?]*\/$/.test(stem) ? 'folder' : 'prefix', stem);
  if (stem !== text || as === 'page') return literal('page', stem);
  if (/^[^?]*\/$/.test(text)) return literal('folder', text);
  if (as === 'folder') return PAGE_NAME.test(text) ? 'not-a-folder' : literal('folder', `${text}/`);
  return literal(as === 'list' ? 'page' : 'prefix', text);
}

function coverageOf(text: string, as: TakenAs): Coverage | TargetFault {
  if (as === 'parameter' || /^[?&]/.test(text)) return parameter(text);
  // As a folder, `.git` is a name.
  const [, extension] =
    (as === 'folder' && text.startsWith('.') ? null : TYPE_ANYWHERE.exec(text)) ??
    (as === 'fileType' ? BARE_EXTENSION.exec(text) : null) ??
    [];
  if (extension) return fileType('/', extension);

  const path = text.replace(/^\.?[/\\]/, '/').replace(/^([^?]*)\\$/, '$1/');
  if (OTHER_SCHEME.test(path) || path === '') return 'not-a-path';
  // With no kind chosen, `pdf` may be a folder, a file type or a parameter.
  if ((as === 'rule' || as === 'list') && !/[/*]/.test(path)) return 'not-a-path';
  if (as === 'list' && CASE_NUMBER.test(path) && !/\p{Ll}/u.test(path)) return 'not-a-path';
  const coverage = rooted(/^[/*]/.test(path) ? path : `/${path}`, as);
  const isType = typeof coverage !== 'string' && coverage.kind === 'fileType';
  return as === 'fileType' && !isType ? 'not-a-file-type' : coverage;
}

function readEntry(entry: Entry, as: TakenAs, siteOrigin: string): TypedTarget | TargetFault {
  const { field, ...where } = entry;
  if (field === 'other') return 'not-a-rule';
  const address = splitAddress(entry.text, siteOrigin);
  if (!address) return 'not-a-path';
  const { origin, rest } = address;
  const [text = '', fragment] = (origin && !rest.startsWith('/') ? `/${rest}` : rest).split('#', 2);
  const coverage = coverageOf(text, as);
  // The address of a real page may hold any of these characters.
  const isPage = typeof coverage !== 'string' && coverage.kind === 'page';
  if (REGEX_SYNTAX.test(text) && (!isPage || text.endsWith('$'))) return 'regex';
  if (typeof coverage === 'string') return coverage;
  // Crawlers never send a fragment. Dropping it from `/#/cart` or `/shop/#cart` would take far more than was meant.
  const isOnePage = isPage || (origin !== null && coverage.kind === 'prefix');
  if (fragment !== undefined && (!isOnePage || /^[/!]/.test(fragment))) return 'fragment';
  return { ...coverage, ...where, origin, allow: field === null ? null : field === 'allow' };
}

/**
 * Reads what a user typed or pasted to name some of their URLs. Each item becomes a target or is rejected with the
 * reason; repeats are dropped.
 *
 *     www.example.com/private, /tmp/*      the page or prefix /private, and the folder /tmp/
 *     Disallow: /admin/ # staff            the folder /admin/, with its verdict and comment
 *     pdf, doc       (as file types)       two file types
 */
export function readTargets(typed: string, { as, origins = [] }: TargetOptions): TypedTargets {
  const known = origins.filter((origin) => origin !== '');
  const sites = new Set(known.map(siteName));
  const targets = new Map<string, TypedTarget>();
  const rejected: RejectedTarget[] = [];
  for (const entry of entriesOf(typed, LISTED[as])) {
    let target = readEntry(entry, as, known[0] ?? '');
    if (typeof target !== 'string' && target.origin !== null) {
      if (sites.size === 0) sites.add(siteName(target.origin));
      if (!sites.has(siteName(target.origin))) target = 'other-site';
    }
    if (typeof target === 'string') rejected.push({ line: entry.line, text: entry.text, fault: target });
    else {
      const key = `${target.allow} ${target.patterns[0]}`;
      if (!targets.has(key)) targets.set(key, target);
    }
  }
  return { targets: [...targets.values()], rejected };
}
