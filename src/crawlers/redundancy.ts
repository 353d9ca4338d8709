import { StandIns } from '../robots/compare/standIn.ts';
import { firstWhere } from '../robots/firstWhere.ts';
import { type Group, groupsByToken, groupsOf } from '../robots/groups.ts';
import { isRule, type Line } from '../robots/line.ts';
import { lineAt, perFile, type RobotsFile } from '../robots/parse.ts';
import { matchesAll } from '../robots/pattern.ts';
import { READINGS, type Reading } from '../robots/readings.ts';
import { type Rule, rulesOfGroups, rulesOfLine } from '../robots/rules.ts';
import { cutoffOf } from '../robots/size.ts';

/** A rule that can go without changing any verdict, for any crawler under any reading. */
export interface Redundancy {
  readonly line: number;
  /** The line that makes it needless; null for `no-effect`. */
  readonly by: number | null;
  /** `overridden` always loses to an opposite rule. `no-effect` allows what nothing blocks. */
  readonly reason: 'duplicate' | 'covered' | 'overridden' | 'no-effect';
}

/** The merged groups that some crawler follows. */
interface Audience {
  readonly groups: readonly Group[];
  readonly size: number;
  standIns?: StandIns;
}

function audiencesByGroup(file: RobotsFile, { id }: Reading): Map<Group, Audience[]> {
  const keyOf = (groups: readonly Group[]): string => groups.map((group) => group.agents[0]?.number).join();
  const distinct = new Map([...groupsByToken(file, id).values()].map((groups) => [keyOf(groups), groups]));
  const audiences = new Map(groupsOf(file, id).map((group): [Group, Audience[]] => [group, []]));
  for (const groups of distinct.values()) {
    const audience = { groups, size: groups.reduce((size, group) => size + group.rules.length, 0) };
    for (const group of groups) audiences.get(group)?.push(audience);
  }
  return audiences;
}

/** Readings mostly compile the same rules, and then one after another can use the same index. */
function sharingStandIns(): (rules: readonly Rule[]) => StandIns {
  let last: { rules: readonly Rule[]; standIns: StandIns } | undefined;
  return (rules) => {
    if (last?.rules.length !== rules.length || last.rules.some((rule, at) => rule !== rules[at]))
      last = { rules, standIns: new StandIns(rules) };
    return last.standIns;
  };
}

/** A file under one reading, as its needless rules are struck out. */
class ReadFile {
  readonly #reading: Reading;
  readonly #audiences: Map<Group, Audience[]>;
  readonly #groups: readonly Group[];
  /** How many rules each group still has. */
  readonly #rulesLeft: Map<Group, number>;
  readonly #standInsOf: (rules: readonly Rule[]) => StandIns;
  /** How many more rules may be indexed. A large group can be merged in thousands of ways. */
  #room: number;

  constructor(file: RobotsFile, reading: Reading, standInsOf: (rules: readonly Rule[]) => StandIns) {
    this.#standInsOf = standInsOf;
    this.#reading = reading;
    this.#audiences = audiencesByGroup(file, reading);
    this.#room = 20_000 + file.lines.length * 4;
    this.#groups = groupsOf(file, reading.id);
    this.#rulesLeft = new Map(this.#groups.map((group) => [group, group.rules.length]));
  }

  /** What stands in for a line, for each crawler that follows it; null when the line is needed. */
  standInsFor(number: number, removed: ReadonlySet<number>): (Rule | 'default')[] | null {
    const place = this.#placeOf(number);
    if (!place) return [];
    // Without its last rule, a group would merge with the next.
    if (this.#rulesLeft.get(place.group) === 1) return null;
    const found: (Rule | 'default')[] = [];
    for (const rule of rulesOfLine(place.line, this.#reading)) {
      for (const audience of this.#audiences.get(place.group) ?? []) {
        const standIn = this.#indexed(audience)?.find(rule, removed) ?? 'needed';
        if (standIn === 'needed') return null;
        found.push(standIn);
      }
    }
    return found;
  }

  strikeOut(number: number): void {
    const place = this.#placeOf(number);
    if (place) this.#rulesLeft.set(place.group, this.#rulesLeft.get(place.group)! - 1);
  }

  /** The rule on a line as this reading has it, and its group. */
  #placeOf(number: number): { line: Line; group: Group } | undefined {
    const group = this.#groups[firstWhere(this.#groups, ({ agents }) => agents[0]!.number > number) - 1];
    const line = group?.rules[firstWhere(group.rules, (rule) => rule.number >= number)];
    return group && line?.number === number ? { line, group } : undefined;
  }

  #indexed(audience: Audience): StandIns | undefined {
    if (audience.standIns || audience.size > this.#room) return audience.standIns;
    this.#room -= audience.size;
    audience.standIns = this.#standInsOf(rulesOfGroups(audience.groups, this.#reading));
    return audience.standIns;
  }
}

/** Wide rules first, so that those they cover name a line that stays. Of equals, the first and plainest stays. */
function inOrderOfTrial(file: RobotsFile): Line[] {
  return file.lines
    .filter(isRule)
    .map((line) => ({ line, literals: line.value.replaceAll('*', '').length }))
    .sort(
      (a, b) =>
        a.literals - b.literals || b.line.value.length - a.line.value.length || b.line.number - a.line.number,
    )
    .map(({ line }) => line);
}

function standInsEverywhere(
  readFiles: readonly ReadFile[],
  line: Line,
  removed: ReadonlySet<number>,
): Rule[] | null {
  const found: (Rule | 'default')[] = [];
  for (const readFile of readFiles) {
    const standIns = readFile.standInsFor(line.number, removed);
    if (!standIns) return null;
    found.push(...standIns);
  }
  const rules = found.filter((standIn) => standIn !== 'default');
  // A rule outside any group is a mistake to correct, and `Allow: /` states an intention.
  const isWorthKeeping = found.length === 0 || (rules.length === 0 && matchesAll(line.value));
  return isWorthKeeping ? null : rules;
}

function reasonFor(line: Line, by: Line | null): Redundancy['reason'] {
  if (!by) return 'no-effect';
  if (line.value === '' || by.value === '') return 'covered';
  if (by.googleField !== line.googleField) return 'overridden';
  return by.value === line.value ? 'duplicate' : 'covered';
}

/**
 * Needless rules, in line order. Any of them can go, singly or together: what stands in for one is never
 * listed itself. Some needless rules may be missed, for the sake of speed.
 */
export const redundantRules: (file: RobotsFile) => readonly Redundancy[] = perFile((file) => {
  // Any cut in an oversized file brings unread rules within reach.
  if (cutoffOf(file)) return [];
  const standInsOf = sharingStandIns();
  const readFiles = Object.values(READINGS).map((reading) => new ReadFile(file, reading, standInsOf));
  const removed = new Set<number>();
  const kept = new Set<number>();
  const found: Redundancy[] = [];
  for (const line of inOrderOfTrial(file)) {
    const standIns = kept.has(line.number) ? null : standInsEverywhere(readFiles, line, removed);
    if (!standIns) continue;
    removed.add(line.number);
    for (const standIn of standIns) kept.add(standIn.line);
    for (const readFile of readFiles) readFile.strikeOut(line.number);
    const by = standIns[0] ? lineAt(file, standIns[0].line) : null;
    found.push({ line: line.number, by: by?.number ?? null, reason: reasonFor(line, by) });
  }
  return found.sort((a, b) => a.line - b.line);
});
