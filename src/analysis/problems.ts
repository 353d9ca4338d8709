import { lintWithSite } from '../lint/lintSite.ts';
import type { Problem } from '../lint/problem.ts';
import { editedFile } from '../robots/edits/textEdit.ts';
import type { RobotsFile } from '../robots/parse.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import type { Sliced } from '../site/slices.ts';
import { matters } from '../site/traffic/assets.ts';
import { newlyBlocked } from '../site/traffic/lostClicks.ts';
import type { Subject } from './subject.ts';

/** Each list is in the order of the lines. */
export interface Problems {
  readonly problems: readonly Problem[];
  readonly muted: readonly Problem[];
}

/** Each trial reads the file again and judges the site. The fixes that go untried are still judged before they apply. */
const MOST_TRIALS = 40;
const MOST_CHARACTERS_TRIED = 2_000_000;

/** A note proposes nothing that would block URLs which matter. One that is no more than its proposal goes. */
function* heedingSite(file: RobotsFile, index: SiteIndex, found: readonly Problem[]): Sliced<Problem[]> {
  let trials = index.size > 0 ? Math.min(MOST_TRIALS, MOST_CHARACTERS_TRIED / file.text.length) : 0;
  const kept: Problem[] = [];
  for (const problem of found) {
    const { id, severity, fix } = problem;
    const isTried = fix && severity === 'note' && id !== 'redundant-rule' && trials-- > 0;
    const harmed = isTried
      ? yield* newlyBlocked(index, file, editedFile(file, fix), (entry) => matters(index, entry))
      : [];
    if (harmed.length === 0) kept.push(problem);
    else if (id !== 'parameter-position') kept.push({ ...problem, fix: null });
  }
  return kept;
}

/** What the file does that its author probably did not mean, with what only the site's URLs show. */
export function* problems({ file, encoding, scope, index, muted }: Subject): Sliced<Problems> {
  const found = yield* lintWithSite(file, { encoding, origin: scope.origin }, index);
  const all = yield* heedingSite(file, index, found);
  return {
    problems: all.filter(({ id }) => !muted.includes(id)),
    muted: all.filter(({ id }) => muted.includes(id)),
  };
}
