import { type Group, groupsOf } from '../robots/groups.ts';
import { commentOf, hasRecord, type Line, parseLine, recordOf } from '../robots/line.ts';
import { perFile, type RobotsFile } from '../robots/parse.ts';

// The comments by which the AI policy tells its own lines from the owner's, and so can take back just those.
// They are the same in every language. Whatever copies, moves or removes lines keeps them true.

/** Starts the comment above a group that the policy added. */
export const HEADING_START = '# AI policy: ';
const MARK = '# AI policy';
const COPY_MARK = '# AI policy (copy)';
const PAUSED_START = '# Paused by the AI policy: ';

export const hasPolicy: (file: RobotsFile) => boolean = perFile(
  ({ text }) => text.includes(MARK) || text.includes(PAUSED_START),
);

export const isHeading = (line: Line | undefined): line is Line =>
  line?.text.startsWith(HEADING_START) ?? false;

/** A record that the policy wrote: `Disallow: /news/ # AI policy`. */
export const marked = (record: string): string => `${record} ${MARK}`;

export const isMarked = (line: Line): boolean => hasRecord(line) && commentOf(line).trim() === MARK;

/** An owner's record, repeated in the policy's group for crawlers that no longer read the original. */
export const copied = (line: Line): string => `${recordOf(line)} ${COPY_MARK}`;

export const isCopy = (line: Line): boolean => hasRecord(line) && commentOf(line).trim() === COPY_MARK;

/** An owner's line, as a comment, for as long as it would stand in the policy's way. */
export const paused = (line: Line): string => PAUSED_START + line.text.replace(/^\ufeff/, '');

export const isPaused = (line: Line): boolean => line.text.startsWith(PAUSED_START);

/** What a paused line was; any other line is itself. */
export function unpaused(line: Line): Line {
  return isPaused(line) ? parseLine(line.text.slice(PAUSED_START.length)) : line;
}

/** A crawler that the policy took out of a group which it shares with others. */
export const isPausedAgent = (line: Line): boolean =>
  isPaused(line) && unpaused(line).googleField === 'user-agent';

/** A line as it is copied to another group: the owner's comment stays behind, and the policy's comes along. */
export function copyOf(line: Line): string {
  return isPaused(line) || isMarked(line) || isCopy(line) ? line.text.trimStart() : recordOf(line);
}

/** Whether the policy blocks a group's crawlers, in a group that it added or in the owner's. */
export function isPolicys(file: RobotsFile, { agents, tokens, rules }: Group): boolean {
  const isHeaded = isHeading(file.lines[(agents[0] as Line).number - 2]);
  return hasPolicy(file) && !tokens.has('*') && (isHeaded || rules.some(isMarked));
}

/**
 * The numbers of the rules that speak to a crawler which the policy blocks. One that is needless or overruled now
 * may be needed again once the policy is switched off.
 */
export const rulesUnderPolicy: (file: RobotsFile) => ReadonlySet<number> = perFile((file) => {
  const groups = hasPolicy(file) ? groupsOf(file, 'google') : [];
  const blocked = new Set(
    groups.filter((group) => isPolicys(file, group)).flatMap(({ tokens }) => [...tokens]),
  );
  const isBlocked = ({ tokens }: Group): boolean => [...tokens].some((token) => blocked.has(token));
  return new Set(groups.filter(isBlocked).flatMap(({ rules }) => rules.map(({ number }) => number)));
});
