import type { Node } from '@babel/types';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import { OTHER, type RuleBlock, valuesIn } from './blocks.ts';
import type { Container } from './values.ts';

// Writes JavaScript in the manner of the file that it goes into.

export interface Style {
  readonly quote: string;
  readonly indent: string;
}

const LONGEST_INLINE = 70;
const KEY_ORDER = ['userAgent', 'allow', 'disallow', 'crawlDelay', 'other', 'sitemap', 'host'];
export const rankOf = (key: string): number => KEY_ORDER.indexOf(key.split('.', 1)[0]!);

export function styleOf(source: string): Style {
  return {
    quote: /(?:from|userAgent:|llow:)[\s[]*(['"])/.exec(source)?.[1] ?? "'",
    indent: /^(\t| {2,4})(?=[a-z])/m.exec(source)?.[1] ?? '  ',
  };
}

export function stringCode(text: string, { quote }: Style): string {
  const escaped = JSON.stringify(text).slice(1, -1);
  return quote === '"'
    ? `"${escaped}"`
    : `'${escaped.replace(/\\.|'/g, (found) => ({ '\\"': '"', "'": "\\'" })[found] ?? found)}'`;
}

const indented = (code: string, indent: string): string => code.replaceAll('\n', `\n${indent}`);

/** An array or object literal, on one line if it is short. */
export function literalCode(brackets: '[]' | '{}', entries: readonly string[], { indent }: Style): string {
  const inline = entries.join(', ');
  if (inline.length <= LONGEST_INLINE && !inline.includes('\n'))
    return brackets === '[]' ? `[${inline}]` : `{ ${inline} }`;
  return `${brackets[0]}${entries.map((entry) => indented(`\n${entry},`, indent)).join('')}\n${brackets[1]}`;
}

export function valuesCode(key: string, values: readonly string[], style: Style): string {
  const codes = values.map((value) => (key === 'crawlDelay' ? value : stringCode(value, style)));
  // An empty string prints its line only from inside an array.
  return codes.length === 1 && values[0] !== '' ? codes[0]! : literalCode('[]', codes, style);
}

export function propertyCode(key: string, values: readonly string[], style: Style): string {
  const name = key.startsWith(OTHER) ? stringCode(key.slice(OTHER.length), style) : key;
  return `${name}: ${valuesCode(key, values, style)}`;
}

export function ruleCode(rule: RuleBlock, style: Style): string {
  const keys = [...rule.keys()].sort((a, b) => rankOf(a) - rankOf(b));
  const codes = (isOther: boolean): string[] =>
    keys
      .filter((key) => key.startsWith(OTHER) === isOther)
      .map((key) => propertyCode(key, valuesIn(rule, key), style));
  const other = codes(true).length > 0 ? [`other: ${literalCode('{}', codes(true), style)}`] : [];
  return literalCode('{}', [...codes(false), ...other], style);
}

export const codeOf = (source: string, node: Node): string => source.slice(node.start!, node.end!);
const lineStart = (source: string, at: number): number => source.lastIndexOf('\n', at - 1) + 1;
const indentAt = (source: string, at: number): string =>
  /^[ \t]*/.exec(source.slice(lineStart(source, at), at))![0];
const startsLine = (source: string, at: number): boolean =>
  source.slice(lineStart(source, at), at).trim() === '';

function skip(source: string, from: number, pattern: RegExp): number | null {
  pattern.lastIndex = from;
  return pattern.test(source) ? pattern.lastIndex : null;
}

const commaAfter = (source: string, node: Node): number | null =>
  skip(source, node.end!, /(?:\s|\/\/.*$|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/my);

export function elementsOf(container: Container): Node[] {
  return (container.type === 'ArrayExpression' ? container.elements : container.properties).filter(
    (each) => each !== null,
  );
}

/** Code of several lines takes the indent of the line that it starts on. */
export function codeAt(source: string, from: number, to: number, code: string): TextEdit {
  return { from, to, insert: indented(code, indentAt(source, from)) };
}

/** Adds entries to a literal, after one of its own or else first, laid out as their neighbour is. */
export function insertEntries(
  source: string,
  container: Container,
  after: Node | null,
  codes: readonly string[],
): TextEdit[] {
  const neighbour = after ?? elementsOf(container)[0];
  const inline = codes.join(', ');
  if (!neighbour) return [codeAt(source, container.start! + 1, container.start! + 1, inline)];
  const indent = indentAt(source, neighbour.start!);
  const isStacked = startsLine(source, neighbour.start!);
  const stacked = codes.map((code) => indented(`\n${code}`, indent)).join(',');
  if (!after) {
    // Straight after the bracket, so that a comment stays with the entry below it.
    const at = isStacked ? source.indexOf('\n', container.start!) : neighbour.start!;
    return [isStacked ? { from: at, to: at, insert: `${stacked},` } : codeAt(source, at, at, `${inline}, `)];
  }
  const comma = commaAfter(source, after);
  const lineEnd = isStacked
    ? skip(source, comma ?? after.end!, /[ \t]*(?:\/\/.*|\/\*.*\*\/[ \t]*)?$/my)
    : null;
  if (lineEnd === null) return [codeAt(source, after.end!, after.end!, `, ${inline}`)];
  const added = { from: lineEnd, to: lineEnd, insert: comma ? `${stacked},` : stacked };
  return comma ? [added] : [{ from: after.end!, to: after.end!, insert: ',' }, added];
}

/** Takes entries out of a literal, and leaves the comments around them. */
export function removeEntries(source: string, container: Container, gone: ReadonlySet<Node>): TextEdit[] {
  const elements = elementsOf(container);
  const lastKept = elements.findLastIndex((element) => !gone.has(element));
  const cut = (from: number, to: number): TextEdit => ({ from, to, insert: '' });
  const edits = elements.flatMap((element, index) => {
    if (!gone.has(element)) return [];
    const [start, end, comma] = [element.start!, element.end!, commaAfter(source, element)];
    const to = comma !== null && source.slice(end, comma).trim() === ',' ? comma : end;
    const strayComma = comma !== null && to === end ? [cut(comma - 1, comma)] : [];
    const next = skip(source, to, /[ \t]*/y)!;
    if (startsLine(source, start) && source[next] === '\n')
      return [cut(lineStart(source, start), next + 1), ...strayComma];
    const isTrailing = !startsLine(source, start) && (index > lastKept || source[next] === '\n');
    return [isTrailing ? cut(source.slice(0, start).trimEnd().length, to) : cut(start, next), ...strayComma];
  });
  // A literal that had no comma at its end still has none.
  const comma = lastKept >= 0 && commaAfter(source, elements[lastKept]!);
  const all =
    comma && commaAfter(source, elements.at(-1)!) === null ? [cut(comma - 1, comma), ...edits] : edits;
  return all.map((edit, index) => ({ ...edit, from: Math.max(edit.from, all[index - 1]?.to ?? 0) }));
}
