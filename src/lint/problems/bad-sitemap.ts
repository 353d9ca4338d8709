import { removeRecord, type TextEdit } from '../../robots/edits/textEdit.ts';
import { hasComment, type Line, recordOf } from '../../robots/line.ts';
import { perFile, type RobotsFile } from '../../robots/parse.ts';
import { originOf } from '../../robots/url.ts';
import { type LintOptions, type Problem, problem } from '../problem.ts';
import type { ProblemData } from '../problemData.ts';
import { replaceValue } from '../records.ts';

type Fault = ProblemData['bad-sitemap']['fault'];

const ABSOLUTE = /^(?:https?|ftp):\/\/(?:\[[\w:]+\]|[^\s/:{$%]+)(?::\d+)?(?:[/?]|$)/i;
/** Each scheme takes all its slashes. If they could be shared out, a run of sixty would take years to reject. */
const BROKEN_SCHEME =
  /^(?:(?:h?t+ps?)?:?\/\/+(?!\/)|https?:\/?(?!\/))+(?=[\w-]+\.)|^(?=www\.|[\w.-]+\.(?:com|org|net)\/)/i;

const isAbsolute = (url: string): boolean => ABSOLUTE.test(url) && URL.canParse(url);

/** The origin of the sitemaps that are written well, when they agree on one. */
const sitemapOrigin = perFile((file) => {
  const sitemaps = file.lines.filter((line) => line.field === 'sitemap' && isAbsolute(line.value));
  const origins = new Set(sitemaps.map(({ value }) => originOf(value)));
  return origins.size === 1 ? [...origins][0] : null;
});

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
    return ['wrapped', [{ from: line.nameFrom + recordOf(line).length, to: below.nameFrom, insert: ' ' }]];
  }
  if (value === '') return ['empty', [removeRecord(line)]];
  const urls = value.split(/(?<![ \t,;])[ \t,;]+(?=https?:\/\/)/i);
  if (urls.length > 1) return ['several', urls.every(isAbsolute) ? replaceValue(line, ...urls) : null];
  if (isAbsolute(value)) return null;

  const offer = (url: string): TextEdit[] | null => (isAbsolute(url) ? replaceValue(line, url) : null);
  if (/^[<"']/.test(value)) return ['malformed', offer(value.replace(/^[<"']|[>"']$/g, ''))];
  if (BROKEN_SCHEME.test(value)) return ['malformed', offer(value.replace(BROKEN_SCHEME, 'https://'))];
  if (!/^[\w./][^:]*$/.test(value)) return ['malformed', null];
  return ['relative', offer(`${origin || (sitemapOrigin(file) ?? '')}/${value.replace(/^\.?\//, '')}`)];
}

export function badSitemap(line: Line, file: RobotsFile, { origin }: LintOptions): Problem | null {
  const found = line.field === 'sitemap' ? diagnose(line, file, origin) : null;
  return found && problem('bad-sitemap', line, { value: line.value, fault: found[0] }, { fix: found[1] });
}
