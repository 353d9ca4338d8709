import { findBreach } from '../editing/guard.ts';
import { isCopy, isMarked } from '../editing/marks.ts';
import { cached } from '../robots/cached.ts';
import { editedFile, type TextEdit } from '../robots/edits/textEdit.ts';
import { groupBy } from '../robots/groupBy.ts';
import { agentsIn } from '../robots/groups.ts';
import { detectLineEnding, withLineEnding } from '../robots/lineEnding.ts';
import { lineAt, perFile, type RobotsFile } from '../robots/parse.ts';
import { finish } from '../site/slices.ts';
import { findProblems } from './findProblems.ts';
import { bySeverity, type LintOptions, type Problem, withoutFix } from './problem.ts';
import { groupAt, rulesOf } from './readers.ts';

/** How many characters all the trials of one run may read. Each reads the whole file, so a large one gets few. */
const ALLOWANCE = 400_000;
const OVERHEAD = 2000;

const endingOf = perFile((file) => detectLineEnding(file.text));

function inLineEndsOf(file: RobotsFile, fix: readonly TextEdit[]): TextEdit[] {
  return fix.map((edit) => ({ ...edit, insert: withLineEnding(edit.insert, endingOf(file)) }));
}

function graveById(problems: readonly Problem[]): ReadonlyMap<string, readonly Problem[]> {
  const grave = problems.filter(({ severity }) => severity !== 'note');
  return groupBy(grave, ({ id }) => id);
}

/** The first of each id, then the second of each, and so on: repeats must not use up the allowance. */
function inOrderOfTrial(problems: readonly Problem[]): Problem[] {
  return [...groupBy(problems, ({ id }) => id).values()]
    .flatMap((repeats) => repeats.map((problem, turn) => ({ problem, turn })))
    .sort((a, b) => a.turn - b.turn || bySeverity(a.problem, b.problem))
    .map(({ problem }) => problem);
}

/** Whether a fix that parts, joins or adds to some groups changes anything for crawlers outside them. */
function reachesOtherCrawlers(file: RobotsFile, fixed: RobotsFile, mended: readonly Problem[]): boolean {
  const groups = mended.flatMap(({ id, line }) =>
    id === 'merged-groups' || id === 'lost-star-rules' ? (groupAt(file, lineAt(file, line)) ?? []) : [],
  );
  const intent = { changes: [{ agents: { following: groups.flatMap(agentsIn) } }] };
  return groups.length > 0 && findBreach(file, fixed, intent) !== undefined;
}

/** A copy's problem is its original's, and the AI policy means what it writes. */
function isOwnOutput(file: RobotsFile, { line, severity, hasNoLine }: Problem): boolean {
  return !hasNoLine && (isCopy(lineAt(file, line)) || (severity === 'note' && isMarked(lineAt(file, line))));
}

interface Trial {
  readonly fixed: RobotsFile;
  readonly caused: Problem | undefined;
  readonly isTooWide: boolean;
}

/**
 * Applies each fix to a copy of the file and looks at the result. A fix that brings a new error or warning is
 * withdrawn, and an example whose verdict the fix does not change is not this problem's doing, so it goes.
 * A problem that the site shows rests on its example, so there the fix goes instead.
 */
export function withTriedFixes(
  file: RobotsFile,
  options: LintOptions,
  problems: readonly Problem[],
  source: 'file' | 'site',
): Problem[] {
  let before: ReturnType<typeof graveById> | undefined;
  let allowance = ALLOWANCE;
  // Several problems can share one fix.
  const trials = new Map<readonly TextEdit[], Trial>();
  const mendedBy = groupBy(problems, ({ fix }) => fix);

  function trial(fix: readonly TextEdit[]): Trial {
    allowance -= file.text.length + OVERHEAD;
    const known = (before ??= graveById(
      source === 'file' ? problems : finish(findProblems(file, options, 'grave')),
    ));
    const fixed = editedFile(file, fix);
    const after = [...graveById(finish(findProblems(fixed, options, 'grave')))];
    return {
      fixed,
      caused: after.find(([id, found]) => found.length > (known.get(id)?.length ?? 0))?.[1][0],
      isTooWide: reachesOtherCrawlers(file, fixed, mendedBy.get(fix) ?? []),
    };
  }

  return inOrderOfTrial(problems.filter((problem) => !isOwnOutput(file, problem))).map((problem) => {
    const { fix, example } = problem;
    if (!fix) return problem;
    const offered = { ...problem, fix: inLineEndsOf(file, fix) };
    // Removing a redundant rule is proved to change nothing.
    if (problem.id === 'redundant-rule' || (allowance < file.text.length && !trials.has(fix))) return offered;
    const { fixed, caused, isTooWide } = cached(trials, fix, () => trial(fix));
    if (caused) return withoutFix(problem, caused);
    if (isTooWide) return { ...problem, fix: null };
    const stays = example && rulesOf(fixed, example.agent).allows(example.path) === example.allowed;
    if (!stays) return offered;
    return source === 'file' ? { ...offered, example: null } : { ...problem, fix: null };
  });
}
