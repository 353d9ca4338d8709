import { removeRecord, type TextEdit } from '../../robots/edits/textEdit.ts';
import { hasComment, type Line, recordOf } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { parseUrl } from '../../robots/url.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { kindOfStart, sitemapOrigins } from '../hosts.ts';
import { replaceValue } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  value: string;
  fault: 'empty' | 'wrapped' | 'relative' | 'several' | 'malformed';
};

type Fault = Data['fault'];

const ABSOLUTE = /^(?:https?|ftp):\/\/(?:\[[\w:]+\]|[^\s/:{$%]+)(?::\d+)?(?:[/?]|$)/i;
/** Each scheme takes all its slashes. If they could be shared out, a run of sixty would take years to reject. */
const BROKEN_SCHEME = /^(?:(?:h?t+ps?)?:?\/\/+(?!\/)|https?:\/?(?!\/))+(?=[\w-]+\.)/i;

const isAbsolute = (url: string): boolean => ABSOLUTE.test(url) && parseUrl(url) !== null;

/** Whether a line holds the URL that belongs to an empty `Sitemap:` just above it. */
export function isWrappedSitemap(line: Line, file: RobotsFile): boolean {
  const above = file.lines[line.number - 2];
  return above?.field === 'sitemap' && above.value === '' && !hasComment(above) && isAbsolute(recordOf(line));
}

function diagnose(
  line: Line,
  file: RobotsFile,
  origin: string | undefined,
): [Fault, TextEdit[] | null] | null {
  const { value } = line;
  const below = file.lines[line.number];
  if (below && isWrappedSitemap(below, file)) {
    const from = offsetsOf(file, line).nameFrom + recordOf(line).length;
    return ['wrapped', [{ from, to: offsetsOf(file, below).nameFrom, insert: ' ' }]];
  }
  if (value === '') return ['empty', [removeRecord(file, line)]];
  const urls = value.split(/(?<![ \t,;]|%20)(?:[ \t,;]|%20)+(?=https?:\/\/)/i);
  if (urls.length > 1) return ['several', urls.every(isAbsolute) ? replaceValue(file, line, ...urls) : null];
  if (isAbsolute(value)) return null;

  const offer = (url: string): TextEdit[] | null => (isAbsolute(url) ? replaceValue(file, line, url) : null);
  if (/^[<"']/.test(value)) return ['malformed', offer(value.replace(/^[<"']|[>"']$/g, ''))];
  if (BROKEN_SCHEME.test(value)) return ['malformed', offer(value.replace(BROKEN_SCHEME, 'https://'))];
  const start = kindOfStart(value, file, origin);
  if (start === 'host') return ['malformed', offer(`https://${value}`)];
  if (start === 'unclear' || !/^[\w./][^:]*$/.test(value)) return ['malformed', null];
  const [only = '', other] = sitemapOrigins(file);
  return ['relative', offer(`${origin || (other ? '' : only)}/${value.replace(/^\.?\//, '')}`)];
}

function find({ file, origin }: Run, line: Line): Found<Data> | null {
  const found = line.field === 'sitemap' ? diagnose(line, file, origin) : null;
  return found && problem(file, line, { value: line.value, fault: found[0] }, { fix: found[1] });
}

export const badSitemap = defineCheck({ id: 'bad-sitemap', severity: 'error', needs: 'line', find });
