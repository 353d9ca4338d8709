import type { GroupLayout } from '../../editing/layout.ts';
import { oncePer } from '../../robots/cached.ts';
import { percentEncode, readablePath } from '../../robots/escapes.ts';
import type { Line } from '../../robots/line.ts';
import { matchesAll } from '../../robots/pattern.ts';

/** What a pattern covers, for putting into plain words. */
export interface Meaning {
  readonly kind:
    | 'nothing'
    | 'unrooted'
    | 'unescaped'
    | 'site'
    | 'home'
    | 'folder'
    | 'page'
    | 'prefix'
    | 'queries'
    | 'firstParameter'
    | 'laterParameter'
    | 'endsWith'
    | 'endsWithBelowRoot'
    | 'contains'
    | 'containsBelowRoot'
    | 'wildcard'
    | 'anchoredWildcard';
  readonly subject: string;
}

/** Tried in order, on a pattern whose runs of `*` are single and whose needless last `*` is gone. */
const SHAPES: readonly (readonly [Meaning['kind'], RegExp])[] = [
  ['unrooted', /^[^/*]/],
  ['home', /^\/\$$/],
  ['page', /^([^*]+)\$$/],
  ['folder', /^([^*?]+\/)$/],
  ['prefix', /^([^*]+)$/],
  ['queries', /^\/?\*\?$/],
  ['firstParameter', /^\/?\*\?([^*=&$]+)=$/],
  ['laterParameter', /^\/?\*&([^*=&$]+)=$/],
  // The first `/` of an address is used up before the `*`, so `/*/feed/` does not take `/feed/`.
  ['endsWithBelowRoot', /^\/\*(\/[^*]*)\$$/],
  ['endsWith', /^\/?\*([^*]+)\$$/],
  ['containsBelowRoot', /^\/\*(\/[^*]*)$/],
  ['contains', /^\/?\*([^*]+)$/],
  ['anchoredWildcard', /\$$/],
];

/** A crawler always requests these as escapes. */
const NEVER_REQUESTED = /[\0-\x20"<>\x7f]/;

export function meaningOf(pattern: string): Meaning {
  if (pattern === '') return { kind: 'nothing', subject: '' };
  if (matchesAll(pattern)) return { kind: 'site', subject: '' };
  const [unescaped] = /^[/*]/.test(pattern) ? (NEVER_REQUESTED.exec(pattern) ?? []) : [];
  if (unescaped !== undefined) return { kind: 'unescaped', subject: percentEncode(unescaped) };
  const plain = pattern.replace(/\*+/g, '*').replace(/(?<=[^$])\*\$?$/, '');
  for (const [kind, shape] of SHAPES) {
    const match = shape.exec(plain);
    if (match) return { kind, subject: readablePath(match[1] ?? '') };
  }
  return { kind: 'wildcard', subject: '' };
}

/** Kept per group, as every visible row asks on every key press, and a long group is nearly all `Disallow`. */
const allowsOf = oncePer((group: GroupLayout) => group.rules.filter((line) => line.googleField === 'allow'));

/** The nearest broader rule of the opposite kind, which this one makes an exception to. */
export function exceptionTo(group: GroupLayout, rule: Line): Line | null {
  let broader: Line | null = null;
  for (const other of rule.googleField === 'allow' ? group.rules : allowsOf(group)) {
    if (other.googleField === rule.googleField) continue;
    const { length } = other.value;
    const isNearer = length > (broader?.value.length ?? 0) && length < rule.value.length;
    if (isNearer && rule.value.startsWith(other.value)) broader = other;
  }
  return broader?.value.endsWith('$') || (broader?.value === '/' && rule.googleField === 'disallow')
    ? null
    : broader;
}

/** What a group's own rules do, for the one line that it folds to. */
export interface Gist {
  readonly kind: 'nothing' | 'everything' | 'only' | 'blocks' | 'mixed';
  /** The first path that is blocked or, for `only`, allowed. */
  readonly path: string;
  readonly blocks: number;
  readonly allows: number;
}

export const gistOf: (group: GroupLayout) => Gist = oncePer((group) => {
  const allows = allowsOf(group).filter(({ value }) => value !== '');
  const blocks = group.rules.filter(
    ({ googleField, value }) => googleField === 'disallow' && /^[/*]/.test(value),
  );
  const isWhole = ({ value }: Line): boolean => matchesAll(value);
  const gist = (kind: Gist['kind'], first?: Line): Gist => ({
    kind,
    path: readablePath(first?.value ?? ''),
    blocks: blocks.length,
    allows: allows.length,
  });
  if (blocks.length === 0) return gist('nothing');
  if (allows.length === 0) return blocks.some(isWhole) ? gist('everything') : gist('blocks', blocks[0]);
  return blocks.some(isWhole) && !allows.some(isWhole) ? gist('only', allows[0]) : gist('mixed');
});
