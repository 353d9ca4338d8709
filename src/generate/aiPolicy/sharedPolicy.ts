import { AI_PURPOSES, type AiPurpose } from '../../crawlers/aiPurposes.ts';
import type { Edit } from '../../editing/edit.ts';
import type { Attempt } from '../../editing/refusal.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { aiPolicyEdit } from './aiPolicyEdit.ts';
import {
  changesOf,
  stillRefusedByUser,
  untouched,
  withFolders,
  withPurpose,
  withSignals,
} from './choices.ts';
import { WHOLE_SITE } from './folders.ts';
import { readAiPolicy } from './readAiPolicy.ts';

/** One AI policy for files that each say something else. A purpose that is not named stays as each has it. */
export interface SharedPolicy {
  readonly purposes: Readonly<Partial<Record<AiPurpose, 'allowed' | 'blocked' | undefined>>>;
  readonly addsSignals: boolean;
  readonly removesOwn: boolean;
}

/** `hasOwnBlocks` says that the owner's own rules refuse some of what the policy allows. */
export function sharedPolicyEdit(
  file: RobotsFile,
  policy: SharedPolicy,
): Attempt<Edit & { hasOwnBlocks: boolean }> {
  let choices = untouched(readAiPolicy(file));
  for (const purpose of AI_PURPOSES) {
    const wanted = policy.purposes[purpose];
    if (wanted)
      choices = withFolders(withPurpose(choices, purpose, wanted === 'blocked'), purpose, WHOLE_SITE);
  }
  if (policy.addsSignals) choices = withSignals(choices, true);
  const result = aiPolicyEdit(file, changesOf({ ...choices, removesOwn: policy.removesOwn }));
  return result.ok ? { ...result, hasOwnBlocks: stillRefusedByUser(choices).length > 0 } : result;
}
