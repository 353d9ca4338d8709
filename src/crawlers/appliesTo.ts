import { FILE_FIELDS } from '../robots/fields.ts';
import { groupsOf } from '../robots/groups.ts';
import { hasRecord, type Line } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { cutoffOf } from '../robots/size.ts';
import { policyFor } from './policy.ts';

/** Tells whether a line is in a group that a crawler follows; null for a line that belongs to no group. */
export function appliesTo(file: RobotsFile, agent: string): (line: Line) => boolean | null {
  const policy = policyFor(file, agent);
  const followed = new Set(policy.groups);
  const groups = groupsOf(file, policy.reading);
  const lastRead = cutoffOf(file)?.line.number ?? Infinity;
  return (line) => {
    if (!hasRecord(line) || FILE_FIELDS.has(line.field)) return null;
    const group = groups.findLast(({ agents }) => (agents[0] as Line).number <= line.number);
    return group !== undefined && followed.has(group) && line.number <= lastRead;
  };
}
