import type * as t from '@babel/types';
import type { Assumptions } from './assumptions.ts';
import { apply, evaluate, fieldOf, keyName, type Pass } from './expressions.ts';
import {
  type Closure,
  derived,
  expressionOf,
  plain,
  type Unknown,
  Unreadable,
  type Value,
  type Variables,
} from './values.ts';

/** The program throws, so that Next.js would print nothing. */
export class Thrown extends Error {}

/** How a statement ended, when not by going on to the next. */
type Exit = Value | 'break' | 'continue' | null;

const DEEPEST_CALL = 50;
/** No variable can have this name. */
const DEFAULT = 'default';

const inside = (parent: Variables | null): Variables => ({ names: new Map(), parent });

class ProgramPass implements Pass {
  readonly source: string;
  readonly assumed: Assumptions;
  readonly #budget: { steps: number };
  #depth = 0;
  /** Whether a `try` has yet to ask if it fails. Its first call to the outside stands for them all. */
  #mayFail = false;

  constructor(source: string, assumed: Assumptions, budget: { steps: number }) {
    this.source = source;
    this.assumed = assumed;
    this.#budget = budget;
  }

  spend(steps: number, node: t.Node): void {
    this.#budget.steps -= steps;
    if (this.#budget.steps < 0 || this.#depth > DEEPEST_CALL) throw new Unreadable(node);
  }

  enter({ code, scope: outer }: Closure, args: readonly Value[]): Value {
    const scope = inside(outer);
    const nothing = plain(undefined, code);
    code.params.forEach((pattern, index) => this.#bind(pattern, args[index] ?? nothing, scope));
    this.#depth++;
    try {
      if (code.body.type !== 'BlockStatement') return evaluate(code.body, scope, this);
      const exit = this.block(code.body.body, scope);
      return typeof exit === 'string' || !exit ? nothing : exit;
    } finally {
      this.#depth--;
    }
  }

  onOutsideCall({ key, name, node }: Unknown): void {
    if (!this.#mayFail) return;
    this.#mayFail = false;
    if (this.assumed.isTruthy(this.assumed.outside(`${key}() throws`, `${name}.throws`, node)))
      throw new Thrown();
  }

  #bind(pattern: t.Node, value: Value, scope: Variables): void {
    if (pattern.type === 'Identifier') scope.names.set(pattern.name, value);
    else if (pattern.type === 'AssignmentPattern') {
      const isMissing = this.assumed.areEqual(value, plain(undefined, pattern));
      this.#bind(pattern.left, isMissing ? evaluate(pattern.right, scope, this) : value, scope);
    } else if (pattern.type === 'ArrayPattern') {
      pattern.elements.forEach((part, index) => {
        if (part) this.#bind(part, fieldOf(value, String(index), part, this), scope);
      });
    } else if (pattern.type === 'ObjectPattern') {
      for (const part of pattern.properties) {
        if (part.type === 'RestElement') throw new Unreadable(part);
        this.#bind(
          part.value,
          fieldOf(value, keyName(part.key, part.computed, scope, this), part, this),
          scope,
        );
      }
    } else throw new Unreadable(pattern);
  }

  block(statements: readonly t.Node[], scope: Variables): Exit {
    for (const statement of statements) {
      const hoisted = 'declaration' in statement ? statement.declaration : statement;
      if (hoisted?.type === 'FunctionDeclaration' && hoisted.id) {
        scope.names.set(hoisted.id.name, evaluate(hoisted, scope, this));
      }
    }
    for (const statement of statements) {
      const exit = this.#statement(statement, scope);
      if (exit) return exit;
    }
    return null;
  }

  #forOf({ left, right, body }: t.ForOfStatement, outer: Variables): Exit {
    if (left.type !== 'VariableDeclaration') throw new Unreadable(left);
    const all = evaluate(right, outer, this);
    // One round over an unknown list shows what the loop adds to, and leaves that unknown.
    for (const item of all.kind === 'list' ? all.items : [derived(`${expressionOf(all)}[0]`, [], right)]) {
      const scope = inside(outer);
      this.spend(1, right);
      this.#bind(left.declarations[0]!.id, item, scope);
      const exit = this.#statement(body, scope);
      if (exit && exit !== 'continue') return exit === 'break' ? null : exit;
    }
    return null;
  }

