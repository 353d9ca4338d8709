import { assertParsed } from '../crawlers/arguments.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { finish, type Sliced } from '../site/slices.ts';
import { findProblems } from './findProblems.ts';
import { mergeProblems } from './grouping.ts';
import type { LintOptions, Problem } from './problem.ts';
import { withTriedFixes } from './tryFixes.ts';

/** What a file does that its author probably did not mean, in the order of its lines. */
export function* lintInSlices(file: RobotsFile, options: LintOptions): Sliced<Problem[]> {
  assertParsed(file);
  return mergeProblems(withTriedFixes(file, options, yield* findProblems(file, options, 'all'), 'file'), []);
}

export function lint(file: RobotsFile, options: LintOptions = {}): Problem[] {
  return finish(lintInSlices(file, options));
}
