import { applyEdits, smallestEdit } from '../robots/edits/textEdit.ts';
import { hasRecord, type Line, parseLine } from '../robots/line.ts';
import { offsetsOf } from '../robots/offsets.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { type LintOptions, type Problem, withoutFix } from './problem.ts';
import { badSitemap } from './problems/bad-sitemap.ts';
import { badValue } from './problems/bad-value.ts';
import { commentCutsPath } from './problems/comment-cuts-path.ts';
import { invisibleCharacter } from './problems/invisible-character.ts';
import { missingColon } from './problems/missing-colon.ts';
import { misspeltField } from './problems/misspelt-field.ts';
import { pathNotRooted } from './problems/path-not-rooted.ts';
import { placeholderSitemap } from './problems/placeholder-sitemap.ts';
import { regexInPath } from './problems/regex-in-path.ts';
import { retiredAgent } from './problems/retired-agent.ts';
import { revealsPath } from './problems/reveals-path.ts';
import { severalAgents } from './problems/several-agents.ts';
import { severalPaths } from './problems/several-paths.ts';
import { severalRecords } from './problems/several-records.ts';
import { spaceInPath } from './problems/space-in-path.ts';
import { suspectAgent } from './problems/suspect-agent.ts';
import { unreadableLine } from './problems/unreadable-line.ts';
import { unsupportedField } from './problems/unsupported-field.ts';
import { urlAsPath } from './problems/url-as-path.ts';

type LineCheck = (line: Line, file: RobotsFile, options: LintOptions) => Problem | null;

/** One slip often trips several of these, so a line gets only the first that it fails. */
const LINE_CHECKS: readonly LineCheck[] = [
  invisibleCharacter,
  missingColon,
  misspeltField,
  unreadableLine,
  severalRecords,
  severalAgents,
  urlAsPath,
  pathNotRooted,
  commentCutsPath,
  placeholderSitemap,
  badSitemap,
  spaceInPath,
  severalPaths,
  regexInPath,
  suspectAgent,
  badValue,
  retiredAgent,
  revealsPath,
  unsupportedField,
];

/** With more slips than this in one line, what its author meant is a guess. */
const MOST_SLIPS = 4;

function firstProblem(line: Line, file: RobotsFile, options: LintOptions): Problem | null {
  for (const check of LINE_CHECKS) {
    const found = check(line, file, options);
    if (found) return found;
  }
  return null;
}

/** The text of a line after a problem's fix; null when the fix reaches past the line. */
function fixedText(file: RobotsFile, line: Line, { fix }: Problem): string | null {
  const { from: start, to: end } = offsetsOf(file, line);
  if (!fix || fix.some(({ from, to }) => from < start || to > end)) return null;
  return applyEdits(
    line.text,
    fix.map(({ from, to, insert }) => ({ from: from - start, to: to - start, insert })),
  );
}

/**
 * A line's first problem, with a fix that mends the whole line. `Disalow: admin` is a misspelt field, and its
 * fix writes `Disallow: /admin`, since `Disallow: admin` would still do nothing.
 */
export function checkLine(
  line: Line,
  file: RobotsFile,
  options: LintOptions,
  slips = MOST_SLIPS,
): Problem | null {
  const found = firstProblem(line, file, options);
  const fixed = found && fixedText(file, line, found);
  if (!found || fixed === null) return found;
  if (slips === 1) return { ...found, fix: null };

  let { example } = found;
  const texts: string[] = [];
  for (const text of fixed.split('\n')) {
    const part = parseLine(text, line.number);
    const next = hasRecord(part) ? checkLine(part, file, options, slips - 1) : null;
    if (!next || next.severity === 'note') {
      texts.push(text);
      continue;
    }
    const mended = fixedText(file, part, next);
    if (mended === null) return withoutFix(found, next);
    // The first example was drawn from a value that was still broken.
    if (texts.length === 0) example = next.example;
    texts.push(mended);
  }
  const whole = texts.join('\n');
  return whole === fixed
    ? found
    : { ...found, example, fix: [smallestEdit(line.text, whole, offsetsOf(file, line).from)] };
}