  #switch({ discriminant, cases }: t.SwitchStatement, scope: Variables): Exit {
    const value = evaluate(discriminant, scope, this);
    const chosen =
      cases.find(({ test }) => test && this.assumed.areEqual(value, evaluate(test, scope, this))) ??
      cases.find(({ test }) => !test);
    const statements = chosen ? cases.slice(cases.indexOf(chosen)).flatMap((each) => each.consequent) : [];
    const exit = this.block(statements, inside(scope));
    return exit === 'break' ? null : exit;
  }

  #try({ block, handler, finalizer }: t.TryStatement, scope: Variables): Exit {
    if (finalizer || !handler) throw new Unreadable(finalizer ?? block);
    const outer = this.#mayFail;
    this.#mayFail = true;
    try {
      return this.#statement(block, scope);
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
    } finally {
      this.#mayFail = outer;
    }
    return this.#statement(handler.body, scope);
  }

  #statement(node: t.Node, scope: Variables): Exit {
    const of = (part: t.Node | null | undefined): Value =>
      part ? evaluate(part, scope, this) : plain(undefined, node);
    switch (node.type) {
      case 'VariableDeclaration':
        // A `var` outlives its block, which these scopes do not follow.
        if (node.kind === 'var' && scope.parent?.parent) throw new Unreadable(node);
        if (!node.declare) for (const { id, init } of node.declarations) this.#bind(id, of(init), scope);
        return null;
      case 'ExpressionStatement':
        evaluate(node.expression, scope, this, true);
        return null;
      case 'ExportDefaultDeclaration':
        scope.names.set(DEFAULT, of(node.declaration));
        return null;
      case 'ExportNamedDeclaration':
        for (const part of node.specifiers) {
          if (keyName(part.exported, false, scope, this) !== DEFAULT) continue;
          if (node.source || part.type !== 'ExportSpecifier') throw new Unreadable(node);
          scope.names.set(DEFAULT, of(part.local));
        }
        return node.declaration ? this.#statement(node.declaration, scope) : null;
      case 'ReturnStatement':
        return of(node.argument);
      case 'IfStatement': {
        const branch = this.assumed.isTruthy(of(node.test)) ? node.consequent : node.alternate;
        return branch ? this.#statement(branch, scope) : null;
      }
      case 'BlockStatement':
        return this.block(node.body, inside(scope));
      case 'ForOfStatement':
        return this.#forOf(node, scope);
      case 'SwitchStatement':
        return this.#switch(node, scope);
      case 'TryStatement':
        return this.#try(node, scope);
      case 'ThrowStatement':
        throw new Thrown();
      case 'BreakStatement':
      case 'ContinueStatement':
        if (node.label) throw new Unreadable(node);
        return node.type === 'BreakStatement' ? 'break' : 'continue';
      default:
        // Imports and types do nothing here: a name that the file does not define is from outside.
        if (/Declaration$|^EmptyStatement$|^TSDeclare/.test(node.type)) return null;
        throw new Unreadable(node);
    }
  }
}

/** What the program's default export returns. */
export function resultOf(
  program: t.Program,
  source: string,
  assumed: Assumptions,
  budget: { steps: number },
): Value {
  const run = new ProgramPass(source, assumed, budget);
  const scope = inside(null);
  run.block(program.body, scope);
  const exported = scope.names.get(DEFAULT);
  if (exported?.kind !== 'function') throw new Unreadable(exported?.site ?? program);
  return apply(exported, [], exported.node, run);
}
