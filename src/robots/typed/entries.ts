import { exactField, googleField } from '../fields.ts';
import { isAddress } from './address.ts';

// The one reader of typed and pasted lists. People keep a case number or a name beside each address, and that must
// never become part of the address, since addresses go into links, robots.txt and server code.

/** One item of a list, without the punctuation, field name and comment around it. */
export interface Entry {
  /** Counts from 1. */
  readonly line: number;
  readonly text: string;
  /** The field of a pasted record such as `Disallow: /a`; `other` for one that is no rule. */
  readonly field: 'allow' | 'disallow' | 'other' | null;
  /** What followed ` #` on its line. Only the line's first entry has it. */
  readonly comment: string;
  /** What stood beside the address on its line, such as a case number. */
  readonly reference: string;
}

/**
 * What a list holds. `urls` are copied, so a space usually ends one. `paths` are typed, and may hold spaces.
 * `words`, such as file types, never do.
 */
export type Listed = 'urls' | 'paths' | 'words';

/** `Disallow: /a`, and `Disallow /a` too. */
const RECORD = /^([a-z][a-z -]{2,15}?)(?:\s?:|\s(?=[/*]))/i;
const OPENING = /^["'“‘<]/;
const FILE_NAME =
  /^[^@]*\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|txt|csv|xml|zip|[sx]?html?|php|aspx?|jsp|jpe?g|png|gif|webp|svg|mp[34]|css|js)(?:\$?$|[?#])/i;
/** `blog/post` or `library/`, but not `n/a` or `EXP-100/2026`. */
const NAMES_FOLDER = /\/$|\p{Ll}{2}\/|\/\p{Ll}{2}/u;
/** `EXP-3`, `EXP-100/2026`, `AB1234` or `123/2026`. */
export const CASE_NUMBER = /^[(["“]?(?:\p{L}+[-/_.][\p{L}/.-]{0,20}\d|\p{Lu}{2,}\d|\d+\/\d)/u;
const MAY_SEPARATE = /[\s,;]/;

function withoutField(text: string): Pick<Entry, 'field' | 'text'> {
  const [record, name = ''] = RECORD.exec(text) ?? [];
  const field = record === undefined ? null : (googleField(name) ?? exactField(name.trim()));
  if (field === null) return { field, text };
  if (field !== 'allow' && field !== 'disallow') return { field: 'other', text };
  return { field, text: text.slice(record!.length).trim() };
}

/** A stretch of a line between spaces, commas and semicolons. A quoted one may hold those too. */
interface Word {
  readonly text: string;
  /** What stands between it and the word before. */
  readonly gap: string;
  /** Whether it, or a word that follows it in the same cell, can only be the end of a path. */
  endsInPath: boolean;
}

/** Whether a word starts as a path, a pattern or a URL does. */
function isRooted(word: string): boolean {
  const bare = word.replace(OPENING, '');
  return /^(?:\*|[.?]\p{L})/u.test(bare) || isAddress(bare);
}

const isPartOfPath = (word: string): boolean => FILE_NAME.test(word) || NAMES_FOLDER.test(word);

function wordsOf(text: string): Word[] {
  const words = Array.from(
    `${text} `.matchAll(/([\s,;]*)("[^"]{0,8192}"(?=[\s,;])|[^\s,;]+|$)/g),
    ([, gap = '', word = '']): Word => ({ text: word, gap, endsInPath: false }),
  ).filter((word) => word.text !== '');
  for (let at = words.length - 1; at >= 0; at--) {
    const [word, next] = [words[at]!, words[at + 1]];
    word.endsInPath = isPartOfPath(word.text) || (!!next && !startsAnew(next) && next.endsInPath);
  }
  return words;
}

function startsAnew({ text, gap }: Word): boolean {
  return gap.includes('\t') || (/\s/.test(gap) && isRooted(text));
}

/** Commas and spaces also occur inside addresses, as in `/w_100,h_80/a.png` and `/Smith, John.pdf`. */
function continues(address: Item, word: Word, listed: Listed): boolean {
  const { last, isWholeUrl, isInQuery } = address;
  const { text, gap, endsInPath } = word;
  if (startsAnew(word) || /["”>]$/.test(last)) return false;
  const isAfterComma = /[,;]/.test(gap);
  if (isAfterComma && !address.text.includes('/')) return false;
  const endsInFile = !isInQuery && FILE_NAME.test(last);
  if (!/\s/.test(gap)) {
    if (isRooted(text)) return isInQuery || (isWholeUrl && text.startsWith('/'));
    if (endsInPath || text.includes('=')) return true;
    const isCase = CASE_NUMBER.test(text) && /[-/]/.test(text);
    return !endsInFile && (!isCase || CASE_NUMBER.test(last.slice(last.lastIndexOf('=') + 1)));
  }
  if (endsInFile || /[/$]$/.test(last)) return false;
  if (isInQuery && /&\w+=/.test(text)) return true;
  if (endsInPath && !(isAfterComma && text.includes('/'))) return true;
  if (isAfterComma || CASE_NUMBER.test(text)) return false;
  if (listed === 'paths') return !/^[-–—|=>]+$/.test(text);
  // Only a name in words goes on after a space: `/Annual Report 2026`, `/my page`, `/search?q=red shoes`.
  const [name = ''] = last.split(/[/=]/).slice(-1);
  const isWords =
    /^\p{Lu}\p{L}*$/u.test(name) || (/^\p{L}+$/u.test(name) && /^(?:\p{Ll}+|\d\d?)$/u.test(text));
  return isWords && (isInQuery || !isWholeUrl);
}

/** An item that is being read. */
interface Item {
  text: string;
  /** Its latest word. */
  last: string;
  readonly isWholeUrl: boolean;
  isInQuery: boolean;
}

interface Items {
  readonly items: readonly string[];
  readonly reference: string;
}

/** A line that names no address lists names, as in `admin, tmp`. */
function splitNames(text: string): Items {
  return { items: text.split(/[,;\t]/).flatMap((name) => name.trim() || []), reference: '' };
}

function splitLine(text: string, listed: Listed): Items {
  if (listed === 'words') return { items: text.match(/[^\s,;]+/g) ?? [], reference: '' };
  if (!MAY_SEPARATE.test(text)) return { items: text === '' ? [] : [text], reference: '' };
  const words = wordsOf(text);
  const hasRooted = words.some((word) => isRooted(word.text));
  // A relative path stands first, or after its case number. In `My Docs/a.pdf` it does not start at `Docs`.
  const first = words.find((word) => !CASE_NUMBER.test(word.text) || FILE_NAME.test(word.text));
  if (!hasRooted && !isPartOfPath(first?.text ?? '')) return splitNames(text);

  // Among typed paths, a name between commas is one of them, as in `admin, /tmp/`.
  const listsNames = listed === 'paths' && /[,;]/.test(text) && !/:\/\/|\t/.test(text);
  const addresses: Item[] = [];
  let open: Item | null = null;
  let reference = '';
  for (const word of words) {
    const isListed =
      listsNames && (word === words[0] || /^ *[,;]/.test(word.gap)) && !CASE_NUMBER.test(word.text);
    // In `EXP 100 / 2026`, the slash is not the home page.
    const isStray =
      open === null && reference !== '' && !/\p{L}/u.test(word.text) && !word.gap.includes('\t');
    const opens = hasRooted ? isRooted(word.text) : isPartOfPath(word.text);
    if (open && continues(open, word, listed)) {
      open.text += word.gap + word.text;
      open.last = word.text;
    } else if ((opens && !isStray) || (isListed && reference === '')) {
      open = { text: word.text, last: word.text, isWholeUrl: !/^\W?[/*]/.test(word.text), isInQuery: false };
      addresses.push(open);
    } else {
      open = null;
      if (reference !== '' || /[\p{L}\d]/u.test(word.text)) reference += word.gap + word.text;
    }
    if (open && word.text.includes('?')) open.isInQuery = true;
  }
  return {
    items: addresses.map((address) => address.text),
    reference: reference.replace(/^[\s,;]+/, '').replaceAll('\t', ' '),
  };
}

function unquoted(text: string): string {
  const isQuoted = /^["'“‘`].+["'”’`]$|^<[^<>]+>$/.test(text);
  return isQuoted ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

/** The items on one line of a list. */
export function entriesOfLine(whole: string, line: number, listed: Listed = 'urls'): Entry[] {
  // A `#` that touches the address is part of it.
  const hash = whole.search(/(?:^|\s)#/);
  const comment = hash < 0 ? '' : whole.slice(whole.indexOf('#', hash) + 1).trim();
  const record = (hash < 0 ? whole : whole.slice(0, hash)).trim().replace(/^(?:[-•]|\d{1,5}[.)])\s+/, '');
  const { field, text } = withoutField(record);
  if (field === 'other') return [{ line, text, field, comment, reference: '' }];
  const { items, reference } = splitLine(text, listed);
  return items.map((item, place) => ({
    line,
    text: unquoted(item),
    field,
    comment: place === 0 ? comment : '',
    reference: unquoted(reference),
  }));
}

/** Cuts what was typed or pasted into its items: one a line, or several with commas between them. */
export function entriesOf(typed: string, listed: Listed = 'urls'): Entry[] {
  return typed.split(/\r\n?|\n/).flatMap((line, at) => entriesOfLine(line, at + 1, listed));
}

/** Whether a text is read as one item, just as it stands. */
export function isOneEntry(text: string, listed: Listed = 'urls'): boolean {
  const [entry, another] = entriesOf(text, listed);
  return entry?.text === text && another === undefined;
}
