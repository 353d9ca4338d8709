import { applyEdits, smallestEdit } from '../../robots/edits/textEdit.ts';
import { type Line, parseLine, recordOf } from '../../robots/line.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { missedByRecord } from '../examples.ts';
import type { Run } from '../run.ts';

type Data = {
  codePoint: number;
};

/** Controls, format marks and odd spaces, and a byte-order mark that was once decoded as Windows-1252. */
const INVISIBLE = /(?:ï»¿|(?![ \t\v\f])[\p{Cc}\p{Cf}\p{Z}])+/gu;
const SCRIPT_LETTER = /(?![\0-\xff])[\p{L}\p{M}\p{Extended_Pictographic}]/u;

/** Persian, Japanese and emoji put joiners and wide spaces between letters, in URLs too. */
function belongsToWord({ 0: run, index, input }: RegExpExecArray): boolean {
  const around = [input.slice(Math.max(0, index - 2), index), input.slice(index + 1, index + 3)];
  return (
    ['\u200c', '\u200d', '\u3000'].includes(run) && around.every((letters) => SCRIPT_LETTER.test(letters))
  );
}

function find(run: Run, line: Line): Found<Data> | null {
  const { file } = run;
  if (!/[^\t -~]/.test(line.text)) return null;
  const written = recordOf(line);
  const runs = [...written.matchAll(INVISIBLE)].filter((run) => !belongsToWord(run));
  const [first] = runs;
  if (!first) return null;

  const removals = runs.map(({ 0: run, index }) => {
    const partsWords = /[\p{Z}\x85]/u.test(run) && index > 0 && written[index + run.length] !== ' ';
    const insert = partsWords && written[index - 1] !== ' ' ? ' ' : '';
    return { from: index, to: index + run.length, insert };
  });
  const meant = parseLine(applyEdits(written, removals).trim());
  if (meant.field === null && meant.googleField === null) return null;
  const from = offsetsOf(file, line).nameFrom + first.index;
  return problem(
    file,
    line,
    { codePoint: first[0].startsWith('ï') ? 0xfeff : (first[0].codePointAt(0) as number) },
    {
      from,
      to: from + first[0].length,
      example: missedByRecord(run, line, meant),
      fix: [smallestEdit(written, meant.text, offsetsOf(file, line).nameFrom)],
    },
  );
}

export const invisibleCharacter = defineCheck({
  id: 'invisible-character',
  severity: 'error',
  needs: 'line',
  find,
});
