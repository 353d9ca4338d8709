import { ANY_AGENT, SEARCH_ENGINE_AGENTS } from '../../crawlers/catalogue.ts';
import { editedFile, type TextEdit } from '../../robots/edits/textEdit.ts';
import { encodePattern } from '../../robots/escapes.ts';
import type { CoreField } from '../../robots/fields.ts';
import type { Intent } from '../../robots/intents.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import type { Attempt } from '../verdictEdit/refusal.ts';
import { type VerdictEdit, verdictEdit } from '../verdictEdit/verdictEdit.ts';
import { lacksHead, type Target } from './target.ts';

const SEARCH_AGENTS = [...SEARCH_ENGINE_AGENTS, ANY_AGENT];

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

function ruleValues(file: RobotsFile, ...fields: readonly CoreField[]): string[] {
  return file.lines
    .filter((line) => fields.some((field) => field === line.googleField))
    .map((line) => encodePattern(line.value));
}

/** Lets search engines fetch the targets, and so see their `noindex`. Other crawlers' own groups stay as they are. */
export function unblockTargets(file: RobotsFile, targets: readonly Target[]): Attempt<VerdictEdit> {
  const blocked = new Set(ruleValues(file, 'disallow'));
  // A rule written for one document goes. An exception to it would only name the document a second time.
  const hasOwnRule = (target: Target): boolean =>
    target.kind === 'page' &&
    blocked.has(encodePattern(target.path)) &&
    (lacksHead(target) || /\.html?$/.test(target.path));
  const intents = targets.map(
    (target): Intent => (hasOwnRule(target) ? { kind: 'prefix', subject: target.path } : intentFor(target)),
  );
  return withoutOwnStars(
    verdictEdit(file, { intents, allow: true, agents: SEARCH_AGENTS, inPlace: true }),
    targets,
  );
}

/** The pages and folders that a rule spells out, after some edits, for anyone who reads the file. */
export function revealedTargets(
  file: RobotsFile,
  targets: readonly Target[],
  edits: readonly TextEdit[] = [],
): Target[] {
  const values = ruleValues(editedFile(file, edits), 'allow', 'disallow');
  const named = new Set(values.map((value) => value.replace(/[*$?]$/, '')));
  return targets.filter(({ kind, path }) => {
    if (kind === 'type' || path === '/') return false;
    const encoded = encodePattern(path);
    return kind === 'page'
      ? named.has(encoded)
      : named.has(encoded.slice(0, -1)) || values.some((value) => value.startsWith(encoded));
  });
}
