import type * as t from '@babel/types';
import type { Assumptions } from './assumptions.ts';
import { addressShape, type Call, globalCall, listMethod, stringMethod } from './builtins.ts';
import {
  type Closure,
  derived,
  expressionOf,
  HOLE,
  isUnknown,
  joined,
  list,
  plain,
  shapeOf,
  UNKNOWN_FIELDS,
  type Unknown,
  Unreadable,
  unknown,
  type Value,
  type Variables,
} from './values.ts';

/** One pass through a program. It works out values from the syntax tree, and none of the program's code is run. */
export interface Pass {
  readonly source: string;
  readonly assumed: Assumptions;
  /** Throws once the reading has taken too long, as endless recursion would. */
  spend(steps: number, node: t.Node): void;
  enter(closure: Closure, args: readonly Value[]): Value;
  /** Told of each call that leaves the file, since that may throw. */
  onOutsideCall(callee: Unknown): void;
}

type Member = t.MemberExpression | t.OptionalMemberExpression;
type CallNode = t.CallExpression | t.OptionalCallExpression | t.NewExpression;

const isMember = (node: t.Node): node is Member => /^(?:Optional)?MemberExpression$/.test(node.type);
const notFollowed = (node: t.Node, run: Pass): Unknown =>
  unknown(run.source.slice(node.start!, node.end!), node);

function scopeOf(name: string, scope: Variables | null): Variables | null {
  while (scope && !scope.names.has(name)) scope = scope.parent;
  return scope;
}

export function keyName(key: t.Node, isComputed: boolean, scope: Variables, run: Pass): string {
  return key.type === 'Identifier' && !isComputed ? key.name : shapeOf(evaluate(key, scope, run));
}

export function fieldOf(owner: Value, name: string, node: t.Node, run: Pass): Value {
  const key = `${expressionOf(owner.kind === 'unknown' ? owner : plain('…', node))}.${name}`;
  if (name.includes(HOLE)) return notFollowed(node, run);
  switch (owner.kind) {
    case 'object':
      return owner.fields.get(name) ?? owner.fields.get(UNKNOWN_FIELDS) ?? plain(undefined, node);
    case 'list':
      if (owner.items.some(isUnknown)) return derived(`${expressionOf(owner)}.${name}`, [owner], node);
      return name === 'length'
        ? plain(owner.items.length, node)
        : (owner.items[Number(name)] ?? plain(undefined, node));
    case 'unknown':
      if (owner.isNamed) return run.assumed.outside(key, `${owner.name}.${name}`, node);
      return derived(key, [owner], node, name === 'href' ? owner.shape : HOLE);
    case 'plain':
      if (typeof owner.value !== 'string') return plain(undefined, node);
      return name === 'length' ? plain(owner.value.length, node) : notFollowed(node, run);
    default:
      return notFollowed(node, run);
  }
}

function arrayOf(
  elements: readonly (t.Node | null)[],
  container: t.Node,
  scope: Variables,
  run: Pass,
): Value[] {
  const items = elements.flatMap((element): Value[] => {
    if (!element) return [];
    const isSpread = element.type === 'SpreadElement';
    const value = evaluate(isSpread ? element.argument : element, scope, run);
    const slot = container.type === 'ArrayExpression' ? { container, element } : null;
    if (!isSpread) return [slot ? { ...value, place: slot, slot } : value];
    const spread =
      value.kind === 'list' ? value.items : [derived(`...${expressionOf(value)}`, [], value.site ?? element)];
    return slot ? spread.map((item) => ({ ...item, slot })) : spread;
  });
  run.spend(items.length, container);
  return items;
}

function objectOf(container: t.ObjectExpression, scope: Variables, run: Pass): Value {
  const fields = new Map<string, Value>();
  for (const element of container.properties) {
    if (element.type === 'SpreadElement') {
      const spread = evaluate(element.argument, scope, run);
      if (spread.kind === 'object') for (const [name, value] of spread.fields) fields.set(name, value);
      else if (isUnknown(spread)) fields.set(UNKNOWN_FIELDS, notFollowed(element, run));
    } else {
      const name = keyName(element.key, element.computed, scope, run);
      const value = evaluate(element.type === 'ObjectProperty' ? element.value : element, scope, run);
      if (name.includes(HOLE)) fields.set(UNKNOWN_FIELDS, notFollowed(element, run));
      else fields.set(name, { ...value, place: { container, element } });
    }
  }
  return { kind: 'object', fields, node: container };
}

