import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { defineCheck, type ForeignText, problem } from '../check.ts';

type Data = {
  kind: 'template' | 'code';
};

/** How a tag opens in Liquid, Jinja, Hugo, Blade and ERB. */
const TAG = /\{\{|\{%|<%/;
const STARTS_WITH_TAG = /^(?:\{\{|\{%|<%)/;
const CODE =
  /^\s*(?:export\s+(?:default|const|async|function)\s|import\s+(?:type\s+)?[{*]|import\s+\w+\s+from\s|module\.exports\s*=)/;
const LONGEST_FRONT_MATTER = 30;

/** Jekyll, Eleventy and Hugo start a page with settings between two fences. */
function hasFrontMatter({ lines }: RobotsFile): boolean {
  const fence = /^\ufeff?(---|\+\+\+)\s*$/.exec(lines[0]?.text ?? '')?.[1];
  if (fence === undefined) return false;
  const next = lines
    .slice(1, LONGEST_FRONT_MATTER)
    .find(({ text, googleField }) => googleField === 'user-agent' || text.trimEnd() === fence);
  return next?.googleField === null;
}

/** Not `Disallow: /{{link}}`: sites do block the URLs that crawlers find in their pages' templates. */
function hasTagForValue({ field, value }: Line): boolean {
  return field !== null && (field === 'sitemap' ? TAG : STARTS_WITH_TAG).test(value);
}

/** Finds the source of a robots.txt. Where it has logic, nothing can be said of its rules. */
function find(file: RobotsFile): ForeignText<Data> | null {
  const isLogic = ({ field, name, text }: Line): boolean =>
    field === null && name !== '' && (STARTS_WITH_TAG.test(name) || CODE.test(text));
  const hasSettings = hasFrontMatter(file);
  const first = hasSettings
    ? file.lines[0]
    : file.lines.find((line) => isLogic(line) || hasTagForValue(line));
  if (!first) return null;
  return {
    problem: problem(file, first, { kind: CODE.test(first.text) ? 'code' : 'template' }),
    isWholeFile: hasSettings || file.lines.some(isLogic),
    covers: hasTagForValue,
  };
}

export const templateSource = defineCheck({ id: 'template-source', severity: 'error', needs: 'text', find });
