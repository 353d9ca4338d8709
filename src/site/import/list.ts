import { addressOf } from '../../robots/typed/address.ts';
import { entriesOfLine } from '../../robots/typed/entries.ts';
import type { Facts } from '../sources/columns.ts';
import type { Job } from './job.ts';
import { forEachLine, type Text } from './text.ts';

/** What a table of one column has above its URLs. */
const HEADING =
  /^(sep=.|[\p{L} ]{0,20}(url|address|page|path|link|loc|direcci|p[aá]gina|ruta)[\p{L} ]{0,20})$/iu;
/** `blog/post` or `about.html`, but not `n/a` or a date. */
const RELATIVE_PATH = /^(?!n\/a$|[\d/.]+$)[\p{L}\d_~-][^\s:@/]*(\/\S*|\.(html?|php|aspx?|pdf))$/iu;
const REFERENCE_LENGTH = 200;
/** Most lines are one address and nothing else, and need no reading. */
const MAY_HOLD_MORE = /[\s,;]/;

export function referenceFacts(reference: string): Facts | undefined {
  return reference === '' ? undefined : { reference: reference.slice(0, REFERENCE_LENGTH) };
}

/** One URL or path a line, which may have a reference beside it. Lines that start with `#` are comments. */
export async function readList(text: Text, job: Job): Promise<void> {
  job.formats.add('list');
  const mayHoldMore = job.options.columns === 'whole-line' ? /\s/ : MAY_HOLD_MORE;
  let isAtTop = true;
  function add(url: string, line: number, reference = ''): void {
    const isRelative = addressOf(url) === null && RELATIVE_PATH.test(url);
    const id = job.urls.add(isRelative ? `/${url}` : url, line, { facts: referenceFacts(reference) });
    if (id !== null) isAtTop = false;
  }
  await forEachLine(text, (whole, line) => {
    const trimmed = whole.trim();
    if (!mayHoldMore.test(trimmed) && addressOf(trimmed) !== null) return add(trimmed, line);
    if (isAtTop && HEADING.test(trimmed.replaceAll('"', ''))) return;
    const entries = entriesOfLine(trimmed, line);
    // The line is one thing left out, whatever commas it has.
    if (entries.length > 1 && !entries.some((entry) => entry.text.includes('/'))) return add(trimmed, line);
    for (const entry of entries) add(entry.field === null ? entry.text : trimmed, line, entry.reference);
  });
}