/** Code that is not followed may change what it is handed. */
function spoil(value: Value, by: Unknown): void {
  if (value.kind === 'list') value.items.push(by);
  else if (value.kind === 'object') value.fields.set(UNKNOWN_FIELDS, by);
  else if (value.kind === 'function') throw new Unreadable(by.node);
}

export function apply(callee: Value, args: readonly Value[], node: t.Node, run: Pass): Value {
  if (callee.kind === 'function') return run.enter(callee, args);
  // The user gave a value under the function's name.
  if (callee.kind === 'plain') return callee;
  if (!isUnknown(callee)) return notFollowed(node, run);
  const call = { name: callee.key, args, node, assumed: run.assumed, apply: () => callee };
  const known = globalCall(call);
  if (known) return known;
  const key = `${callee.key}(${args.map(expressionOf).join(', ')})`;
  const shape = addressShape(args);
  const isGlobal =
    /^(?:[A-Z][a-z]+|JSON|parse(?:Int|Float))(?:\.|$)/.test(callee.key) && args.some(isUnknown);
  if (!callee.isNamed || isGlobal || shape !== HOLE) return derived(key, [...args, callee], node, shape);
  const words = args.flatMap((arg) => (arg.kind === 'plain' ? [shapeOf(arg)] : []));
  const result = run.assumed.outside(key, [callee.name, ...words].join('.'), node);
  if (isUnknown(result) && !callee.key.startsWith('console.')) run.onOutsideCall(callee);
  return result;
}

/** Methods of strings and arrays, whose result is made from the value and has no name of its own. */
const COMMON_METHOD =
  /^(?:replace(?:All)?|trim\w*|to[A-Z]\w+|(?:starts|ends)With|includes|slice|split|map|flatMap|filter|forEach|some|join|test)$/;

function methodCall(owner: Value, call: Call, run: Pass): Value {
  const { name, args, node } = call;
  const isOwn =
    owner.kind === 'object' ? owner.fields.has(name) : isUnknown(owner) && !COMMON_METHOD.test(name);
  if (isOwn) return apply(fieldOf(owner, name, node, run), args, node, run);
  if (owner.kind === 'plain' && run.assumed.isNullish(owner)) return owner;
  if (owner.kind === 'object' && name === 'toString') return joined([owner], node);
  const [subject] = args;
  if (name === 'test' && subject?.kind === 'plain') {
    const found = stringMethod(shapeOf(subject), { ...call, name: 'search', args: [owner] });
    if (found) return plain(shapeOf(found) !== '-1', node);
  }
  const known =
    owner.kind === 'list'
      ? listMethod(owner, call)
      : owner.kind === 'plain' && typeof owner.value === 'string' && stringMethod(owner.value, call);
  if (known) return known;
  // These tidy an address, and leave what is known of it.
  const shape = /^(?:replace|trim|toString)/.test(name) ? shapeOf(owner) : HOLE;
  const key = `${expressionOf(owner)}.${name}(${args.map(expressionOf).join(', ')})`;
  const result = derived(key, [owner, ...args], node, shape.includes(HOLE) ? shape : HOLE);
  if (owner.kind === 'list') spoil(owner, result);
  const [callback] = args;
  // One round shows what the loop adds to, and leaves that unknown.
  if (name === 'forEach' && callback) call.apply(callback, [derived(`${expressionOf(owner)}[0]`, [], node)]);
  return result;
}

function callOf(node: CallNode, scope: Variables, run: Pass, isForEffect = false): Value {
  const { callee } = node;
  const owner = evaluate(isMember(callee) ? callee.object : callee, scope, run);
  const args = arrayOf(node.arguments, node, scope, run);
  const name = isMember(callee) ? keyName(callee.property, callee.computed, scope, run) : '';
  const call: Call = {
    name,
    args,
    node,
    assumed: run.assumed,
    apply: (each, given) => apply(each, given, node, run),
  };
  const result = name ? methodCall(owner, call, run) : apply(owner, args, node, run);
  if (isForEffect && isUnknown(owner) && owner.key !== 'console' && name !== 'forEach') {
    for (const arg of args) spoil(arg, notFollowed(node, run));
  }
  return result;
}

