import { allAgents } from '../../crawlers/agentsOf.ts';
import { ruleSetFor } from '../../crawlers/policy.ts';
import type { Edit } from '../../editing/edit.ts';
import type { Attempt } from '../../editing/refusal.ts';
import { editsBetween } from '../../robots/edits/lineDiff.ts';
import { editedFile, type TextEdit } from '../../robots/edits/textEdit.ts';
import { groupBy } from '../../robots/groupBy.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { blockOrAllow } from './blockOrAllow.ts';
import { ruleTarget } from './choices.ts';

/** Some edits, with exceptions that keep these pages open to just the crawlers that could fetch them before. */
export function keepOpen(
  file: RobotsFile,
  edits: readonly TextEdit[],
  paths: readonly string[],
): Attempt<Edit> {
  const blocked = editedFile(file, edits);
  const everyone = allAgents(file, blocked);
  const losing = (path: string): string =>
    everyone
      .filter((agent) => ruleSetFor(file, agent).allows(path) && !ruleSetFor(blocked, agent).allows(path))
      .join('\n');
  let result = blocked;
  for (const [agents, pages] of groupBy(paths, losing)) {
    if (agents === '') continue;
    const targets = pages.map((path) => ruleTarget('page', path));
    const opened = blockOrAllow(result, { targets, allow: true, agents: agents.split('\n'), inPlace: true });
    // The line in the way is one of a text that the user has not seen.
    if (!opened.ok) return { ok: false, refusal: { ...opened.refusal, line: null } };
    result = editedFile(result, opened.edits);
  }
  return { ok: true, edits: editsBetween(file.text, result.text) };
}
