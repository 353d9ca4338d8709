import { isRuleField } from '../../robots/fields.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { looksBinary } from '../../robots/open.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { defineCheck, type ForeignText, problem } from '../check.ts';

type Data = {
  format: 'HTML' | 'XML' | 'JSON' | 'RTF' | 'PHP' | 'binary';
  hasRules: boolean;
};

type Format = Data['format'];

const WEB_PAGE = /^<(?:!doctype\s+html|html|head|body)\b/i;

function formatOf(start: string, hasRules: boolean): Format | null {
  if (start.startsWith('{\\rtf')) return 'RTF';
  if (/^(?:\[\s*)?\{\s*["}]|^\[\s*["\]]/.test(start)) return 'JSON';
  if (start.startsWith('<?php')) return 'PHP';
  if (/^<(?:\?xml|urlset|sitemapindex)\b/.test(start)) return /<html\b/i.test(start) ? 'HTML' : 'XML';
  return WEB_PAGE.test(start) || (/^<[!a-z]/i.test(start) && !hasRules) ? 'HTML' : null;
}

/** Finds a file of another kind, or a web page that a server has added to the rules. */
export function otherFormatIn(file: RobotsFile): ForeignText<Data> | null {
  const first = file.lines.find((line) => line.name.trim() !== '');
  if (!first) return null;
  const hasRules = file.lines.some((line) => isRuleField(line.field));
  const { nameFrom } = offsetsOf(file, first);
  const start = file.text.slice(nameFrom, nameFrom + 2000).trimStart();
  const format = !hasRules && looksBinary(file.text) ? 'binary' : formatOf(start, hasRules);
  const from = format ? first : file.lines.find((line) => WEB_PAGE.test(line.name));
  if (!from) return null;
  const to = file.lines.findLast((line) => /<\/html>/i.test(line.text))?.number ?? Infinity;
  return {
    problem: problem(file, from, { format: format ?? 'HTML', hasRules }),
    isWholeFile: format !== null || !hasRules,
    covers: (line) => line.number >= from.number && line.number <= to,
  };
}

export const notRobotsTxt = defineCheck({
  id: 'not-robots-txt',
  severity: 'error',
  needs: 'text',
  find: otherFormatIn,
});
