import { bySeverity, type Problem } from './problem.ts';

export type Repeats = readonly [Problem, ...Problem[]];

export function groupBy<Key>(
  problems: readonly Problem[],
  keyOf: (problem: Problem) => Key,
): Map<Key, Repeats> {
  const groups = new Map<Key, [Problem, ...Problem[]]>();
  for (const problem of problems) {
    const group = groups.get(keyOf(problem));
    if (group) group.push(problem);
    else groups.set(keyOf(problem), [problem]);
  }
  return groups;
}

/** Problems of one kind share their title. */
export function kindOf({ id, severity }: Problem): string {
  return `${id} ${severity}`;
}

/** The problems of each kind, the gravest kinds first and otherwise in the order given. */
export function groupRepeats(problems: readonly Problem[]): Repeats[] {
  return [...groupBy(problems, kindOf).values()].sort(([a], [b]) => bySeverity(a, b));
}
