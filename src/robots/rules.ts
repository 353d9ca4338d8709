import { oncePer } from './cached.ts';
import type { Group } from './groups.ts';
import type { Line } from './line.ts';
import { compilePattern, type Pattern } from './pattern.ts';
import type { Reading } from './readings.ts';

export interface Rule {
  readonly allow: boolean;
  readonly pattern: Pattern;
  /** The number of the line that states it. */
  readonly line: number;
  /** Set when the line does not say this, but the reading takes it so. */
  readonly implied: 'index-page' | 'empty-disallow' | null;
}

/** An edit keeps most lines, and so compiles only the rules that it brings. */
const rulesOfReading = oncePer((_reading: Reading) => new WeakMap<Line, Rule>());
const commonRules = new WeakMap<Line, Rule>();

/** Readings compile a value differently only for its escapes and the length of its wildcards. */
function isCompiledAlike(value: string, { wildcardsAddLength }: Reading): boolean {
  return !(wildcardsAddLength ? /[^!-$&-~]/ : /[^!-#&-)+-~]/).test(value);
}

function statedRule(line: Line, allow: boolean, reading: Reading): Rule {
  const known = isCompiledAlike(line.value, reading) ? commonRules : rulesOfReading(reading);
  let rule = known.get(line);
  if (!rule) {
    rule = { allow, pattern: compilePattern(line.value, reading), line: line.number, implied: null };
    known.set(line, rule);
  }
  return rule;
}

function addRulesOfLine(rules: Rule[], line: Line, reading: Reading): void {
  const { value, number } = line;
  const allow = reading.fieldOf(line) === 'allow';
  if (value === '' && !allow && reading.emptyDisallowAllowsAll)
    rules.push({
      allow: true,
      pattern: compilePattern('/', reading),
      line: number,
      implied: 'empty-disallow',
    });
  if (value === '' || value.length > reading.maxPatternLength) return;

  rules.push(statedRule(line, allow, reading));
  if (!allow || !reading.indexPageAllowsFolder) return;
  const lastSlash = value.lastIndexOf('/');
  if (!value.startsWith('/index.htm', lastSlash)) return;
  const folder = compilePattern(`${value.slice(0, lastSlash)}/$`, reading);
  rules.push({ allow, pattern: folder, line: number, implied: 'index-page' });
}

/** What a line means under a reading: no rule, one, or for Google's index pages two. */
export function rulesOfLine(line: Line, reading: Reading): Rule[] {
  const rules: Rule[] = [];
  addRulesOfLine(rules, line, reading);
  return rules;
}

/** Sorts the winner first: the longest, then `Allow`, then the earliest. */
export function byPrecedence(a: Rule, b: Rule): number {
  return b.pattern.length - a.pattern.length || Number(b.allow) - Number(a.allow) || a.line - b.line;
}

/** A counting sort, as every edit sorts all the rules and they have few lengths. Equals stay in their order. */
export function inPrecedence(rules: readonly Rule[]): Rule[] {
  const weightOf = ({ pattern, allow }: Rule): number => pattern.length * 2 + Number(allow);
  const places = new Map<number, number>();
  for (const rule of rules) places.set(weightOf(rule), (places.get(weightOf(rule)) ?? 0) + 1);
  let next = 0;
  for (const [weight, count] of [...places].sort(([a], [b]) => b - a)) {
    places.set(weight, next);
    next += count;
  }
  const sorted = rules.slice();
  for (const rule of rules) {
    const place = places.get(weightOf(rule))!;
    places.set(weightOf(rule), place + 1);
    sorted[place] = rule;
  }
  return sorted;
}

/** The rules of some groups, in the order of their lines. */
export function rulesOfGroups(groups: readonly Group[], reading: Reading): Rule[] {
  const rules: Rule[] = [];
  for (const group of groups) for (const line of group.rules) addRulesOfLine(rules, line, reading);
  return rules;
}

/** The merged rules of some groups, given in the file's order, ranked so that the first that matches decides. */
export function rankedRules(groups: readonly Group[], reading: Reading): Rule[] {
  return inPrecedence(rulesOfGroups(groups, reading));
}
