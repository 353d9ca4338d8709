import { smallestEdit } from '../robots/edits/textEdit.ts';
import { hasRecord, type Line, parseLine } from '../robots/line.ts';
import { offsetsOf } from '../robots/offsets.ts';
import { needing, reported } from './check.ts';
import { CHECKS } from './checks.ts';
import { fixedText } from './fixes.ts';
import { type Problem, withoutFix } from './problem.ts';
import type { Run } from './run.ts';

const LINE_CHECKS = needing(CHECKS, 'line');

/** With more slips than this in one line, what its author meant is a guess. */
const MOST_SLIPS = 4;

function firstProblem(run: Run, line: Line): Problem | null {
  for (const check of LINE_CHECKS) {
    const found = check.find(run, line);
    if (found) return reported(check, found);
  }
  return null;
}

/**
 * A line's first problem, with a fix that mends the whole line. `Disalow: admin` is a misspelt field, and its
 * fix writes `Disallow: /admin`, since `Disallow: admin` would still do nothing.
 */
export function checkLine(run: Run, line: Line, slips = MOST_SLIPS): Problem | null {
  const { file } = run;
  const found = firstProblem(run, line);
  const fixed = found && fixedText(file, line, found);
  if (!found || fixed === null) return found;
  if (slips === 1) return { ...found, fix: null };

  let { example } = found;
  const texts: string[] = [];
  for (const text of fixed.split('\n')) {
    const part = parseLine(text, line.number);
    const next = hasRecord(part) ? checkLine(run, part, slips - 1) : null;
    if (!next || next.severity === 'note') {
      texts.push(text);
      continue;
    }
    const mended = fixedText(file, part, next);
    // The first example was drawn from a value that was still broken.
    if (texts.length === 0) example = next.example;
    if (mended === null) return withoutFix({ ...found, example }, next);
    texts.push(mended);
  }
  const whole = texts.join('\n');
  return whole === fixed
    ? found
    : { ...found, example, fix: [smallestEdit(line.text, whole, offsetsOf(file, line).from)] };
}
