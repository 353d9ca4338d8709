import { addressOf } from '../../robots/typed/address.ts';
import type { Job } from './job.ts';
import { forEachLine, type Text } from './text.ts';

/** What a table of one column has above its URLs. */
const HEADING =
  /^(sep=.|[\p{L} ]{0,20}(url|address|page|path|link|loc|direcci|p[aá]gina|ruta)[\p{L} ]{0,20})$/iu;
/** `blog/post` or `about.html`, but not `n/a` or a date. */
const RELATIVE_PATH = /^(?!n\/a$|[\d/.]+$)[\p{L}\d_~-][^\s:@/]*(\/\S*|\.(html?|php|aspx?|pdf))$/iu;
const BETWEEN_URLS = /[,;]?\s(?=https?:\/\/)|[,;]\s(?=\/)/;

function unquote(text: string): string {
  const quote = text.charAt(0);
  const quoted = text.replace(/[,;]$/, '');
  if ((quote !== '"' && quote !== "'") || quoted.length < 2 || !quoted.endsWith(quote)) return text;
  return quoted.slice(1, -1).replaceAll('""', '"').trim();
}

/** One URL or path a line. Lines that start with `#` are comments. */
export async function readList(text: Text, job: Job): Promise<void> {
  job.formats.add('list');
  let isAtTop = true;
  await forEachLine(text, (line, number) => {
    let entry = line.trim();
    if (addressOf(entry) === null) {
      entry = unquote(entry);
      if (entry === '' || entry.startsWith('#') || (isAtTop && HEADING.test(entry))) return;
      if (addressOf(entry) === null && RELATIVE_PATH.test(entry)) entry = `/${entry}`;
    }
    const isSeveral = entry.includes(' ') && addressOf(entry) !== null;
    for (const url of isSeveral ? entry.split(BETWEEN_URLS) : [entry]) {
      if (job.urls.add(url, number) !== null) isAtTop = false;
    }
  });
}
