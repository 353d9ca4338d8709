import { insertAfter } from '../../robots/edits/textEdit.ts';
import { safeUrl } from '../../robots/edits/values.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { CHANGES_NO_VERDICT, type FormEdit } from './formEdit.ts';
import { setValue } from './valueEdits.ts';

const GAP = '(?:[\\s,;]|%20)';
/** `Sitemap:` or a line end. An address starts another too, unless it is a parameter's value or part of a path. */
const BREAK = new RegExp(`site-?map\\s*:(?=\\s|%20|https?:|$)|[\\r\\n]|(?<![=/])(?=https?://)`, 'i');
const EDGES = new RegExp(`^${GAP}+|(?<!${GAP})${GAP}+$`, 'g');

/** The addresses in a sitemap's field, if it holds a whole record or several. Null for text to be taken as it is. */
export function sitemapsIn(typed: string): string[] | null {
  const pieces = typed.split(BREAK);
  if (pieces.length === 1) return null;
  const texts = pieces.map((piece) => piece.replace(/\s#.*/, '').replace(EDGES, ''));
  // Other lines may come along with a paste.
  const addresses = texts.filter((text) => /^(?:https?:|\/|[\w-]+\.\S*\/)/i.test(text));
  return [...new Set(addresses.map(safeUrl))];
}

/** The first address takes the line's place, and the others follow it. */
export function writeSitemaps(
  file: RobotsFile,
  line: Line,
  [first = '', ...more]: readonly string[],
): FormEdit {
  const added =
    more.length > 0
      ? [
          insertAfter(
            file,
            line,
            more.map((address) => `Sitemap: ${address}`),
          ),
        ]
      : [];
  return {
    edits: [...setValue(file, line, first), ...added],
    line: line.number + more.length,
    intent: { ...CHANGES_NO_VERDICT, records: ['sitemap'] },
  };
}
