import { cached } from '../robots/cached.ts';
import type { Group } from '../robots/groups.ts';
import type { RobotsFile } from '../robots/parse.ts';
import type { ReadingId } from '../robots/readings.ts';
import { type Policy, policyFor } from './policy.ts';

/** What an edit does to the rules that one crawler follows, found without compiling them. */
export interface PolicyChange {
  /** Equal for crawlers whose groups have the same rules, before and after. */
  readonly key: string;
  readonly isUnchanged: boolean;
  /** How many rules there are to compile, in both versions. */
  readonly rules: number;
}

/** Few groups can have more rules than this, so those are compared with each other and not spelt out. */
const LARGE_GROUP = 2000;

const haveSameRules = ({ rules }: Group, other: Group): boolean =>
  rules.length === other.rules.length && rules.every(({ text }, at) => text === other.rules[at]!.text);

/** Reads each group once, however many thousands of crawlers share it. */
export function policyChanges(
  before: RobotsFile,
  after: RobotsFile,
  reading?: ReadingId,
): (agent: string) => PolicyChange {
  const numbersByText = new Map<string, number>();
  const numbers = new Map<Group, number>();
  const large: Group[] = [];
  function textOf(group: Group): string {
    if (group.rules.length <= LARGE_GROUP) return group.rules.map(({ text }) => text).join('\n');
    const known = large.findIndex((other) => haveSameRules(group, other));
    return String(known >= 0 ? known : large.push(group) - 1);
  }
  const numberOf = (group: Group): number =>
    cached(numbers, group, () => cached(numbersByText, textOf(group), () => numbersByText.size));
  const spell = (policy: Policy): string => `${policy.reading} ${policy.groups.map(numberOf).join()}`;
  return (agent) => {
    const [was, is] = [policyFor(before, agent, reading), policyFor(after, agent, reading)];
    return {
      key: `${spell(was)} to ${spell(is)}`,
      isUnchanged: spell(was) === spell(is),
      rules: [...was.groups, ...is.groups].reduce((rules, group) => rules + group.rules.length, 0),
    };
  };
}
