import { keptLines } from '../../robots/edits/lineDiff.ts';
import { type Check, distinctChecks } from '../../site/checks/check.ts';
import type { PackedSource } from '../../site/sources/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { WORKSPACE_FIELDS } from '../workbench.ts';
import { contentKey, isSameContent } from './follow.ts';

/** `lines` stand where the base's lines `from` up to `to` stood. */
interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly lines: readonly string[];
}

function hunksBetween(base: readonly string[], edited: readonly string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let [from, start] = [0, 0];
  for (const [to, end] of [...keptLines(base, edited), [base.length, edited.length] as const]) {
    if (from < to || start < end) hunks.push({ from, to, lines: edited.slice(start, end) });
    [from, start] = [to + 1, end + 1];
  }
  return hunks;
}

/** Both sides' edits; null when they change the same line, or add different lines in the same place. */
export function mergeText(base: string, mine: string, theirs: string): string | null {
  const lines = base.split('\n');
  const hunks = [mine, theirs]
    .flatMap((text) => hunksBetween(lines, text.split('\n')))
    .sort((a, b) => a.from - b.from || a.to - b.to);
  const parts: (readonly string[])[] = [];
  let last: Hunk | undefined;
  for (const hunk of hunks) {
    if (isSameContent(hunk, last)) continue;
    if (last && (hunk.from < last.to || hunk.to === last.from)) return null;
    parts.push(lines.slice(last?.to ?? 0, hunk.from), hunk.lines);
    last = hunk;
  }
  return [...parts, lines.slice(last?.to ?? 0)].flat().join('\n');
}

function lacking<Item>(list: readonly Item[], other: readonly unknown[]): Item[] {
  const keys = new Set(other.map(contentKey));
  return list.filter((item) => !keys.has(contentKey(item)));
}

function mergeList(
  base: readonly unknown[],
  mine: readonly unknown[],
  theirs: readonly unknown[],
): unknown[] {
  return [...lacking(theirs, lacking(base, mine)), ...lacking(lacking(mine, base), theirs)];
}

/** Taking paths out of a source, or typing more into it, makes a new one. Two such would count its URLs twice. */
function bothReplacedASource(
  base: readonly PackedSource[],
  mine: readonly PackedSource[],
  theirs: readonly PackedSource[],
): boolean {
  const gone = lacking(base, [...mine, ...theirs]).filter(({ summary }) => summary.format !== 'example');
  return (
    gone.length > 0 && lacking(mine, [...base, ...theirs]).length > 0 && lacking(theirs, base).length > 0
  );
}

const COLLISION = Symbol();

function mergeField(field: keyof Workspace, base: Workspace, mine: Workspace, theirs: Workspace): unknown {
  const [old, own, other] = [base[field], mine[field], theirs[field]];
  if (isSameContent(own, old) || isSameContent(own, other)) return other;
  if (isSameContent(other, old)) return own;
  if (field === 'text') return mergeText(base.text, mine.text, theirs.text) ?? COLLISION;
  if (field === 'sources' && bothReplacedASource(base.sources, mine.sources, theirs.sources))
    return COLLISION;
  if (Array.isArray(old) && Array.isArray(own) && Array.isArray(other)) {
    const merged = mergeList(old, own, other);
    return field === 'checks' ? distinctChecks(merged as Check[]) : merged;
  }
  // Of two names or two choices of crawler, the later wins. Anything larger is work that must not be dropped.
  return own instanceof Object && other instanceof Object ? COLLISION : own;
}

/** What two tabs each made of `base`, together; null when their edits collide. */
export function mergeWorkspaces(base: Workspace, mine: Workspace, theirs: Workspace): Workspace | null {
  const fields = WORKSPACE_FIELDS.map((field) => [field, mergeField(field, base, mine, theirs)] as const);
  return fields.some(([, value]) => value === COLLISION)
    ? null
    : { ...theirs, ...Object.fromEntries(fields) };
}
