import { encodePattern } from '../robots/escapes.ts';
import { type Field, isRuleField } from '../robots/fields.ts';
import type { Line } from '../robots/line.ts';
import { requestPath } from '../robots/url.ts';
import type { Example } from './problem.ts';
import { readersAt, rulesOf } from './readers.ts';
import type { Run } from './run.ts';
import { canJudge } from './run.ts';

/** How far below a `User-agent` line to look for a rule that shows what is lost. */
const LINES_SEARCHED = 30;

/** A plausible path that a pattern is meant to match. Only the engine can say whether it does. */
export function samplePath(pattern: string): string {
  const open = pattern.endsWith('$') ? pattern.slice(0, -1) : pattern.replace(/[=?]\**$/, addParameter);
  return requestPath(
    encodePattern(open)
      .replace(/\*+/g, '*')
      .replace(/^\*(?=\/)|(?<=.)\*$/g, '')
      .replace(/^\*/, '/*')
      .replace(/^([^?]*)\*&/, '$1*?a=1&')
      .replace(/^([^?]*)\*(?=[\w-]+=)/, '$1*?')
      .replace(/(?<=\/)\*/g, 'page')
      .replaceAll('*', ''),
  );
}

function addParameter(end: string): string {
  return end.startsWith('=') ? '=1' : '?a=1';
}

/** The first of some agents to which the file gives a path that verdict. */
export function exampleOf(
  run: Run,
  agents: readonly string[],
  path: string,
  allowed: boolean,
): Example | null {
  const { file } = run;
  const agent = agents.find(
    (candidate) => canJudge(run, candidate, path) && rulesOf(file, candidate).allows(path) === allowed,
  );
  return agent === undefined ? null : { path, agent, allowed };
}

/** The first of some agents for which this very line blocks a path. */
export function blockedBy(run: Run, line: Line, agents: readonly string[], path: string): Example | null {
  const { file } = run;
  const agent = agents.find((candidate) => {
    const rule = canJudge(run, candidate, path) ? rulesOf(file, candidate).decide(path) : null;
    return rule?.line === line.number && !rule.allow;
  });
  return agent === undefined ? null : { path, agent, allowed: false };
}

/** A URL that gets the opposite of what a line's author meant by a field and a pattern. */
export function missedByRule(
  run: Run,
  line: Line,
  field: Field | null,
  pattern: string,
  agents: readonly string[] = readersAt(run.file, line),
): Example | null {
  if (!isRuleField(field) || !/^[/*]/.test(pattern)) return null;
  return exampleOf(run, agents, samplePath(pattern), field === 'disallow');
}

/** A URL on which the rules below a `User-agent` line fail to reach the crawlers that it was meant to name. */
export function missedByAgents(run: Run, line: Line, agents: readonly string[]): Example | null {
  let hasRules = false;
  for (const below of run.file.lines.slice(line.number, line.number + LINES_SEARCHED)) {
    if (hasRules && below.googleField === 'user-agent') break;
    hasRules ||= isRuleField(below.field);
    const example = missedByRule(run, below, below.field, below.value, agents);
    if (example) return example;
  }
  return null;
}

/** What is missed because crawlers do not read `line` as the record `meant`. */
export function missedByRecord(run: Run, line: Line, meant: Line): Example | null {
  if (meant.field !== 'user-agent') return missedByRule(run, line, meant.field, meant.value);
  return meant.value === '' ? null : missedByAgents(run, line, [meant.value]);
}
