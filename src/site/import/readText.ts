import { looksBinary } from '../../robots/open.ts';
import { isAddress } from './address.ts';
import { ImportError } from './importError.ts';
import type { Input } from './input.ts';
import type { Job } from './job.ts';
import { ROBOTS_RECORD, SITEMAP_ROOT } from './kindOf.ts';
import { readList } from './list.ts';
import { findRoot, isTree, readFind, readTree } from './listing.ts';
import { isLog, readLog } from './log.ts';
import { countLineFeeds, MAX_LINE_LENGTH, textOf } from './text.ts';

const HEAD_LENGTH = 50_000;
const HEAD_LINES = 10;
const OLD_EXCEL = 'ÐÏ\x11à';

/** The start of a text past any white space, in whole lines where it has more than one. */
async function textHeadOf(input: Input, job: Job): Promise<string> {
  let head = '';
  for await (const piece of textOf(input.chunks())) {
    await job.breathe();
    head = head === '' ? piece.replace(/^\s*\n/, '') : head + piece;
    if (head.trim() === '') head = '';
    const isEnough = head.length > (countLineFeeds(head) < HEAD_LINES ? MAX_LINE_LENGTH : HEAD_LENGTH);
    if (isEnough) return head.slice(0, head.lastIndexOf('\n') + 1 || HEAD_LENGTH);
  }
  return head;
}

function markupKind(head: string): 'sitemap' | 'html' | null {
  if (SITEMAP_ROOT.test(head)) return 'sitemap';
  if (!/^\s*<(?!https?:\/\/)/.test(head)) return null;
  return /<(!doctype html|html|head|body)\b/i.test(head) ? 'html' : 'sitemap';
}

/** Tells the format of a text from its start, and reads it. */
export async function readText(input: Input, job: Job): Promise<void> {
  const head = await textHeadOf(input, job);
  if (head === '') throw new ImportError({ id: 'empty' });
  if (looksBinary(head))
    throw new ImportError({ id: head.startsWith(OLD_EXCEL) ? 'other-spreadsheet' : 'binary' });
  const text = textOf(job.read(input));
  const lines = head.split('\n').filter((line) => line.trim() !== '');

  if (isLog(lines)) return readLog(text, job);
  const markup = markupKind(head);
  if (markup === 'html') throw new ImportError({ id: 'html' });
  if (markup) return (await import('./sitemap.ts')).readSitemap(text, job);
  if (/^\s*(\{\s*"|\[\s*[{["])/.test(head)) throw new ImportError({ id: 'json' });
  if (ROBOTS_RECORD.test(lines.find((line) => !/^\s*(#|sitemap:)/i.test(line)) ?? '')) {
    throw new ImportError({ id: 'robots' });
  }
  if (isTree(lines)) return readTree(text, job);
  const root = findRoot(lines);
  if (root !== null) return readFind(text, root, job);

  if (job.options.columns !== 'whole-line' && /[\t,;|]/.test(head)) {
    const { findDelimiter, readCsv } = await import('./csv.ts');
    const delimiter = findDelimiter(head);
    if (delimiter !== null) return readCsv(text, delimiter, job);
  }
  // An archive's notes would otherwise fill the report, a line at a time.
  const isNote = job.urls.file !== undefined && !lines.some((line) => isAddress(line.replace('"', '')));
  if (isNote) throw new ImportError({ id: 'no-urls' });
  return readList(text, job);
}
