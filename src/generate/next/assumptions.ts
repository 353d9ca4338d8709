import type { Node } from '@babel/types';
import { expressionOf, lineOf, type Primitive, plain, type Unknown, unknown, type Value } from './values.ts';

/** Something that the program asks, and that its source does not answer. */
export interface OpenQuestion {
  /** As code: `process.env.VERCEL_ENV === "production"`. */
  readonly test: string;
  /** The value that would answer it; empty when no value would. */
  readonly name: string;
  readonly line: number;
}

/** Ends a reading at a question that has no answer yet. The reader then tries both. */
export class Fork extends Error {
  readonly question: OpenQuestion;

  constructor(question: OpenQuestion) {
    super('fork');
    this.question = question;
  }
}

const LONGEST_NAME = 60;
const WORDS: ReadonlyMap<string, Primitive> = new Map<string, Primitive>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['undefined', undefined],
]);

/** What one reading takes for granted: the values that the user gave, and an answer to each question so far. */
export class Assumptions {
  readonly #given: ReadonlyMap<string, string>;
  readonly #answers: ReadonlyMap<string, boolean>;
  /** So that a value found equal to one thing is not also found equal to another. */
  readonly #equalTo = new Map<string, Primitive>();

  constructor(given: ReadonlyMap<string, string>, answers: ReadonlyMap<string, boolean>) {
    this.#given = given;
    this.#answers = answers;
  }

  /** A value from outside the file. `env.APP_URL` goes by `APP_URL`, and `site.isLive` by its whole path if that is short. */
  outside(key: string, path: string, node: Node): Value {
    const isVariable = key.startsWith('process.env.');
    const last = path.slice(path.lastIndexOf('.') + 1);
    const name = isVariable || path.length > LONGEST_NAME || /^env\.[A-Z][A-Z\d_]*$/.test(path) ? last : path;
    // Netlify has a variable called `URL`, which is not the class.
    const given = key === 'URL' ? undefined : (this.#given.get(name) ?? this.#given.get(path));
    if (given === undefined) return { ...unknown(key, node, name), isNamed: true };
    return plain(!isVariable && WORDS.has(given) ? WORDS.get(given) : given, node);
  }

  #ask(test: string, { name }: Unknown, node: Node): boolean {
    const answer = this.#answers.get(test);
    if (answer === undefined) throw new Fork({ test, name, line: lineOf(node) });
    return answer;
  }

  isTruthy(value: Value): boolean {
    if (value.kind !== 'unknown') return value.kind !== 'plain' || Boolean(value.value);
    if (this.#equalTo.has(value.key)) return Boolean(this.#equalTo.get(value.key));
    return this.#ask(value.key, value, value.site ?? value.node);
  }

  isNullish(value: Value): boolean {
    if (value.kind === 'plain') return value.value === null || value.value === undefined;
    return this.areEqual(value, plain(undefined, value.node));
  }

  areEqual(a: Value, b: Value): boolean {
    if (a.kind !== 'unknown') {
      if (b.kind === 'unknown') return this.areEqual(b, a);
      return a.kind === 'plain' && b.kind === 'plain' ? a.value === b.value : a.node === b.node;
    }
    const ask = (): boolean => this.#ask(`${a.key} === ${expressionOf(b)}`, a, a.site ?? a.node);
    if (b.kind !== 'plain') return ask();
    if (this.#equalTo.has(a.key)) return this.#equalTo.get(a.key) === b.value;
    if (this.#answers.get(a.key) === !b.value || !ask()) return false;
    this.#equalTo.set(a.key, b.value);
    return true;
  }
}
