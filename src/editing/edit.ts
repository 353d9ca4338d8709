import type { TextEdit } from '../robots/edits/textEdit.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { Draft } from './draft.ts';
import { type Change, findBreach, type Intent } from './guard.ts';
import { dropNeedlessAdditions } from './needless.ts';
import { type Attempt, assertReadWhole, attempt, changesMore } from './refusal.ts';

export interface Edit {
  /** None when the file needs no change. */
  readonly edits: TextEdit[];
}

/** Adds to the intent something that could not be known beforehand. The feature must then show it to the user. */
export type Disclose = (change: Change) => void;

/**
 * The way in to the kernel. `steps` change a draft, and the guard then holds the result to the intent: the edit
 * comes back, with whatever `steps` return, only if it does what it says and no more.
 */
export function edit<Details extends object | void>(
  file: RobotsFile,
  intent: Intent,
  steps: (draft: Draft, disclose: Disclose) => Details,
): Attempt<Edit & (Details extends object ? Details : object)> {
  const draft = new Draft(file);
  const changes = [...intent.changes];
  return attempt(() => {
    const details = steps(draft, (change) => changes.push(change));
    draft.commit();
    dropNeedlessAdditions(draft);
    assertKeepsTo(draft, { ...intent, changes });
    return { edits: draft.edits(), ...(details as Details extends object ? Details : object) };
  });
}

/** Refuses a draft that does more or less than its intent says. */
export function assertKeepsTo(draft: Draft, intent: Intent): void {
  const agent = findBreach(draft.original, draft.file, intent);
  if (agent === undefined) return;
  assertReadWhole(draft.original);
  assertReadWhole(draft.file);
  throw changesMore(draft.original, agent, draft.edits()[0]?.from);
}
