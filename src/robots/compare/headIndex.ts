import type { Rule } from '../rules.ts';
import { headOf, type Shape, shapesOf } from './shape.ts';

export interface ShapedRule {
  readonly rule: Rule;
  readonly shape: Shape;
}

/** Finds the rules that could match a path of some shape, going by how they start. */
export class HeadIndex {
  readonly #byHead = new Map<string, ShapedRule[]>();
  readonly #sortedHeads: string[];
  readonly #headLengths: number[];

  constructor(rules: readonly Rule[]) {
    for (const rule of rules) {
      for (const shape of shapesOf(rule.pattern)) {
        const head = headOf(shape);
        const others = this.#byHead.get(head);
        if (others) others.push({ rule, shape });
        else this.#byHead.set(head, [{ rule, shape }]);
      }
    }
    this.#sortedHeads = [...this.#byHead.keys()].sort();
    this.#headLengths = [...new Set(this.#sortedHeads.map((head) => head.length))].sort((a, b) => b - a);
  }

  *near(shape: Shape): Generator<ShapedRule> {
    const head = headOf(shape);
    for (const length of this.#headLengths) {
      if (length < head.length) yield* this.#byHead.get(head.slice(0, length)) ?? [];
    }
    for (let index = this.#firstFrom(head); this.#sortedHeads[index]?.startsWith(head); index++) {
      yield* this.#byHead.get(this.#sortedHeads[index] as string) ?? [];
    }
  }

  #firstFrom(head: string): number {
    let low = 0;
    let high = this.#sortedHeads.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#sortedHeads[middle] as string) < head) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
