import { basename, isAbsolute } from 'node:path';
import type { Page } from '../analysis/answers.ts';
import { forOthers } from '../analysis/forOthers.ts';
import { answer } from '../analysis/questions.ts';
import { DEFAULT_AGENT } from '../crawlers/catalogue.ts';
import { groupBy } from '../robots/groupBy.ts';
import { parse } from '../robots/parse.ts';
import { needsPages } from '../site/checks/check.ts';
import { type Source, sourceOfPaths } from '../site/sources/source.ts';
import { type CheckReport, checkJson, checkText } from './checkReport.ts';
import { type Context, EXIT, InputError } from './context.ts';
import { fetchPages, noteCrawl } from './crawl.ts';
import { expectedOf, readChecksInput, readProjectInput, sourcesOfProject } from './expectations.ts';
import { statOf } from './files.ts';
import { atGivenLines } from './nextInput.ts';
import { assertAgents, noteAgents, noteGaps, noteImports } from './notes.ts';
import type { Options } from './options.ts';
import { assertSeen, isPage, noteRobots, readRobotsInput } from './robotsInput.ts';
import { noteOrigins, pageOf, scopeOf, strayOrigins } from './scope.ts';
import { type CommandInputs, gapsOfLists, ownScope, subjectFor } from './subject.ts';
import { UrlLists } from './urlLists.ts';
import { answersOf, writeReport } from './writeReport.ts';

/** `/etc/passwd` is a fair URL to ask about, so a rooted path is taken for a file only when its name suggests one. */
async function typedPage(address: string, context: Context): Promise<Page> {
  const mayBeFile =
    !isAbsolute(address) || (address !== '/robots.txt' && /robots|\.txt$/i.test(basename(address)));
  if (mayBeFile && (await statOf(address))?.isFile())
    throw new InputError(context.messages.secondFile(address));
  return pageOf(address, context);
}

/** One for each origin. */
function sourcesOfPages(pages: readonly Page[]): Source[] {
  return [...groupBy(pages, ({ origin }) => origin)].map(([origin, own]) => {
    const paths = own.map(({ path }) => path);
    const source = sourceOfPaths('', 'list', paths);
    return { ...source, lists: source.lists.map((list) => ({ ...list, origin })) };
  });
}

/** The pages that must be fetched for some checks to be verified. */
async function pagesToVerify(inputs: CommandInputs, options: Options): Promise<Page[]> {
  const some = inputs.checks?.filter(({ kind }) => needsPages(kind)) ?? [];
  if (some.length === 0) return [];
  const { value: paths } = await answer(subjectFor(inputs, options), 'checkedPaths', { some, which: 'all' });
  return paths.map((path) => ({ url: path, origin: '', path }));
}

export async function check(options: Options, context: Context): Promise<number> {
  const [argument, ...addresses] = options.operands;
  if (!argument) throw new InputError(context.messages.usage.check);
  const typed = await Promise.all(addresses.map((address) => typedPage(address, context)));
  const written = options.checks === undefined ? [] : await readChecksInput(options.checks, context);
  const robots = await readRobotsInput(argument, context);
  if (options.expect || options.checks || options.project) assertSeen(robots, context);
  const project = options.project === undefined ? null : await readProjectInput(options.project, context);
  const saved = [...(project?.checks ?? []), ...written];
  const agents = options.agents.length > 0 ? options.agents : [DEFAULT_AGENT];
  assertAgents([...agents, ...saved.map(({ agent }) => agent)], [parse(robots.text)], context);
  const lists = new UrlLists(context, options);
  await lists.addAll(options.urls);

  const sources = [...(await sourcesOfProject(project)), ...sourcesOfPages(typed)];
  const inputs = { robots, lists, sources, project, checks: saved };
  const scope = ownScope(inputs, options);
  const site = scope.origin;
  const crawl =
    options.fetching &&
    (await fetchPages(
      { origin: site, robots, typed: typed.concat(await pagesToVerify(inputs, options)), lists },
      options,
      context,
    ));
  const given = scopeOf(typed, lists, options.origins);
  const { pages } = given;
  const expected = expectedOf(
    { pages, sources: [...sources, ...lists.sources], scope },
    agents,
    options,
    context,
  );
  const subject = {
    ...subjectFor({ ...inputs, checks: saved.concat(expected) }, options),
    fetchedNow: crawl ? lists.sources.at(-1)?.id : undefined,
  };
  const { file } = subject;
  noteRobots(robots, context);
  noteImports(lists, context);
  if (crawl) noteCrawl(crawl, site, context);
  noteOrigins(given, options.origins, site, context);
  noteAgents([...new Set([...agents, ...written.map(({ agent }) => agent)])], file, context);
  if (project && subject.checks.length === 0) context.terminal.note(context.messages.noChecks);

  const { problems } = (await answer(subject, 'problems', undefined)).value;
  const { value: checks, gaps } = await answer(subject, 'checks', { mostFindings: Infinity });
  const strays = strayOrigins(given, options.origins, site);
  const { value: results } = await answer(subject, 'answers', { pages, agents, strays });
  const report: CheckReport = {
    robots,
    file,
    agents,
    results,
    hasFacts: crawl !== null || subject.summaries.some(({ columns }) => columns.includes('status')),
    crawl,
    problems: forOthers(subject, problems).map((problem) => atGivenLines(robots, problem)),
    checks,
    gaps,
    // Whatever was named for this run was meant to be read. A project's own lists count only through their checks.
    failsByGap: checks.length > 0 && gapsOfLists(lists).length > 0,
    lists,
    origins: given.origins,
  };
  await context.terminal.print(options.json ? checkJson(report, context) : checkText(report, context));
  noteGaps(gaps, context);
  // With --expect, each URL is among the checks.
  if (options.report)
    await writeReport(
      options.report,
      subject,
      { robots, answers: answersOf(options.expect ? [] : results, subject.index) },
      context,
    );

  const failsLint =
    options.failsOn.length > 0 &&
    (isPage(robots) || problems.some(({ severity }) => options.failsOn.includes(severity)));
  const failsChecks = report.failsByGap || checks.some(({ outcome }) => outcome !== 'holds');
  return failsLint || failsChecks ? EXIT.failed : EXIT.ok;
}
