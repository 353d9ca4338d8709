import type { PageAnswer } from '../analysis/answers.ts';
import type { Gap } from '../analysis/gaps.ts';
import { commonMessages } from '../i18n/common/index.ts';
import { describeObstacles, pagesMessages } from '../i18n/pages/index.ts';
import { describeProblem, problemMessages } from '../i18n/problems/index.ts';
import { type Problem, type ProblemId, SEVERITIES } from '../lint/problem.ts';
import type { CrawlReport } from '../live/crawl/report.ts';
import { recordOf } from '../robots/line.ts';
import { lineAt, type RobotsFile } from '../robots/parse.ts';
import type { CheckResult } from '../site/checks/results.ts';
import { INDEXABILITIES, nameFor } from '../site/pages/indexability.ts';
import type { Context } from './context.ts';
import { expectationLines, expectationsJson } from './expectationReport.ts';
import { jsonLines } from './json.ts';
import { givenLine } from './nextInput.ts';
import { importsJson } from './notes.ts';
import { isPage, type RobotsInput } from './robotsInput.ts';
import type { OriginTally } from './scope.ts';
import type { UrlLists } from './urlLists.ts';

const REPEATS_SHOWN = 5;
const LONGEST_RULE_SHOWN = 120;

export interface CheckReport {
  readonly robots: RobotsInput;
  readonly file: RobotsFile;
  readonly agents: readonly string[];
  readonly results: Iterable<PageAnswer>;
  /** Whether more was consulted than robots.txt. */
  readonly hasFacts: boolean;
  readonly crawl: CrawlReport | null;
  readonly problems: readonly Problem[];
  readonly checks: readonly CheckResult[];
  readonly gaps: readonly Gap[];
  readonly failsByGap: boolean;
  readonly lists: UrlLists;
  readonly origins: readonly OriginTally[];
}

function* resultsJson({ robots, results }: CheckReport): Generator<object> {
  for (const { facts: _, ...result } of results) yield { ...result, line: givenLine(robots, result.line) };
}

export function problemsJson(problems: readonly Problem[], { messagesOf }: Context): Iterable<object> {
  const described = problems.map((problem) => {
    const { title, explanation } = describeProblem(problem, messagesOf(problemMessages));
    const { id, severity, line, example, fix } = problem;
    return { id, severity, line, title, explanation, example, fix };
  });
  return described.values();
}

export function checkJson(report: CheckReport, context: Context): Iterable<string> {
  return jsonLines({
    results: resultsJson(report),
    problems: problemsJson(report.problems, context),
    checks: expectationsJson(report.checks, report.robots),
    gaps: report.gaps.values(),
    response: report.robots.response,
    ...importsJson(report.lists),
    origins: report.origins,
    ...(report.crawl && { crawl: report.crawl }),
  });
}

function decidedBy({ file, robots }: CheckReport, line: number | null, { messages }: Context): string {
  if (line === null) return '';
  const rule = recordOf(lineAt(file, line));
  const shown = rule.length > LONGEST_RULE_SHOWN ? `${rule.slice(0, LONGEST_RULE_SHOWN)}…` : rule;
  return `  (${messages.line(givenLine(robots, line))}: ${shown})`;
}

function* resultLines(report: CheckReport, context: Context): Generator<string> {
  const { agents, results, hasFacts } = report;
  const words = context.messagesOf(commonMessages);
  const evidence = context.messagesOf(pagesMessages);
  const possible = hasFacts ? INDEXABILITIES : (['indexable', 'blocked'] as const);
  const verdictWidth = Math.max(words.allowed.length, ...possible.map((answer) => words[answer].length));
  const agentWidth = Math.max(...agents.map((agent) => agent.length));
  const openWords = new Map(agents.map((agent) => [agent, words[nameFor('indexable', agent)]]));
  const tallies = new Map(agents.map((agent) => [agent, { urls: 0, blocked: 0 }]));
  for (const { url, agent, allowed, line, indexability, otherOrigin, facts } of results) {
    const tally = tallies.get(agent) ?? { urls: 0, blocked: 0 };
    tally.urls++;
    if (!allowed) tally.blocked++;
    const isOpen = indexability === 'indexable' || (indexability === 'unknown' && !hasFacts);
    const verdict = isOpen ? openWords.get(agent)! : words[indexability];
    const obstacles = facts
      ? describeObstacles(facts, agent, evidence).map((sentence) => `  ${sentence}`)
      : [];
    const mark = otherOrigin ? `  ${context.messages.otherOrigin}` : '';
    yield `${verdict.padEnd(verdictWidth)}  ${agent.padEnd(agentWidth)}  ${url}${mark}${decidedBy(report, line, context)}${obstacles.join('')}`;
  }
  for (const [agent, { urls, blocked }] of tallies)
    if (urls > 1) yield context.messages.tally(agent, blocked, urls);
}

/** The first few problems of each kind, in the file called `name`. */
export function* describedProblems(
  name: string,
  problems: readonly Problem[],
  { messages, messagesOf }: Context,
): Generator<string> {
  const words = messagesOf(problemMessages);
  const repeats = new Map<ProblemId, number>();
  for (const problem of problems) {
    const seen = repeats.get(problem.id) ?? 0;
    repeats.set(problem.id, seen + 1);
    if (seen >= REPEATS_SHOWN) continue;
    const { title, explanation } = describeProblem(problem, words);
    yield `${name}:${problem.line}: ${words.severity[problem.severity].toLowerCase()}: ${title} [${problem.id}]`;
    yield `  ${explanation}`;
  }
  for (const [id, count] of repeats)
    if (count > REPEATS_SHOWN) yield messages.moreProblems(count - REPEATS_SHOWN, id);
}

function* problemLines({ robots, problems }: CheckReport, context: Context): Generator<string> {
  const { messages } = context;
  yield* describedProblems(robots.name, problems, context);
  const [errors = 0, warnings = 0, notes = 0] = SEVERITIES.map(
    (severity) => problems.filter((problem) => problem.severity === severity).length,
  );
  if (problems.length > 0) yield messages.problems(errors, warnings, notes);
  else yield isPage(robots) ? messages.servesPage : messages.noProblems;
}

function* checkLines(report: CheckReport, context: Context): Generator<string> {
  const { robots, checks, failsByGap } = report;
  yield* expectationLines(checks, (line) => decidedBy(report, line, context), context);
  if (checks.length === 0) return;
  const result = context.messages.checks(
    checks.filter(({ outcome }) => outcome === 'holds').length,
    checks.length,
  );
  const { response } = robots;
  yield response && response.outcome !== 'rules'
    ? `${result} ${context.messages.noFileSeen(response.status)}`
    : result;
  if (failsByGap) yield context.messages.failsByGap;
}

/** Verdicts, problems and checks, with a blank line between. */
export function* checkText(report: CheckReport, context: Context): Generator<string> {
  let hasPrinted = false;
  for (const section of [resultLines, problemLines, checkLines]) {
    let needsGap: boolean = hasPrinted;
    for (const line of section(report, context)) {
      if (needsGap) yield '';
      needsGap = false;
      hasPrinted = true;
      yield line;
    }
  }
}
