import { type Line, recordOf } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { type Problem, problem } from '../problem.ts';
import { isWrappedSitemap } from './bad-sitemap.ts';

const FIELD_NAME = /^[a-z][\w-]*$/i;
const URL_ALONE = /^https?:\/\/\S+$/i;

/** A well-formed record of an unknown field is not this problem, but `unsupported-field`. */
export function unreadableLine(line: Line, file: RobotsFile): Problem | null {
  if (line.field !== null) return null;
  const text = recordOf(line);
  const isUrl = URL_ALONE.test(text);
  if (line.hasColon && FIELD_NAME.test(line.name) && !isUrl) return null;
  // Nothing but invisible characters looks like a blank line, and acts as one.
  if (!/[^\p{C}\p{Z}]/u.test(text) || isWrappedSitemap(line, file)) return null;

  const isSitemap = isUrl && /sitemap|\.xml/i.test(text);
  const looksLike = isSitemap ? 'sitemap' : isUrl || /^\*?\/[^\s/*]\S*$/.test(text) ? 'path' : 'prose';
  const prefix = { sitemap: 'Sitemap: ', path: null, prose: '# ' }[looksLike];
  const { nameFrom } = offsetsOf(file, line);
  const fix = prefix === null ? null : [{ from: nameFrom, to: nameFrom, insert: prefix }];
  return problem('unreadable-line', file, line, { text, looksLike }, { fix });
}
