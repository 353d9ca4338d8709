import { ANY_AGENT, CRAWLERS } from '../../crawlers/catalogue.ts';
import { editedFile, type TextEdit } from '../../robots/edits/textEdit.ts';
import { encodePattern } from '../../robots/escapes.ts';
import type { Intent } from '../../robots/intents.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import type { Attempt } from '../verdictEdit/refusal.ts';
import { type VerdictEdit, verdictEdit } from '../verdictEdit/verdictEdit.ts';
import type { Target } from './target.ts';

const SEARCH_AGENTS = [
  ...CRAWLERS.filter(({ purpose, retired }) => purpose === 'search' && !retired).map(({ token }) => token),
  ANY_AGENT,
];

function intentFor(target: Target): Intent {
  return target.kind === 'type'
    ? { kind: 'page', subject: `${target.path}*.${target.extension}` }
    : { kind: target.kind, subject: target.path };
}

function withoutOwnStars(attempt: Attempt<VerdictEdit>, targets: readonly Target[]): Attempt<VerdictEdit> {
  // The `*` of a file type is meant; only one in a path takes more than was asked.
  if (!attempt.ok || targets.some(({ path }) => path.includes('*'))) return attempt;
  return { ...attempt, spills: attempt.spills.filter(({ cause }) => cause !== 'star') };
}

/** Blocks the targets for every crawler. */
export function blockTargets(file: RobotsFile, targets: readonly Target[]): Attempt<VerdictEdit> {
  return withoutOwnStars(
    verdictEdit(file, { intents: targets.map(intentFor), allow: false, agents: 'all' }),
    targets,
  );
}

/** Lets search engines fetch the targets, and so see their `noindex`. Other crawlers' own groups stay as they are. */
export function unblockTargets(file: RobotsFile, targets: readonly Target[]): Attempt<VerdictEdit> {
  const request = { intents: targets.map(intentFor), allow: true, agents: SEARCH_AGENTS, inPlace: true };
  return withoutOwnStars(verdictEdit(file, request), targets);
}

/** The pages and folders that a rule spells out, after some edits, for anyone who reads the file. */
export function revealedTargets(
  file: RobotsFile,
  targets: readonly Target[],
  edits: readonly TextEdit[] = [],
): Target[] {
  const patterns = editedFile(file, edits)
    .lines.filter(({ googleField }) => googleField === 'allow' || googleField === 'disallow')
    .map(({ value }) => encodePattern(value))
    .join('\n');
  return targets.filter(
    ({ kind, path }) => kind !== 'type' && path !== '/' && patterns.includes(encodePattern(path)),
  );
}
