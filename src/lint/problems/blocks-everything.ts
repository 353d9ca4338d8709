import { ANY_AGENT, SEARCH_ENGINE_AGENTS } from '../../crawlers/catalogue.ts';
import { cached } from '../../robots/cached.ts';
import { RuleSet } from '../../robots/matcher/ruleSet.ts';
import { lineAt, perFile, type RobotsFile } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';
import type { Rule } from '../../robots/rules.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { exampleOf } from '../examples.ts';
import { MAIN_CRAWLERS, rulesOf } from '../readers.ts';
import type { Run } from '../run.ts';

type Data = {
  agents: string[];
  isStar: boolean;
};

/** Files for machines, which a closed site often leaves open. */
export const HOUSEKEEPING =
  /^\/(?:robots\.txt|(?:app-)?ads\.txt|favicon\.ico|sitemap[\w*-]*\.xml(?:\.gz)?|\.well-known\/.*)\$?$/;

function findClosingLine(file: RobotsFile, ruleSet: RuleSet): number | null {
  const valueOf = (rule: Rule): string => lineAt(file, rule.line).value;
  const closing = ruleSet.rules.findIndex((rule) => rule.implied === null && matchesAll(valueOf(rule)));
  const rule = ruleSet.rules[closing];
  if (!rule || rule.allow) return null;
  const opens = ruleSet.rules
    .slice(0, closing)
    .some((other) => other.allow && !HOUSEKEEPING.test(valueOf(other)));
  return opens ? null : rule.line;
}

const closingLines = perFile(() => new Map<RuleSet, number | null>());

/** The line that closes the whole site to a crawler. A site that opens some part has thought about it. */
export function closingLine(file: RobotsFile, ruleSet: RuleSet): number | null {
  return cached(closingLines(file), ruleSet, () => findClosingLine(file, ruleSet));
}

function find(run: Run): Found<Data>[] {
  const { file } = run;
  if (!file.lines.some(({ value, googleField }) => googleField === 'disallow' && matchesAll(value)))
    return [];
  const agentsByLine = new Map<number, string[]>();
  for (const agent of new Set([...MAIN_CRAWLERS, ...SEARCH_ENGINE_AGENTS, ANY_AGENT])) {
    const ruleSet = rulesOf(file, agent);
    const line = closingLine(file, ruleSet);
    if (line) agentsByLine.set(line, [...(agentsByLine.get(line) ?? []), agent]);
  }
  return Array.from(agentsByLine, ([line, blocked]) => {
    const agents = blocked.filter((agent) => agent !== ANY_AGENT);
    const isStar = agents.length < blocked.length;
    // Whoever names a smaller search engine to shut it out nearly always means to.
    const isGrave = isStar || agents.some((agent) => MAIN_CRAWLERS.includes(agent));
    return problem(
      file,
      lineAt(file, line),
      { agents, isStar },
      { severity: isGrave ? 'warning' : 'note', example: exampleOf(run, blocked, '/', false) },
    );
  });
}

export const blocksEverything = defineCheck({
  id: 'blocks-everything',
  severity: 'warning',
  needs: 'file',
  find,
});
