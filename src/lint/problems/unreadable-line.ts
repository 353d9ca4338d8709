import { type Line, recordOf } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import type { Run } from '../run.ts';
import { isWrappedSitemap } from './bad-sitemap.ts';

type Data = {
  text: string;
  looksLike: 'sitemap' | 'path' | 'prose';
};

const FIELD_NAME = /^[a-z][\w-]*$/i;
const URL_ALONE = /^https?:\/\/\S+$/i;

/** A well-formed record of an unknown field is not this problem, but `unsupported-field`. */
function find({ file }: Run, line: Line): Found<Data> | null {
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
  return problem(file, line, { text, looksLike }, { fix });
}

export const unreadableLine = defineCheck({ id: 'unreadable-line', severity: 'error', needs: 'line', find });
