import type { Attempt } from '../../editing/refusal.ts';
import { editedFile, type TextEdit } from '../../robots/edits/textEdit.ts';
import { encodePattern } from '../../robots/escapes.ts';
import type { CoreField } from '../../robots/fields.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { isNearLimit } from '../../robots/size.ts';
import { underPolicy } from '../aiPolicy/underPolicy.ts';
import { type BlockOrAllowEdit, blockOrAllow, type RuleTarget } from '../blockOrAllow/blockOrAllow.ts';
import { ruleTarget } from '../blockOrAllow/choices.ts';
import { dropDocumentRules, SEARCH_AGENTS } from './documentRules.ts';
import { lacksHead, type RemovalTarget } from './target.ts';

function ruleTargetOf(target: Exclude<RemovalTarget, { kind: 'identifier' }>): RuleTarget {
  if (target.kind !== 'type') return ruleTarget(target.kind, target.path);
  return { path: target.path, patterns: [`${target.path}*.${target.extension}$`] };
}

function ruleValues(file: RobotsFile, ...fields: readonly CoreField[]): string[] {
  return file.lines
    .filter((line) => fields.some((field) => field === line.googleField))
    .map((line) => encodePattern(line.value));
}

/**
 * Lets search engines fetch the targets, and so see their `noindex`. Other crawlers' own groups stay as they are.
 * An identifier's addresses are not known, and a full file has no room for an `Allow`. So there the documents' own rules
 * go first, and what still blocks a page is left to a second edit.
 */
export function unblockTargets(
  file: RobotsFile,
  targets: readonly RemovalTarget[],
): Attempt<BlockOrAllowEdit> {
  const addresses = targets.filter((target) => target.kind !== 'identifier');
  if (addresses.length < targets.length || isNearLimit(file)) {
    const dropped = underPolicy(file, (owners) => dropDocumentRules(owners, targets));
    if (!dropped.ok || dropped.edits.length > 0 || addresses.length === 0) return dropped;
  }
  const blocked = new Set(ruleValues(file, 'disallow'));
  // A rule written for one document goes. An exception to it would only name the document a second time.
  const hasOwnRule = (target: RemovalTarget): boolean =>
    target.kind === 'page' &&
    blocked.has(encodePattern(target.path)) &&
    (lacksHead(target) || /\.html?$/.test(target.path));
  return blockOrAllow(file, {
    targets: addresses.map((target) =>
      hasOwnRule(target) ? ruleTarget('prefix', target.path) : ruleTargetOf(target),
    ),
    allow: true,
    agents: SEARCH_AGENTS,
    inPlace: true,
  });
}

/** The pages and folders that a rule spells out, after some edits, for anyone who reads the file. */
export function revealedTargets(
  file: RobotsFile,
  targets: readonly RemovalTarget[],
  edits: readonly TextEdit[] = [],
): RemovalTarget[] {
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
