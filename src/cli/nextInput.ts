import type { NextReading } from '../generate/next/readNext.ts';
import { describeChange, describeFault, nextMessages, notesOn } from '../i18n/next/index.ts';
import type { Problem } from '../lint/problem.ts';
import { type NextSource, UNKNOWN_SITE } from '../robots/nextSource.ts';
import { type Context, InputError } from './context.ts';

/** A robots.txt that was printed from a Next.js `robots.ts`. */
export interface PrintedSource {
  readonly generator: NextSource;
  /** For each line of the text, its line in the source. */
  readonly sourceLines: readonly number[];
}

type Input = { readonly text: string; readonly printed?: PrintedSource };

function whyUnread(name: string, read: NextReading, { messagesOf }: Context): string {
  const m = messagesOf(nextMessages);
  if (read.kind === 'unreadable') {
    return read.needs ? m.needsEnv(name, read.line, [read.needs]) : describeFault(name, read, m);
  }
  const conditions = read.branches.flatMap((branch) => branch.conditions);
  const { line, test, name: first } = conditions[0]!;
  if (!first) return `${m.unreadable.code(name, line, test)} ${m.checkBuilt}`;
  return m.needsEnv(name, line, [...new Set(conditions.flatMap((condition) => condition.name || []))]);
}

/** What Next.js would print. With `mayAsk`, a branch that `--env` leaves open is left for the page to ask about. */
export async function printSource(
  name: string,
  source: string,
  mayAsk: boolean,
  context: Context,
): Promise<Required<Input>> {
  const { readNext } = await import('../generate/next/readNext.ts');
  const generator = { ...context.next, name: name.split(/[\\/]/).at(-1)!, text: source };
  const read = readNext(source, generator);
  if (read.kind === 'question' && mayAsk) return { text: '', printed: { generator, sourceLines: [] } };
  if (read.kind !== 'read') throw new InputError(whyUnread(name, read, context));
  if (read.text.includes(UNKNOWN_SITE))
    context.terminal.note(context.messagesOf(nextMessages).unknownSite(name));
  return { text: read.text, printed: { generator, sourceLines: read.sourceLines } };
}

/** A line's number in the file that the user gave. */
export function givenLine<Line extends number | null>({ printed }: Input, line: Line): Line | number {
  return (line !== null && printed?.sourceLines[line - 1]) || line;
}

/** A problem at its lines in the file that the user gave. A fix's positions mean nothing in a source, so it has none. */
export function atGivenLines(input: Input, problem: Problem): Problem {
  if (!input.printed) return problem;
  const moved = Object.entries(problem.data ?? {}).map(([key, value]: [string, unknown]) => [
    key,
    /(?:^l|L)ine$/.test(key) && typeof value === 'number' ? givenLine(input, value) : value,
  ]);
  const line = problem.hasNoLine ? problem.line : givenLine(input, problem.line);
  return { ...problem, line, data: Object.fromEntries(moved), fix: null } as Problem;
}

export interface WrittenBack {
  /** The source with every change that has a literal to go in. */
  readonly source: string;
  /** Whether that is all of them, and the source is proved to print the draft. */
  readonly isProved: boolean;
  /** What is left to do by hand, and what the source cannot hold. */
  readonly notes: readonly string[];
}

export async function writeBack(
  { generator }: PrintedSource,
  draft: string,
  context: Context,
): Promise<WrittenBack> {
  const { writeNext } = await import('../generate/next/writeNext.ts');
  const m = context.messagesOf(nextMessages);
  const written = writeNext(generator.text, generator, draft);
  const { source, isProved, manual } = written;
  const left =
    manual.length > 0
      ? [m.manual(manual.length), ...manual.map((change) => `  ${describeChange(change, m)}`)]
      : [m.notProved];
  return { source, isProved, notes: [...(isProved ? [] : left), ...notesOn(written, m)] };
}
