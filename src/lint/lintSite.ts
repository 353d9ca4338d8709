import type { RobotsFile } from '../robots/parse.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import type { Sliced } from '../site/slices.ts';
import { needing, reported } from './check.ts';
import { CHECKS } from './checks.ts';
import { foreignTextIn } from './findProblems.ts';
import { mergeProblems } from './grouping.ts';
import { judgeSite } from './judgedSite.ts';
import { lintInSlices } from './lint.ts';
import { type Finding, reportFindings } from './pageChecks.ts';
import { byPosition, type LintOptions, type Problem } from './problem.ts';
import { isNeedlessGuess } from './problems/blocks-assets-of-site.ts';
import { withTriedFixes } from './tryFixes.ts';

/** The problems that only a site's real URLs can show, in the order of their lines. */
export function* lintSite(file: RobotsFile, index: SiteIndex): Sliced<Problem[]> {
  if (index.size === 0 || foreignTextIn(file)?.isWholeFile) return [];
  const site = yield* judgeSite(file, index);
  let problems: Problem[] = [];
  for (const check of needing(CHECKS, 'site')) {
    for (const found of check.find(site)) {
      if (found) problems.push(reported(check, found));
      else yield;
    }
    yield;
  }
  for (const check of needing(CHECKS, 'pages')) {
    problems = problems.concat(reportFindings(check, site, check.find(site)));
    yield;
  }
  return withTriedFixes(file, {}, problems, 'site').sort(byPosition);
}

/** All the problems of a file on a site, in the order of their lines. */
export function* lintWithSite(file: RobotsFile, options: LintOptions, index: SiteIndex): Sliced<Problem[]> {
  const ofFile = (yield* lintInSlices(file, options)).filter((problem) => !isNeedlessGuess(problem, index));
  yield;
  return mergeProblems(ofFile, yield* lintSite(file, index));
}

/** The harm that an edit newly does to a site's pages, as problems of the edited file with no fixes. */
export function* problemsCaused(before: RobotsFile, after: RobotsFile, index: SiteIndex): Sliced<Problem[]> {
  const [was, is] = [yield* judgeSite(before, index), yield* judgeSite(after, index)];
  // Who is named varies with the groups, so the harm to a page counts as known whichever crawler suffered it.
  const keyOf = ({ kind, path }: Finding): string => `${kind} ${path}`;
  let problems: Problem[] = [];
  for (const check of needing(CHECKS, 'pages')) {
    const known = new Set(Array.from(check.find(was), keyOf));
    const added = [...check.find(is)].filter((finding) => !known.has(keyOf(finding)));
    problems = problems.concat(reportFindings(check, is, added));
    yield;
  }
  return problems.map((problem) => ({ ...problem, fix: null })).sort(byPosition);
}