function binary(operator: string, left: Value, right: Value, node: t.Node, { assumed }: Pass): Value {
  const isLoose = operator.length === 2 && right.kind === 'plain' && assumed.isNullish(right);
  if (/^[!=]==?$/.test(operator)) {
    const isEqual = isLoose ? assumed.isNullish(left) : assumed.areEqual(left, right);
    return plain(isEqual === operator.startsWith('='), node);
  }
  const [a, b] = [left, right].map((value) => (value.kind === 'plain' ? value.value : null));
  if (typeof a === 'number' && typeof b === 'number') {
    const results = {
      '+': a + b,
      '-': a - b,
      '*': a * b,
      '/': a / b,
      '<': a < b,
      '>': a > b,
      '<=': a <= b,
      '>=': a >= b,
    };
    if (operator in results) return plain(results[operator as keyof typeof results], node);
  }
  if (operator === '+') return joined([left, right], node);
  return derived(`${expressionOf(left)} ${operator} ${expressionOf(right)}`, [left, right], node);
}

function assign(node: t.AssignmentExpression, scope: Variables, run: Pass): Value {
  const { left, operator } = node;
  const right = evaluate(node.right, scope, run);
  if (operator !== '=' && operator !== '+=') throw new Unreadable(node);
  const value = operator === '=' ? right : binary('+', evaluate(left, scope, run), right, node, run);
  const owner = isMember(left) ? evaluate(left.object, scope, run) : null;
  if (left.type === 'Identifier') (scopeOf(left.name, scope) ?? scope).names.set(left.name, value);
  else if (isMember(left) && owner?.kind === 'object') {
    const name = keyName(left.property, left.computed, scope, run);
    owner.fields.set(name.includes(HOLE) ? UNKNOWN_FIELDS : name, { ...value, place: undefined });
  } else throw new Unreadable(node);
  return value;
}

function operand(node: t.Node, scope: Variables, run: Pass): Value {
  const of = (part: t.Node): Value => evaluate(part, scope, run);
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return plain(node.value, node);
    case 'NullLiteral':
      return plain(null, node);
    case 'TemplateLiteral': {
      const parts = node.quasis.flatMap(({ value }, index) => {
        const expression = node.expressions[index];
        return [plain(value.cooked, node), ...(expression ? [of(expression)] : [])];
      });
      return joined(parts, node);
    }
    case 'Identifier':
      if (node.name === 'undefined') return plain(undefined, node);
      return (
        scopeOf(node.name, scope)?.names.get(node.name) ?? run.assumed.outside(node.name, node.name, node)
      );
    case 'ArrayExpression':
      return list(arrayOf(node.elements, node, scope, run), node);
    case 'ObjectExpression':
      return objectOf(node, scope, run);
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
    case 'ObjectMethod':
      return { kind: 'function', code: node, scope, node };
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return fieldOf(of(node.object), keyName(node.property, node.computed, scope, run), node, run);
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return callOf(node, scope, run);
    case 'BinaryExpression':
      return binary(node.operator, of(node.left), of(node.right), node, run);
    case 'AssignmentExpression':
      return assign(node, scope, run);
    case 'UnaryExpression':
      if (node.operator === 'delete') throw new Unreadable(node);
      return node.operator === '!'
        ? plain(!run.assumed.isTruthy(of(node.argument)), node)
        : notFollowed(node, run);
    case 'UpdateExpression':
    case 'SequenceExpression':
      throw new Unreadable(node);
    default:
      return notFollowed(node, run);
  }
}

/** `isForEffect` says that the result is thrown away, so that a call must be there to change something. */
export function evaluate(node: t.Node, scope: Variables, run: Pass, isForEffect = false): Value {
  const of = (part: t.Node): Value => evaluate(part, scope, run, isForEffect);
  switch (node.type) {
    case 'ParenthesizedExpression':
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
      return of(node.expression);
    case 'AwaitExpression':
      return { ...of(node.argument), site: node };
    case 'ConditionalExpression':
      return of(run.assumed.isTruthy(evaluate(node.test, scope, run)) ? node.consequent : node.alternate);
    case 'LogicalExpression': {
      const left = evaluate(node.left, scope, run);
      if (node.operator === '??') return run.assumed.isNullish(left) ? of(node.right) : left;
      if (run.assumed.isTruthy(left) === (node.operator === '&&')) return of(node.right);
      return isUnknown(left) && node.operator === '&&' ? plain(false, node) : left;
    }
    default: {
      const isCall = isForEffect && node.type === 'CallExpression';
      const value = isCall ? callOf(node, scope, run, true) : operand(node, scope, run);
      // Paying for length stops a program that doubles a string again and again.
      const text =
        value.kind === 'plain' ? String(value.value) : isUnknown(value) ? value.key + value.shape : '';
      run.spend(1 + (text.length >> 6), node);
      return { ...value, site: node };
    }
  }
}
