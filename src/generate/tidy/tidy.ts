import type { Redundancy } from '../../crawlers/redundancy.ts';
import type { Draft } from '../../editing/draft.ts';
import { type Edit, edit } from '../../editing/edit.ts';
import { findMerges } from '../../editing/findMerges.ts';
import { mergeGroups } from '../../editing/groups.ts';
import type { Attempt } from '../../editing/refusal.ts';
import { slipsIn } from '../../lint/findProblems.ts';
import { needlessRules } from '../../lint/needlessRules.ts';
import { groupAt } from '../../lint/readers.ts';
import { editedFile } from '../../robots/edits/textEdit.ts';
import type { Group } from '../../robots/groups.ts';
import { hasComment, hasRecord, isRule, type Line } from '../../robots/line.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { cutoffOf, sizeOf } from '../../robots/size.ts';
import { underPolicy } from '../aiPolicy/underPolicy.ts';

/** Line numbers are those of the file before tidying. */
export interface Tidying extends Edit {
  readonly bytesSaved: number;
  readonly removed: readonly Redundancy[];
  /** The first `User-agent` lines of a group, and of the one that it joins. */
  readonly merged: readonly { readonly line: number; readonly into: number }[];
}

/** Removing rules can make groups identical, and merging can expose more rules. It seldom goes on for long. */
const MAX_PASSES = 12;

const isRemark = (line: Line | undefined): line is Line =>
  line !== undefined &&
  hasComment(line) &&
  !hasRecord(line) &&
  !/^\s*#+\s*[\w -]+:\s*(?:[/*]|$)/.test(line.text);

/** The comments just above rules that all go. Left behind, they would seem to speak of the next rule. */
function commentsOver({ lines }: RobotsFile, going: ReadonlySet<Line>): Line[] {
  return [...going].flatMap((rule) => {
    let [first, end] = [rule.number - 1, rule.number];
    while (isRemark(lines[first - 1])) first--;
    if (first === rule.number - 1) return [];
    while (going.has(lines[end] as Line)) end++;
    const next = lines[end];
    return next && isRule(next) ? [] : lines.slice(first, rule.number - 1);
  });
}

function removeWithComments(draft: Draft, rules: readonly Line[]): void {
  for (const line of [...commentsOver(draft.file, new Set(rules)), ...rules]) draft.removeLine(line);
  draft.commit();
}

function tidyOwners(
  original: RobotsFile,
  lineInText: (number: number) => number,
): Attempt<Omit<Tidying, 'bytesSaved'>> {
  return edit(original, { changes: [] }, (draft) => {
    const removed: Redundancy[] = [];
    const merged: { line: number; into: number }[] = [];
    // Neither a rule nor a group's first line is ever rewritten, so each still has its number.
    const originOf = (number: number): number => lineInText(draft.originalNumber(number) as number);
    const startOf = ({ agents }: Group): number => originOf((agents[0] as Line).number);

    // Any cut in an oversized file brings unread rules within reach.
    for (let pass = 0; pass < MAX_PASSES && !cutoffOf(draft.file); pass++) {
      const { file } = draft;
      const slips = slipsIn(file);
      // Two groups that only a slip makes identical were not meant to be.
      const slipped = [...slips.keys()].map((number) => lineAt(file, number));
      const broken = new Set(
        slipped.map((line) => line.field !== 'sitemap' && groupAt(file, line)?.agents[0]),
      );
      const isSound = ({ agents }: Group): boolean => !agents.some((agent) => broken.has(agent));
      const merges = findMerges(file).filter(({ from, into }) => isSound(from) && isSound(into));
      const needless = merges.length > 0 ? [] : needlessRules(file, slips);
      if (merges.length + needless.length === 0) break;
      for (const { from, into } of merges) merged.push({ line: startOf(from), into: startOf(into) });
      for (const { line, by, reason } of needless)
        removed.push({ line: originOf(line), by: by && originOf(by), reason });
      if (merges.length > 0) mergeGroups(draft, merges);
      else
        removeWithComments(
          draft,
          needless.map(({ line }) => lineAt(file, line)),
        );
    }
    const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;
    return {
      removed: removed.sort(byLine),
      merged: merged.sort(byLine),
    };
  });
}

/** Removes needless rules with their comments, and merges identical groups. No verdict changes. */
export function tidy(file: RobotsFile): Attempt<Tidying> {
  const result = underPolicy(file, tidyOwners);
  return result.ok
    ? { ...result, bytesSaved: sizeOf(file) - sizeOf(editedFile(file, result.edits)) }
    : result;
}
