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

/** What a line means under a reading: no rule, one, or for Google's index pages two. */
export function rulesOfLine(line: Line, reading: Reading): Rule[] {
  const { value } = line;
  const allow = reading.fieldOf(line) === 'allow';
  const rule = (allows: boolean, pattern: string, implied: Rule['implied']): Rule => ({
    allow: allows,
    pattern: compilePattern(pattern, reading),
    line: line.number,
    implied,
  });
  if (value === '')
    return !allow && reading.emptyDisallowAllowsAll ? [rule(true, '/', 'empty-disallow')] : [];
  if (value.length > reading.maxPatternLength) return [];

  const stated = rule(allow, value, null);
  if (!allow || !reading.indexPageAllowsFolder) return [stated];
  const lastSlash = value.lastIndexOf('/');
  if (!value.startsWith('/index.htm', lastSlash)) return [stated];
  return [stated, rule(true, `${value.slice(0, lastSlash)}/$`, 'index-page')];
}

/** Sorts the winner first: the longest, then `Allow`, then the earliest. */
export function byPrecedence(a: Rule, b: Rule): number {
  return b.pattern.length - a.pattern.length || Number(b.allow) - Number(a.allow) || a.line - b.line;
}

/** The merged rules of some groups in order of precedence, so the first that matches decides. */
export function rankedRules(groups: readonly Group[], reading: Reading): Rule[] {
  const rules: Rule[] = [];
  for (const group of groups) {
    for (const line of group.rules) rules.push(...rulesOfLine(line, reading));
  }
  return rules.sort(byPrecedence);
}
