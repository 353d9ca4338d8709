import { replaceRecord } from '../../robots/edits/textEdit.ts';
import { type Line, parseLine, recordOf } from '../../robots/line.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRule } from '../examples.ts';
import type { Run } from '../run.ts';

type Data = {
  records: number;
  first: string;
};

/** After white space, a field's name and a colon are enough to start a record. */
const SPACED = String.raw`(?<![^ \t,;])(?:user-agent|disallow|allow|sitemap|crawl-delay|clean-param|host|noindex|content-signal|content-usage)[ \t]*:`;
/** Inside a path, such as `/wiki/Sitemap:Help`, the value must look right as well. */
const GLUED = String.raw`user-agent:(?=[ \t*])|(?:dis)?allow:(?=[ \t/])|disallow:$|sitemap:[ \t]*(?=https?:)|crawl-delay:[ \t]*(?=\d)`;
const RECORD_START = new RegExp(`${SPACED}|${GLUED}`, 'gi');
/** What stood for the line end. A script that writes the file may spell one out, as in HTML or in code. */
const SEPARATOR = String.raw`(?:[ \t,;]|<br ?/?>|\\[rn])`;
const TRAILING_SEPARATORS = new RegExp(`(?<!${SEPARATOR})${SEPARATOR}+$`, 'i');

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  if (line.field === null || line.field === 'comment' || !line.value.includes(':')) return null;
  const written = recordOf(line);
  const offset = line.valueAt - line.nameAt;
  const starts = [0, ...Array.from(line.value.matchAll(RECORD_START), ({ index }) => offset + index)];
  if (starts.length === 1) return null;

  const records = starts.map((from, index) =>
    parseLine(written.slice(from, starts[index + 1]).replace(TRAILING_SEPARATORS, '')),
  );
  const [first, second] = records as [Line, Line];
  const isStutter = first.value === '' && first.field === second.field;
  const texts = records.slice(isStutter ? 1 : 0).map(({ text }) => text);
  const readers = first.field === 'user-agent' && first.value !== '' ? [first.value] : undefined;
  return problem(
    file,
    line,
    { records: records.length, first: line.name },
    {
      example: missedByRule(run, line, second.field, second.value, readers),
      fix: [replaceRecord(file, line, texts.join('\n'))],
    },
  );
}

export const severalRecords = defineCheck({ id: 'several-records', severity: 'error', needs: 'line', find });
