import type { Rule } from '../rules.ts';

/** The higher rank wins. Rules of equal rank give the same verdict; having no rule ranks lowest. */
export function rankOf(rule: Rule | null): number {
  return rule ? rule.pattern.length * 2 + Number(rule.allow) : -1;
}
