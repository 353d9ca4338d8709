import { FILE_FIELDS } from '../robots/fields.ts';
import { firstWhere } from '../robots/firstWhere.ts';
import { type Group, groupsOf } from '../robots/groups.ts';
import { hasRecord, type Line } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { cutoffOf } from '../robots/size.ts';
import { policyFor } from './policy.ts';

/** Tells whether a line is in a group that one of some crawlers follows; null for a line that belongs to no group. */
export function appliesTo(file: RobotsFile, agents: readonly string[]): (line: Line) => boolean | null {
  const policies = agents.map((agent) => policyFor(file, agent));
  const followed = new Set(policies.flatMap(({ groups }) => groups));
  const readings = [...new Set(policies.map(({ reading }) => reading))];
  const lastRead = cutoffOf(file)?.line.number ?? Infinity;
  return (line) => {
    if (!hasRecord(line) || FILE_FIELDS.has(line.field)) return null;
    const isFollowed = (groups: readonly Group[]): boolean =>
      followed.has(groups[firstWhere(groups, (group) => group.agents[0]!.number > line.number) - 1]!);
    return line.number <= lastRead && readings.some((reading) => isFollowed(groupsOf(file, reading)));
  };
}
