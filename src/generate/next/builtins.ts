import type { Node } from '@babel/types';
import { parseUrl } from '../../robots/url.ts';
import type { Assumptions } from './assumptions.ts';
import {
  derived,
  expressionOf,
  HOLE,
  isUnknown,
  itemsOf,
  joined,
  type List,
  list,
  type ObjectValue,
  type Primitive,
  plain,
  shapeOf,
  UNKNOWN_FIELDS,
  type Value,
} from './values.ts';

// The parts of JavaScript's library that robots.ts files use. Each function gives null for what it does not follow.

export interface Call {
  readonly name: string;
  readonly args: readonly Value[];
  readonly node: Node;
  readonly assumed: Assumptions;
  readonly apply: (callee: Value, args: readonly Value[]) => Value;
}

const STRING_METHODS =
  /^(?:replace(?:All)?|trim(?:Start|End)?|to(?:Lower|Upper)Case|(?:starts|ends)With|includes|search|slice|substring|split)$/;
const URL_PARTS = ['href', 'origin', 'protocol', 'host', 'hostname', 'pathname'] as const;
const LONGEST_MATCHED = 300;

/** A pattern that could backtrack for long is left unknown, since it would freeze the page. */
function argumentFor(subject: string, value: Value): unknown {
  if (value.kind === 'plain') return value.value;
  if (value.node.type !== 'RegExpLiteral' || subject.length > LONGEST_MATCHED) return HOLE;
  const { pattern, flags } = value.node;
  const isQuick = !/\)[*+{]/.test(pattern) && pattern.split(/[*+?{|]/).length <= 4;
  return isQuick ? new RegExp(pattern, flags) : HOLE;
}

export function stringMethod(subject: string, { name, args, node }: Call): Value | null {
  if (name === 'toString') return plain(subject, node);
  const given = args.map((value) => argumentFor(subject, value));
  if (!STRING_METHODS.test(name) || given.includes(HOLE)) return null;
  const method = Reflect.get(String.prototype, name) as (...args: unknown[]) => Primitive | string[];
  const result = method.apply(subject, given);
  if (!Array.isArray(result)) return plain(result, node);
  return list(
    result.map((part) => plain(part, node)),
    node,
  );
}

export function listMethod({ items }: List, { name, args, node, assumed, apply }: Call): Value | null {
  const [first = plain(undefined, node)] = args;
  if (name === 'push' || name === 'unshift') return plain(items[name](...args), node);
  if (name === 'concat') return list([...items, ...args.flatMap(itemsOf)], node);
  if (name === 'flat' && args.length === 0) return list(items.flatMap(itemsOf), node);

  const resultFor = (item: Value, index: number): Value => apply(first, [item, plain(index, node)]);
  const passes = (item: Value, index: number): boolean => assumed.isTruthy(resultFor(item, index));
  // Taking an item out of the list takes out what was made from it.
  const mapped = (): Value[] =>
    items.map((item, index) => ({ ...resultFor(item, index), place: item.place }));
  switch (name) {
    case 'map':
    case 'forEach':
      return list(mapped(), node);
    case 'flatMap':
      return list(mapped().flatMap(itemsOf), node);
    case 'filter':
      return list(items.filter(passes), node);
    case 'find':
      return items.find(passes) ?? plain(undefined, node);
    case 'some':
    case 'every':
      return plain(items[name](passes), node);
    case 'includes':
    case 'has':
      return plain(
        items.some((item) => assumed.areEqual(first, item)),
        node,
      );
    case 'join':
      return joined(items.flatMap((item) => [args[0] ?? plain(',', node), item]).slice(1), node);
  }
  if ([...items, ...args].some((item) => item.kind !== 'plain')) return null;
  if (name === 'slice') return list(items.slice(...args.map((bound) => Number(shapeOf(bound)))), node);
  if (!/^(?:sort|toSorted)$/.test(name)) return null;
  const sorted = name === 'sort' ? items : [...items];
  return list(
    sorted.sort((a, b) => (shapeOf(a) < shapeOf(b) ? -1 : 1)),
    node,
  );
}

/** An address made by code that is not followed, as `absoluteUrl('/sitemap.xml')` is, still shows its path. */
export function addressShape([first]: readonly Value[]): string {
  const path = first ? shapeOf(first) : '';
  if (/^(?:https?:|\uffff)/.test(path)) return path;
  return /^\/|\.xml$/.test(path) ? `${HOLE}/${path.replace(/^\.?\//, '')}` : HOLE;
}

function newUrl({ args, node }: Call): Value {
  const [address = '', base] = args.map(shapeOf);
  const url = `${address}${base}`.includes(HOLE) ? null : parseUrl(address, base);
  if (!url) return derived(`new URL(${args.map(expressionOf).join(', ')})`, args, node, addressShape(args));
  return { kind: 'object', fields: new Map(URL_PARTS.map((part) => [part, plain(url[part], node)])), node };
}

function entriesOf({ fields }: ObjectValue, { name, node }: Call): Value | null {
  if (fields.has(UNKNOWN_FIELDS)) return null;
  const entries = Array.from(fields, ([key, value]) => {
    if (name === 'Object.keys') return plain(key, node);
    return name === 'Object.values' ? value : list([plain(key, node), value], node);
  });
  return list(entries, node);
}

/** A call of a global function or constructor, by its whole name. */
export function globalCall(call: Call): Value | null {
  const { name, args, node, assumed } = call;
  const [first] = args;
  if (!first) return null;
  switch (name) {
    case 'URL':
      return newUrl(call);
    case 'Object.freeze':
    case 'Promise.resolve':
      return first;
    case 'Boolean':
      return plain(assumed.isTruthy(first), node);
    case 'String':
      return isUnknown(first) ? first : joined([first], node);
    case 'Number':
      return first.kind === 'plain' ? plain(Number(first.value), node) : null;
    case 'Array.from':
      return first.kind === 'list' && args.length === 1 ? list([...first.items], node) : null;
    case 'Set':
      if (first.kind !== 'list') return null;
      return list([...new Map(first.items.map((item) => [expressionOf(item), item])).values()], node);
    case 'Object.keys':
    case 'Object.values':
    case 'Object.entries':
      return first.kind === 'object' ? entriesOf(first, call) : null;
    default:
      return null;
  }
}
