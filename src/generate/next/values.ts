import type { ArrayExpression, Function as FunctionNode, Node, ObjectExpression } from '@babel/types';

export type Container = ArrayExpression | ObjectExpression;

/** An entry of an array or object literal. */
export interface LiteralEntry {
  readonly container: Container;
  readonly element: Node;
}

/** Where a value stands in the source, which is what lets it be edited there. */
interface Provenance {
  /** The expression that made it. */
  readonly node: Node;
  /** The last expression that gave it, such as the name of its constant. */
  readonly site?: Node;
  /** The last entry that holds it alone. */
  readonly place?: LiteralEntry | undefined;
  /** The last entry that holds it, which may be a spread of many. */
  readonly slot?: LiteralEntry;
}

export type Primitive = string | number | boolean | null | undefined;
type Plain = Provenance & { readonly kind: 'plain'; readonly value: Primitive };
export type List = Provenance & { readonly kind: 'list'; readonly items: Value[] };
export type ObjectValue = Provenance & { readonly kind: 'object'; readonly fields: Map<string, Value> };
export type Closure = Provenance & {
  readonly kind: 'function';
  readonly code: FunctionNode;
  readonly scope: Variables;
};

/** What only running the program could tell: a variable of the environment, an import, or code that is not followed. */
export type Unknown = Provenance & {
  readonly kind: 'unknown';
  /** An expression for it, equal wherever the same thing is asked for. */
  readonly key: string;
  /** The name under which a user can give the value that it comes from. Empty when there is none. */
  readonly name: string;
  /** Whether it is the very thing that `name` names, rather than something made from it. */
  readonly isNamed: boolean;
  /** What is known of it as a string, with `HOLE` for the rest. */
  readonly shape: string;
};

export type Value = Plain | List | ObjectValue | Closure | Unknown;

export interface Variables {
  readonly names: Map<string, Value>;
  readonly parent: Variables | null;
}

export const HOLE = '\uffff';
/** The field of an object that unknown fields were spread into. */
export const UNKNOWN_FIELDS = HOLE;

export const plain = (value: Primitive, node: Node): Plain => ({ kind: 'plain', value, node });
export const list = (items: Value[], node: Node): List => ({ kind: 'list', items, node });

export function unknown(key: string, node: Node, name = '', shape = HOLE): Unknown {
  return { kind: 'unknown', key, name, isNamed: false, shape, node };
}

export const isUnknown = (value: Value | undefined): value is Unknown => value?.kind === 'unknown';
export const itemsOf = (value: Value): Value[] => (value.kind === 'list' ? value.items : [value]);
export const lineOf = (node: Node): number => node.loc?.start.line ?? 1;

export function expressionOf(value: Value): string {
  if (value.kind === 'plain') return JSON.stringify(value.value) ?? 'undefined';
  if (value.kind === 'list') return `[${value.items.map(expressionOf).join(', ')}]`;
  if (value.kind === 'object') return `{${[...value.fields.values()].map(expressionOf).join(', ')}}`;
  return value.kind === 'unknown' ? value.key : '…';
}

/** A value as a template string would show it. Of objects, only a `URL` shows anything of use. */
export function shapeOf(value: Value): string {
  if (value.kind === 'plain') return String(value.value);
  if (value.kind === 'list') return value.items.map(shapeOf).join();
  const href = value.kind === 'object' && value.fields.get('href');
  return href ? shapeOf(href) : value.kind === 'unknown' ? value.shape : HOLE;
}

/** The unknown result of doing something with some values. */
export function derived(key: string, inputs: readonly Value[], node: Node, shape = HOLE): Unknown {
  return unknown(
    key,
    node,
    inputs
      .flatMap(itemsOf)
      .filter(isUnknown)
      .find(({ name }) => name)?.name,
    shape,
  );
}

export function joined(parts: readonly Value[], node: Node): Value {
  const shape = parts.map(shapeOf).join('');
  return shape.includes(HOLE)
    ? derived(parts.map(expressionOf).join(' + '), parts, node, shape)
    : plain(shape, node);
}

/** Ends a reading at code whose effect cannot be told. */
export class Unreadable extends Error {
  readonly node: Node;
  /** The value that would make it readable, if there is one. */
  readonly needs: string;

  constructor(node: Node, needs = '') {
    super('unreadable');
    this.node = node;
    this.needs = needs;
  }
}
