import type { GroupLayout } from '../../editing/layout.ts';
import { insertAfter, insertAtEnd } from '../../robots/edits/textEdit.ts';
import { safeValue } from '../../robots/edits/values.ts';
import { agentsIn } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { siteName } from '../../robots/typed/address.ts';
import { isOneEntry } from '../../robots/typed/entries.ts';
import { readTargets, type TypedTarget, type TypedTargets } from '../../robots/typed/targets.ts';
import { originOf } from '../../robots/url.ts';
import { changesFor, type FormEdit } from './formEdit.ts';
import { fieldName, setAllow } from './ruleEdits.ts';
import { setValue } from './valueEdits.ts';

/** A rule's row in the form. `rule` is null for a new one, which is not in the file yet. */
export interface RuleSlot {
  readonly file: RobotsFile;
  readonly group: GroupLayout;
  readonly rule: Line | null;
  readonly allow: boolean;
}

/** The `/` that a field held before a whole URL was pasted after it. */
const SLASH_BEFORE_URL = /^\/\s*(?=https?:\/\/)/i;

/** Whether text can go into the file key by key. Anything else, such as a list or a URL, is read once it is whole. */
export function isPlainPath(typed: string): boolean {
  const text = typed.trim();
  return (
    text === '' || (/^[/*][^#]*$/.test(text) && !SLASH_BEFORE_URL.test(text) && isOneEntry(text, 'paths'))
  );
}

export interface PathReading extends TypedTargets {
  /** The host that was typed, when nothing shows that the file is for it. The user must say so. */
  readonly unknownHost: string | null;
}

export function readPathField(typed: string, origins: readonly string[], file?: RobotsFile): PathReading {
  const read = readTargets(typed.replace(SLASH_BEFORE_URL, ''), { as: 'rule', origins });
  const origin = origins.length === 0 ? read.targets.find((target) => target.origin)?.origin : null;
  const host = origin ? siteName(origin) : null;
  const isOnHost = (line: Line): boolean =>
    line.googleField === 'sitemap' && siteName(originOf(line.value) ?? '') === host;
  return { ...read, unknownHost: host && !file?.lines.some(isOnHost) ? host : null };
}

/** Gives a row a value that is safe already. */
export function writePath({ file, group, rule, allow }: RuleSlot, value: string): FormEdit {
  const after = group.rulesEnd;
  return {
    edits: rule ? setValue(file, rule, value) : [insertAfter(file, after, [`${fieldName(allow)}: ${value}`])],
    line: rule?.number ?? after.number + 1,
    intent: changesFor(agentsIn(group)),
  };
}

/** The first target takes the row's place, and the others follow it. A pasted `Allow:` or `Disallow:` holds. */
export function writeTargets(
  { file, group, rule, allow }: RuleSlot,
  targets: readonly TypedTarget[],
): FormEdit {
  const rules = targets.flatMap((target) =>
    target.patterns.map((pattern, index) => ({
      allows: target.allow ?? allow,
      pattern,
      comment: index === 0 && target.comment !== '' ? ` # ${safeValue(target.comment)}` : '',
    })),
  );
  const own = rule && rules.shift();
  const ownEdits = own
    ? [
        ...(own.allows === allow ? [] : setAllow(file, group, rule, own.allows).edits),
        ...setValue(file, rule, own.pattern),
        insertAtEnd(file, rule, own.comment),
      ]
    : [];
  const after = rule ?? group.rulesEnd;
  const records = rules.map(({ allows, pattern, comment }) => `${fieldName(allows)}: ${pattern}${comment}`);
  return {
    edits: [...ownEdits, insertAfter(file, after, records)],
    line: after.number + records.length,
    intent: changesFor(agentsIn(group)),
  };
}
