import { namedAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT, DEFAULT_AGENT } from '../../crawlers/catalogue.ts';
import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import type { Rule } from '../../robots/rules.ts';
import { cutoffOf } from '../../robots/size.ts';
import { requestPath } from '../../robots/url.ts';
import { ruleLine } from './template.ts';

/** Something in the file that keeps a merged template from deciding a URL. */
export type Obstacle =
  /** These crawlers follow a group of their own, and never read the template's rules. */
  | { readonly kind: 'own-group'; readonly agents: readonly string[] }
  /** A rule that was already there outranks the template's. `allowed` is the verdict that it gives. */
  | {
      readonly kind: 'rule';
      readonly record: string;
      readonly agent: string;
      readonly allowed: boolean;
    }
  | { readonly kind: 'too-large' };

/** One agent for each reading, so that a rule which only some crawlers take as an obstacle is found too. */
const READERS = [ANY_AGENT, DEFAULT_AGENT, 'YandexBot'];

const samplePath = ({ pattern }: Rule): string => requestPath(pattern.pieces.join('x'));

const isSame = (a: Rule, b: Rule): boolean =>
  a.allow === b.allow &&
  a.pattern.anchored === b.pattern.anchored &&
  a.pattern.pieces.join('*') === b.pattern.pieces.join('*');

/** Found by trying a URL for each rule, so a rule that wins only where two wildcards overlap can go unlisted. */
export function obstaclesIn(merged: RobotsFile, template: RobotsFile): Obstacle[] {
  const byRecord = new Map<string, Obstacle>();
  const unreached = new Set<string>();

  for (const agent of new Set([...READERS, ...namedAgents(merged)])) {
    const [wanted, actual] = [ruleSetFor(template, agent), ruleSetFor(merged, agent)];
    const { token } = policyFor(merged, agent);
    const wantedToken = policyFor(template, agent).token;
    if (token === null || wantedToken === null) continue;

    if (
      token !== wantedToken &&
      !wanted.rules.every((rule) => actual.rules.some((own) => isSame(own, rule)))
    ) {
      // A stricter group of its own is no obstacle, unless the template is there to let this crawler in.
      const differs = wanted.rules
        .filter((rule) => !rule.allow || wantedToken !== ANY_AGENT)
        .map(samplePath)
        .some((sample) => wanted.allows(sample) !== actual.allows(sample));
      if (differs) unreached.add(token);
      continue;
    }

    for (const path of [...wanted.rules, ...actual.rules].map(samplePath)) {
      const loser = wanted.decide(path);
      const winner = loser && actual.decide(path);
      if (!winner || winner.allow === loser.allow) continue;
      const line = lineAt(merged, winner.line);
      const record = ruleLine({ allow: line.googleField === 'allow', pattern: line.value }).trim();
      if (!byRecord.has(record)) byRecord.set(record, { kind: 'rule', record, agent, allowed: winner.allow });
    }
  }

  return [
    ...(cutoffOf(merged) ? [{ kind: 'too-large' } as const] : []),
    ...(unreached.size === 0 ? [] : [{ kind: 'own-group', agents: [...unreached] } as const]),
    ...byRecord.values(),
  ];
}
