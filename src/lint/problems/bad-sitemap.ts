import { removeRecord, type TextEdit } from '../../robots/edits/textEdit.ts';
import { hasComment, type Line, recordOf } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { parseUrl } from '../../robots/url.ts';
import { kindOfStart, sitemapOrigins } from '../hosts.ts';
import { type LintOptions, type Problem, problem } from '../problem.ts';
import type { ProblemData } from '../problemData.ts';
import { replaceValue } from '../records.ts';

type Fault = ProblemData['bad-sitemap']['fault'];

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
  const urls = value.split(/(?<![ \t,;])[ \t,;]+(?=https?:\/\/)/i);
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

export function badSitemap(line: Line, file: RobotsFile, { origin }: LintOptions): Problem | null {
  const found = line.field === 'sitemap' ? diagnose(line, file, origin) : null;
  return (
    found && problem('bad-sitemap', file, line, { value: line.value, fault: found[0] }, { fix: found[1] })
  );
}
