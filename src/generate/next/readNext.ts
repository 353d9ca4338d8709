import { parse } from '@babel/parser';
import type { Program } from '@babel/types';
import { type NextSettings, UNKNOWN_PART, UNKNOWN_SITE, withSite } from '../../robots/nextSource.ts';
import { Assumptions, Fork, type OpenQuestion } from './assumptions.ts';
import { type Printed, type PrintedAddress, type PrintedLine, printResult } from './print.ts';
import { resultOf, Thrown } from './statements.ts';
import { HOLE, lineOf, type ObjectValue, Unreadable } from './values.ts';

export interface BranchCondition extends OpenQuestion {
  readonly holds: boolean;
}

export interface NextFault {
  readonly kind: 'unreadable';
  /** `syntax`: it does not parse. `code`: only running it would tell. */
  readonly reason: 'syntax' | 'code';
  readonly line: number;
  /** The start of the code in question. */
  readonly code: string;
  /** A variable of the environment that would make it readable; empty when none would. */
  readonly needs: string;
}

export interface NextText {
  readonly kind: 'read';
  /** The robots.txt that Next.js would print. */
  readonly text: string;
  /** For each of its lines, the line of the source that it comes from. */
  readonly sourceLines: readonly number[];
  readonly lines: readonly PrintedLine[];
  readonly result: ObjectValue;
}

/** One way through the program, with the conditions that change its rules. */
export interface Branch<Outcome = NextText | NextFault> {
  readonly conditions: readonly BranchCondition[];
  readonly outcome: Outcome;
}

export type NextReading = (NextText | NextFault | { readonly kind: 'question' }) & {
  readonly branches: readonly Branch[];
};

/** A branch before its addresses are settled: the ways through it differ in those alone. */
type Ways = Branch<readonly Printed[] | NextFault>;

const MOST_STEPS = 1_000_000;
/** What each pass costs beside its expressions, so that a program has at most a thousand. */
const STEPS_PER_PASS = 1_000;
const ORIGIN = /^(?:https?:\/\/)?[^/]*/;

function fault(reason: NextFault['reason'], line: number, code: string, needs = ''): NextFault {
  return {
    kind: 'unreadable',
    reason,
    line,
    code: code
      .trim()
      .split(/[\r\n]/, 1)[0]!
      .slice(0, 80),
    needs,
  };
}

function signature({ conditions, outcome }: Ways): string {
  const rules = 'kind' in outcome ? outcome : outcome[0]!.lines.map(({ text }) => text);
  return JSON.stringify([conditions.map(({ test, holds }) => [test, holds]), rules]);
}

/** Tries both answers to every question, and forgets the questions that change no rule. */
function explore(program: Program, source: string, env: ReadonlyMap<string, string>): Ways[] {
  const budget = { steps: MOST_STEPS };
  function from(answers: ReadonlyMap<string, boolean>): Ways[] {
    let question: OpenQuestion;
    try {
      budget.steps -= STEPS_PER_PASS;
      return [
        {
          conditions: [],
          outcome: [printResult(resultOf(program, source, new Assumptions(env, answers), budget))],
        },
      ];
    } catch (error) {
      if (error instanceof Thrown) return [];
      if (error instanceof Fork) question = error.question;
      else {
        // A list that holds itself overflows the stack, and a bad pattern is a syntax error.
        const { node, needs } = error instanceof Unreadable ? error : { node: program, needs: '' };
        return [
          {
            conditions: [],
            outcome: fault('code', lineOf(node), source.slice(node.start!, node.end!), needs),
          },
        ];
      }
    }
    const [yes = [], no = []] = [true, false].map((holds) =>
      from(new Map(answers).set(question.test, holds)),
    );
    if (yes.length === 0 || no.length === 0) return [...yes, ...no];
    if (yes.map(signature).join() === no.map(signature).join()) {
      return yes.map(({ conditions, outcome }, index) => ({
        conditions,
        outcome: 'kind' in outcome ? outcome : [...outcome, ...(no[index]!.outcome as Printed[])],
      }));
    }
    return [yes, no].flatMap((side) =>
      side.map((ways) => ({
        ...ways,
        conditions: [{ ...question, holds: side === yes }, ...ways.conditions],
      })),
    );
  }
  return from(new Map());
}

function addressLine({ field, shape }: PrintedAddress, isDisputed: boolean, origin: string): string {
  if (!isDisputed && !shape.includes(HOLE)) return `${field}: ${shape}`;
  const site = ORIGIN.exec(shape)![0];
  const path = shape.slice(site.length);
  const isSiteUnknown = (isDisputed || site.includes(HOLE)) && (path !== '' || field === 'Host');
  const shown = isSiteUnknown ? UNKNOWN_SITE + path : isDisputed ? HOLE : shape;
  return withSite(`# ${field}: ${shown.replace(/\uffff+/g, UNKNOWN_PART)}`, origin);
}

/** Where the ways disagree on an address, as with `process.env.URL || 'http://localhost'`, it is unknown. */
function settle(ways: readonly Printed[], origin: string): NextText {
  const {
    result,
    lines: rules,
    addresses,
  } = ways.reduce((a, b) => (b.addresses.length > a.addresses.length ? b : a));
  const rivals = ways.filter((way) => way.addresses.length === addresses.length);
  const lines = [
    ...rules,
    ...addresses.flatMap((address, index) => {
      const isDisputed = rivals.some((way) => way.addresses[index]!.shape !== address.shape);
      const texts = addressLine(address, isDisputed, origin).split(/\r\n?|\n/);
      return texts.map((text) => ({ text, value: address.value, owner: result }));
    }),
  ];
  const text = lines.map((line) => `${line.text}\n`).join('');
  return { kind: 'read', text, sourceLines: lines.map(({ value }) => lineOf(value.node)), lines, result };
}

export function choicesOf({ conditions }: Branch): Record<string, boolean> {
  return Object.fromEntries(conditions.map(({ test, holds }) => [test, holds]));
}

/** The robots.txt that Next.js would print from a `robots.ts` or `robots.js`, found without running it. */
export function readNext(
  source: string,
  { env = {}, choices = {}, origin = '' }: NextSettings = {},
): NextReading {
  let program: Program;
  try {
    ({ program } = parse(source, {
      sourceType: 'module',
      plugins: ['typescript'],
      createParenthesizedExpressions: true,
      attachComment: false,
    }));
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line ?? 1;
    return { ...fault('syntax', line, source.split(/\r\n?|\n/)[line - 1] ?? ''), branches: [] };
  }
  const branches = explore(program, source, new Map(Object.entries(env))).map(({ conditions, outcome }) => ({
    conditions,
    outcome: 'kind' in outcome ? outcome : settle(outcome, origin),
  }));
  const chosen = branches.find(({ conditions }) =>
    conditions.every(({ test, holds }) => choices[test] === holds),
  );
  if (chosen) return { ...chosen.outcome, branches };
  if (branches.some(({ outcome }) => outcome.kind === 'read')) return { kind: 'question', branches };
  return { ...(branches[0]?.outcome ?? fault('code', 1, source)), branches };
}
