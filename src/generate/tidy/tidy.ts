import { type Redundancy, redundantRules } from '../../crawlers/redundancy.ts';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import { commentOf, type Line } from '../../robots/line.ts';
import { lineAt, parse, type RobotsFile } from '../../robots/parse.ts';
import { cutoffOf, sizeOf } from '../../robots/size.ts';
import { alignedWith, type Draft, type DraftLine, draftOf, editsTo, textOf } from './draft.ts';
import { findMerges, withMerges } from './mergeGroups.ts';

/** Line numbers are those of the file before tidying. */
export interface Tidying {
  readonly edits: readonly TextEdit[];
  readonly bytesSaved: number;
  readonly removed: readonly Redundancy[];
  /** The first `User-agent` lines of a group, and of the one that it joins. */
  readonly merged: readonly { readonly line: number; readonly into: number }[];
}

/** Removing rules can make groups identical, and merging can expose more rules. It seldom goes on for long. */
const MAX_PASSES = 12;

function withoutRules(draft: Draft, file: RobotsFile, needless: readonly Redundancy[]): Draft {
  const numbers = new Set(needless.map(({ line }) => line));
  return draft.flatMap((drafted, index) => {
    if (!numbers.has(index + 1)) return drafted;
    const line = lineAt(file, index + 1);
    const comment = commentOf(line);
    return comment === '' ? [] : { text: comment + line.ending, origin: drafted.origin, intact: false };
  });
}

/** Removes needless rules and merges identical groups. No verdict changes, and every comment stays. */
export function tidy(original: RobotsFile): Tidying {
  const removed: Redundancy[] = [];
  const merged: { line: number; into: number }[] = [];
  let draft = draftOf(original);
  let file = original;
  const originOf = (number: number): number => (draft[number - 1] as DraftLine).origin.number;
  const startOf = (agents: readonly Line[]): number => originOf((agents[0] as Line).number);

  // Any cut in an oversized file brings unread rules within reach.
  for (let pass = 0; pass < MAX_PASSES && !cutoffOf(file); pass++) {
    const merges = findMerges(file);
    const needless = merges.length > 0 ? [] : redundantRules(file);
    if (merges.length + needless.length === 0) break;
    for (const { block, into } of merges)
      merged.push({ line: startOf(block.agents), into: startOf(into.agents) });
    for (const { line, by, reason } of needless)
      removed.push({ line: originOf(line), by: by && originOf(by), reason });

    const next = merges.length > 0 ? withMerges(draft, file, merges) : withoutRules(draft, file, needless);
    file = parse(textOf(next), { savedEnding: original.savedEnding });
    draft = alignedWith(next, file);
  }
  const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;
  return {
    edits: editsTo(draft, original),
    bytesSaved: sizeOf(original) - sizeOf(file),
    removed: removed.sort(byLine),
    merged: merged.sort(byLine),
  };
}
