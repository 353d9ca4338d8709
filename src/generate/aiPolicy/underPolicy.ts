import type { Edit } from '../../editing/edit.ts';
import { meantBy } from '../../editing/headings.ts';
import { hasPolicy } from '../../editing/marks.ts';
import type { Attempt } from '../../editing/refusal.ts';
import { unmetAgents } from '../../editing/setVerdict.ts';
import { UrlSet } from '../../editing/urlSet.ts';
import { editsBetween } from '../../robots/edits/lineDiff.ts';
import { applyEdits, editedFile, type TextEdit } from '../../robots/edits/textEdit.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { cutoffOf } from '../../robots/size.ts';
import { type Block, type Layer, liftPolicy } from './readLayer.ts';
import { layPolicy } from './writeLayer.ts';

// The law that these keep: any edit, and then switching the policy off, means the same as switching it off and then
// that edit.

/** The edits that turn a text into this owner's file with this layer over it. */
export function editsTo(file: RobotsFile, owners: RobotsFile, layer: Layer): Attempt<Edit> {
  const laid = layPolicy(owners, layer);
  if (laid.ok) return { ok: true, edits: editsBetween(file.text, applyEdits(owners.text, laid.edits)) };
  return { ok: false, refusal: { ...laid.refusal, line: lineLike(file, owners, laid.refusal.line) } };
}

/** The number of a line that reads as one of another file does. */
function lineLike(file: RobotsFile, other: RobotsFile, number: number | null): number | null {
  return file.lines.find(({ text }) => text === other.lines[(number ?? 0) - 1]?.text)?.number ?? null;
}

/** The policy writes nothing for a crawler that the owner blocks already. It takes over where an edit ends that. */
function withReopened(layer: Layer, before: RobotsFile, after: RobotsFile): Layer {
  const blocks = new Map<string, Block>(layer.blocks);
  const headings = new Map(
    [...layer.blocks.values()].reverse().map(({ heading, folders }) => [heading, folders]),
  );
  for (const [heading, folders] of headings) {
    const agents = meantBy(heading ?? '').filter((agent) => !blocks.has(agent));
    const goal = { agents, urls: new UrlSet(folders), allow: false };
    const wereOpen = unmetAgents(before, goal);
    for (const agent of unmetAgents(after, goal))
      if (!wereOpen.includes(agent)) blocks.set(agent, { folders, heading, ownLines: [], exceptions: [] });
  }
  return { ...layer, blocks };
}

/** Past the size limit the policy cannot be laid again, so there an edit takes the text as it is. */
const isLayered = (file: RobotsFile): boolean => hasPolicy(file) && !cutoffOf(file);

/**
 * Makes an edit to the owner's file, and lays the AI policy over the result. `lineInText` is for an edit that
 * reports line numbers.
 */
export function underPolicy<Result extends Edit>(
  file: RobotsFile,
  make: (owners: RobotsFile, lineInText: (number: number) => number) => Attempt<Result>,
): Attempt<Result> {
  if (!isLayered(file)) return make(file, (number) => number);
  const { owners, layer, lineInText } = liftPolicy(file);
  const result = make(owners, lineInText);
  if (!result.ok) {
    const { line } = result.refusal;
    return { ok: false, refusal: { ...result.refusal, line: line && lineInText(line) } };
  }
  if (result.edits.length === 0) return result;
  const edited = editedFile(owners, result.edits);
  const laid = editsTo(file, edited, withReopened(layer, owners, edited));
  return laid.ok ? { ...result, edits: laid.edits } : laid;
}

/** Some edits that were made to the text itself, as a fix's and the form's are, with the policy brought up to date. */
export function withPolicyInStep(file: RobotsFile, edits: TextEdit[]): TextEdit[] {
  const edited = hasPolicy(file) ? editedFile(file, edits) : file;
  if (!isLayered(edited)) return edits;
  const { owners, layer } = liftPolicy(edited);
  const laid = editsTo(file, owners, layer);
  return laid.ok ? laid.edits : edits;
}
