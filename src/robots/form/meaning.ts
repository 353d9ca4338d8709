import { readablePath } from '../escapes.ts';
import type { Line } from '../line.ts';
import type { Block } from './blocks.ts';

/** What a pattern covers, for putting into plain words. */
export interface Meaning {
  readonly kind:
    | 'nothing'
    | 'unrooted'
    | 'site'
    | 'home'
    | 'folder'
    | 'page'
    | 'prefix'
    | 'queries'
    | 'firstParameter'
    | 'laterParameter'
    | 'endsWith'
    | 'contains'
    | 'wildcard'
    | 'anchoredWildcard';
  readonly subject: string;
}

/** Tried in order, on a pattern whose runs of `*` are single and whose needless last `*` is gone. */
const SHAPES: readonly (readonly [Meaning['kind'], RegExp])[] = [
  ['site', /^[/*]$/],
  ['unrooted', /^[^/*]/],
  ['home', /^\/\$$/],
  ['page', /^([^*]+)\$$/],
  ['folder', /^([^*?]+\/)$/],
  ['prefix', /^([^*]+)$/],
  ['queries', /^\/?\*\?$/],
  ['firstParameter', /^\/?\*\?([^*=&$]+)=$/],
  ['laterParameter', /^\/?\*&([^*=&$]+)=$/],
  ['endsWith', /^\/?\*([^*]+)\$$/],
  ['contains', /^\/?\*([^*]+)$/],
  ['anchoredWildcard', /\$$/],
];

export function meaningOf(pattern: string): Meaning {
  if (pattern === '') return { kind: 'nothing', subject: '' };
  const plain = pattern
    .replace(/\*+/g, '*')
    .replace(/(?<=[^$])\*\$?$/, '')
    .replace(/^\*\$$/, '*');
  for (const [kind, shape] of SHAPES) {
    const match = shape.exec(plain);
    if (match) return { kind, subject: readablePath(match[1] ?? '') };
  }
  return { kind: 'wildcard', subject: '' };
}

/** The nearest broader rule of the opposite kind, which this one makes an exception to. */
export function exceptionTo(block: Block, rule: Line): Line | null {
  let broader: Line | null = null;
  for (const other of block.rules) {
    const { length } = other.value;
    const isNearer = length > (broader?.value.length ?? 0) && length < rule.value.length;
    if (isNearer && other.googleField !== rule.googleField && rule.value.startsWith(other.value))
      broader = other;
  }
  return broader?.value.endsWith('$') || (broader?.value === '/' && rule.googleField === 'disallow')
    ? null
    : broader;
}
