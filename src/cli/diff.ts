import { forOthers } from '../analysis/forOthers.ts';
import { answer } from '../analysis/questions.ts';
import { originOf } from '../robots/url.ts';
import type { Shift } from '../site/verdicts/effect.ts';
import { changeLines, changesOf } from './changes.ts';
import { describedProblems, problemsJson } from './checkReport.ts';
import { type Context, EXIT, InputError } from './context.ts';
import { jsonLines } from './json.ts';
import { givenLine } from './nextInput.ts';
import { assertAgents, importsJson, noteAgents, noteGaps, noteImports } from './notes.ts';
import type { Options } from './options.ts';
import { assertSeen, noteRobots, type RobotsInput, readRobotsInput } from './robotsInput.ts';
import { noteOrigins, scopeOf } from './scope.ts';
import { subjectFor } from './subject.ts';
import { UrlLists } from './urlLists.ts';
import { writeReport } from './writeReport.ts';

const EXIT_CODES = { same: EXIT.ok, different: EXIT.failed, undecided: EXIT.undecided } as const;

function* shiftJson({ top }: Shift, robots: RobotsInput): Generator<object> {
  for (const { path, line, weights } of top)
    yield {
      url: path,
      line: givenLine(robots, line),
      clicks: weights.clicks,
      hits: weights.requests ?? weights.hits,
    };
}

export async function diff(options: Options, context: Context): Promise<number> {
  const [oldArgument, newArgument, ...extra] = options.operands;
  if (!oldArgument || !newArgument || extra.length > 0) throw new InputError(context.messages.usage.diff);
  // A source that is compared with a live site is that site's.
  const origin = context.next.origin || originOf(oldArgument) || originOf(newArgument) || '';
  const reading = { ...context, next: { ...context.next, origin } };
  const oldRobots = await readRobotsInput(oldArgument, reading);
  const newRobots = await readRobotsInput(newArgument, reading);
  assertSeen(oldRobots, context);
  assertSeen(newRobots, context);
  const lists = new UrlLists(context, options);
  await lists.addAll(options.urls);

  const subject = subjectFor({ robots: newRobots, baseline: oldRobots, lists }, options);
  const { baseline, file, index } = subject;
  assertAgents(options.agents, [baseline, file], context);
  const scope = scopeOf([], lists, options.origins);
  noteRobots(oldRobots, context);
  noteRobots(newRobots, context);
  noteImports(lists, context);
  noteOrigins(scope, options.origins, originOf(oldRobots.response?.url ?? '') ?? '', context);
  noteAgents(options.agents, file, context);

  const agents = options.agents.length > 0 ? options.agents : undefined;
  const caused = forOthers(subject, (await answer(subject, 'risks', undefined)).value.problems);
  // A list of bare paths is answered in bare paths.
  const urlOf = (path: string): string => (scope.origins.length > 0 ? index.url(index.indexOf(path)) : path);
  const changes = await changesOf(subject, { agents, wantsAll: options.json, urlOf });
  const { result, comparisons, records, entries, gaps } = changes;

  const json = {
    result,
    comparisons: comparisons.map(({ agents, result, examples }) => ({ result, examples, agents })).values(),
    changes: entries
      .map(({ agents, blocked, opened }) => ({
        agents,
        blocked: shiftJson(blocked, newRobots),
        opened: shiftJson(opened, newRobots),
        unnamed: { blocked: blocked.unnamed, opened: opened.unnamed },
      }))
      .values(),
    records: records.values(),
    problems: problemsJson(caused, context),
    gaps: gaps.values(),
    responses: { old: oldRobots.response, new: newRobots.response },
    ...importsJson(lists),
    origins: scope.origins,
  };
  await context.terminal.print(
    options.json
      ? jsonLines(json)
      : [
          ...changeLines(changes, context),
          ...(caused.length > 0 ? ['', ...describedProblems(newRobots.name, caused, context)] : []),
        ],
  );
  noteGaps(gaps, context);
  if (options.report)
    await writeReport(options.report, subject, { robots: newRobots, baseline: oldRobots, agents }, context);
  return options.records && records.length > 0 ? EXIT.failed : EXIT_CODES[result];
}
