import { closerFor } from '../edits/closer.ts';
import type { TextEdit } from '../edits/textEdit.ts';
import { agentsIn } from '../groups.ts';
import type { RobotsFile } from '../parse.ts';
import { type Block } from './blocks.ts';

/** What an action of the form does. */
export interface FormEdit {
  readonly edits: readonly TextEdit[];
  /** The line of the edited text that the user goes on with; null when what they were on is gone. */
  readonly line: number | null;
  /** The `User-agent` values whose rules it is meant to change. */
  readonly concerns: readonly string[];
}

/** The line that a block needs before another may follow it: none if it has a rule that every crawler reads. */
export function closingLines(file: RobotsFile, block: Block): string[] {
  return block.rules.some(({ field }) => field !== null) ? [] : [closerFor(file, agentsIn(block))];
}
