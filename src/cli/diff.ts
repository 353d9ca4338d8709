import { forOthers } from '../analysis/forOthers.ts';
import { answer } from '../analysis/questions.ts';
import type { SharedComparison } from '../crawlers/compare.ts';
import type { RecordChange } from '../crawlers/recordChanges.ts';
import { changesMessages } from '../i18n/changes/index.ts';
import { FIELD_NAMES } from '../robots/fields.ts';
import { originOf } from '../robots/url.ts';
import { sharedUrl } from '../site/privacy.ts';
import { listWeights, type Weights } from '../site/sources/columns.ts';
import type { Effect, EffectEntry, Shift } from '../site/verdicts/effect.ts';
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
const URLS_SHOWN = 20;

/** With its URLs as others may see them, and how many are only counted. */
type NamedShift = Shift & { readonly unnamed: number };
type NamedEntry = Pick<EffectEntry, 'agents'> & Record<'blocked' | 'opened', NamedShift>;

function* shiftJson({ top }: Shift, robots: RobotsInput): Generator<object> {
  for (const { path, line, weights } of top)
    yield {
      url: path,
      line: givenLine(robots, line),
      clicks: weights.clicks,
      hits: weights.requests ?? weights.hits,
    };
}

/** `(3 clicks, 9 hits)` after a gap, or nothing when the site has neither. */
function weightsNote(weights: Weights, gap: string, { messages }: Context): string {
  const figures = listWeights(weights).map(([name, value]) => messages.weight[name](value));
  return figures.length > 0 ? `${gap}(${figures.join(', ')})` : '';
}

function* proofLines(comparisons: readonly SharedComparison[], { messages }: Context): Generator<string> {
  for (const { agents, result, examples } of comparisons) {
    const theRest = comparisons.length > 1 ? messages.otherCrawlers : messages.allCrawlers;
    yield messages.results[result](
      result === 'same' && agents.length > 1 ? theRest : messages.crawlers(agents),
    );
    for (const { path, allowed } of examples)
      yield `  ${allowed ? messages.nowAllowed : messages.nowBlocked}  ${path}`;
  }
}

function* recordLines(
  changes: readonly RecordChange[],
  { messages, messagesOf }: Context,
): Generator<string> {
  if (changes.length > 0) yield '';
  for (const { field, agents, removed, added } of changes) {
    const name = FIELD_NAMES[field];
    yield messagesOf(changesMessages).recordChanged(name, agents && messages.crawlers(agents));
    for (const [sign, values] of [
      ['-', removed],
      ['+', added],
    ] as const) {
      for (const value of values.slice(0, URLS_SHOWN)) yield `  ${sign} ${name}: ${value}`;
      if (values.length > URLS_SHOWN) yield `  ${messages.moreUrls(values.length - URLS_SHOWN)}`;
    }
  }
}

function* effectLines(
  { changed, siteSize }: Effect,
  entries: readonly NamedEntry[],
  context: Context,
): Generator<string> {
  const { messages } = context;
  if (siteSize === 0) return;
  yield* ['', messages.changed(changed, siteSize)];
  for (const entry of entries) {
    for (const direction of ['blocked', 'opened'] as const) {
      const { pages, assets, weights, top, unnamed } = entry[direction];
      if (pages + assets === 0) continue;
      const weighed = weightsNote(weights, ' ', context);
      yield `${messages.crawlers(entry.agents)}: ${messages.shift[direction](pages + assets)}${weighed}`;
      for (const url of top.slice(0, URLS_SHOWN)) {
        yield `  ${url.path}${weightsNote(url.weights, '  ', context)}`;
      }
      const more = pages + assets - unnamed - URLS_SHOWN;
      if (more > 0) yield `  ${messages.moreUrls(more)}`;
      if (unnamed > 0) yield `  ${messages.unnamedUrls(unnamed)}`;
    }
  }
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
  const { value, gaps } = await answer(subject, 'changes', {
    agents,
    // Those that only people requested can be counted only among all.
    top: options.json || index.has('hits') ? Infinity : URLS_SHOWN,
  });
  const { result, comparisons, records } = value;
  const caused = forOthers(subject, (await answer(subject, 'risks', undefined)).value.problems);
  // A list of bare paths is answered in bare paths.
  const urlOf = (path: string): string => (scope.origins.length > 0 ? index.url(index.indexOf(path)) : path);
  // The output often goes into a pull request.
  const named = (shift: Shift): NamedShift => {
    const top = shift.top.flatMap((url) => {
      const path = sharedUrl(index, urlOf(url.path));
      return path === null ? [] : { ...url, path };
    });
    return { ...shift, top, unnamed: shift.top.length - top.length };
  };
  const entries = value.effect.entries.map((each) => ({
    ...each,
    blocked: named(each.blocked),
    opened: named(each.opened),
  }));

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
          ...proofLines(comparisons, context),
          ...recordLines(records, context),
          ...effectLines(value.effect, entries, context),
          ...(caused.length > 0 ? ['', ...describedProblems(newRobots.name, caused, context)] : []),
        ],
  );
  noteGaps(gaps, context);
  if (options.report)
    await writeReport(options.report, subject, { robots: newRobots, baseline: oldRobots, agents }, context);
  return options.records && records.length > 0 ? EXIT.failed : EXIT_CODES[result];
}
