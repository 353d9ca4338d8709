import { type CoreField, exactField, type Field, googleField, isRuleField } from './fields.ts';

/**
 * One line and its parts. Places count UTF-16 units from the start of the line, so that a key press leaves every other
 * line as it is. `offsetsOf` gives places in the file.
 */
export interface Line {
  /** Counts from 1. */
  readonly number: number;
  readonly text: string;
  /** Empty on the last line. */
  readonly ending: string;
  /** What stands before the colon or, with no colon, the first word. Empty on a blank or comment line. */
  readonly name: string;
  readonly nameAt: number;
  readonly hasColon: boolean;
  readonly value: string;
  readonly valueAt: number;
  /** Where `#` stands, or the length of the text with no comment. */
  readonly commentAt: number;
  /** The field, when it is spelt exactly and has its colon. */
  readonly field: Field | null;
  /** The field as Google takes it, typos and a missing colon forgiven. */
  readonly googleField: CoreField | null;
}

const BYTE_ORDER_MARK = 0xfeff;

function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}

function skipSpace(text: string, from: number, to: number): number {
  while (from < to && isSpace(text.charCodeAt(from))) from++;
  return from;
}

function trimSpace(text: string, from: number, to: number): number {
  while (to > from && isSpace(text.charCodeAt(to - 1))) to--;
  return to;
}

function wordEnd(text: string, from: number, to: number): number {
  while (from < to && text[from] !== ' ' && text[from] !== '\t') from++;
  return from;
}

// Huge files repeat one name thousands of times in a row.
let last: { name: string; exact: Field | null; google: CoreField | null } = {
  name: '',
  exact: null,
  google: null,
};

export function parseLine(text: string, number = 1, ending = ''): Line {
  const hash = text.indexOf('#');
  const commentAt = hash < 0 ? text.length : hash;
  const hasMark = number === 1 && text.charCodeAt(0) === BYTE_ORDER_MARK;
  const nameAt = skipSpace(text, hasMark ? 1 : 0, commentAt);
  const recordTo = trimSpace(text, nameAt, commentAt);
  const colon = text.indexOf(':');
  const hasColon = colon >= 0 && colon < commentAt;
  const separator = hasColon ? colon : wordEnd(text, nameAt, recordTo);
  const name = text.slice(nameAt, trimSpace(text, nameAt, separator));
  const valueAt = skipSpace(text, hasColon ? colon + 1 : separator, commentAt);
  const value = text.slice(valueAt, recordTo);
  if (name !== last.name) last = { name, exact: exactField(name), google: googleField(name) };
  const isTwoWords = !hasColon && value !== '' && wordEnd(value, 0, value.length) === value.length;
  return {
    number,
    text,
    ending,
    name,
    nameAt,
    hasColon,
    value,
    valueAt,
    commentAt,
    field: hasColon ? last.exact : null,
    googleField: hasColon || isTwoWords ? last.google : null,
  };
}

export function hasRecord(line: Line): boolean {
  return line.name !== '' || line.hasColon;
}

export function hasComment(line: Line): boolean {
  return line.commentAt < line.text.length;
}

export function isBlank(line: Line): boolean {
  return !hasRecord(line) && !hasComment(line);
}

/** A line as written, without its indent, its comment or the ASCII white space before that. */
export function recordOf(line: Line): string {
  if (line.value === '' && !line.hasColon) return line.name;
  const to = line.value === '' ? line.text.indexOf(':') + 1 : line.valueAt + line.value.length;
  return line.text.slice(line.nameAt, to);
}

export function isCommentLine(line: Line | undefined): boolean {
  return line !== undefined && !hasRecord(line) && hasComment(line);
}

/** What is left of a line without its record: its comment, or nothing. */
export function commentOf(line: Line): string {
  const indent = line.text.slice(0, line.nameAt);
  return hasComment(line) ? indent + line.text.slice(line.commentAt) : '';
}

/** A line that shapes groups for Google and not for other crawlers. */
export function isReadByGoogleAlone(line: Line): boolean {
  return line.field === null && line.googleField !== null && line.googleField !== 'sitemap';
}

/** Whether any reading takes a line for an `Allow` or `Disallow`. Google's is the most forgiving. */
export function isRule(line: Line): boolean {
  return isRuleField(line.googleField);
}

/** Equal for two lines that say the same to a crawler which forgives misspellings. */
export function statementOf(line: Line): string {
  return `${line.googleField ?? line.field} ${line.value}`;
}
