import type { Example, ProblemData, ProblemId } from '../../lint/problem.ts';

export type ShownExample = Example & { readonly isMadeUp: boolean };

interface Wording<Id extends ProblemId> {
  /** The same for every problem of one id and severity, so that it can head a group of repeats. */
  readonly title: string | ((data: ProblemData[Id]) => string);
  readonly explanation: (
    data: ProblemData[Id],
    problem: { line: number; example: ShownExample | null },
  ) => string;
  readonly fix?: string | ((data: ProblemData[Id]) => string);
}

export type Wordings = { readonly [Id in ProblemId]: Wording<Id> };

const LONGEST_QUOTE = 80;

/** `U+00A0` */
export function codePointName(codePoint: number): string {
  return `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Text from the file, short and with nothing in it that could hide, steer a terminal or end a quotation. */
export function shown(text: string): string {
  const start = Array.from(text.slice(0, LONGEST_QUOTE * 2));
  const short = start.length > LONGEST_QUOTE ? `${start.slice(0, LONGEST_QUOTE - 1).join('')}…` : text;
  return short
    .replaceAll('\t', ' ')
    .replaceAll('`', '%60')
    .replace(/(?! )[\p{C}\p{Z}]/gu, (character) => `<${codePointName(character.codePointAt(0) as number)}>`);
}

/** Backticks mark text from the file. The page sets it in the code font. */
export function code(text: string): string {
  return `\`${shown(text)}\``;
}

/** Joins the sentences that apply. */
export function sentences(...parts: readonly (string | false | null)[]): string {
  return parts.filter(Boolean).join(' ');
}
