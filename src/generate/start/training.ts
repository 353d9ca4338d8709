import { tokensOf } from '../../crawlers/aiPurposes.ts';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { aiPolicyEdit } from '../aiPolicy/aiPolicyEdit.ts';
import { WHOLE_SITE } from '../aiPolicy/folders.ts';
import { readAiPolicy } from '../aiPolicy/readAiPolicy.ts';
import { forPurpose } from '../aiPolicy/subjects.ts';

/** The edits that keep AI training crawlers out of the whole site. Null when the AI policy refuses to make them. */
export function refuseTraining(file: RobotsFile): readonly TextEdit[] | null {
  const attempt = aiPolicyEdit(file, { blocks: forPurpose('ai-training', WHOLE_SITE) });
  return attempt.ok ? attempt.edits : null;
}

/** Whether a file keeps any training crawler from pages that others may read. */
export function blocksTrainers(file: RobotsFile): boolean {
  const policy = readAiPolicy(file);
  return tokensOf('ai-training').some(
    (token) => policy[token]?.byPolicy.length || policy[token]?.byUser.length,
  );
}
