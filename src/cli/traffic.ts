import { answer } from '../analysis/questions.ts';
import type { TrafficReport } from '../analysis/traffic.ts';
import { crawlerFor } from '../crawlers/catalogue.ts';
import { addressFileFor } from '../crawlers/data/addressFiles.ts';
import { trafficCommandMessages } from '../i18n/traffic/command/index.ts';
import { originOf } from '../robots/url.ts';
import { isoDay, parseIsoDay } from '../site/logs/days.ts';
import type { Ranges } from '../site/logs/ranges.ts';
import { findRepeatedLogs, logsOf } from '../site/sources/repeatedLogs.ts';
import { pickRequests, rowsWhere } from '../site/sources/requests.ts';
import type { Source } from '../site/sources/source.ts';
import { type CrawlerTraffic, identityOf } from '../site/traffic/crawlerTraffic.ts';
import { type Context, EXIT, InputError } from './context.ts';
import { jsonLines } from './json.ts';
import { readLogs, readRanges } from './logInputs.ts';
import { noteGaps, noteImports, noteSkipped } from './notes.ts';
import type { Options } from './options.ts';
import { noteRobots, readRobotsInput } from './robotsInput.ts';
import { noteOrigins, originsOf } from './scope.ts';
import { subjectFor } from './subject.ts';
import { trafficLines } from './trafficLines.ts';
import { UrlLists } from './urlLists.ts';
import { writeReport } from './writeReport.ts';

const dayJson = (day: number | null | undefined): string | null =>
  typeof day === 'number' ? isoDay(day) : null;

function crawlerJson(crawler: CrawlerTraffic): object {
  const { agent, requests, forbidden, forged, verified, bytes, urls, lastDay, byStatus, turnedAway } =
    crawler;
  return {
    agent,
    requests,
    blocked: forbidden,
    forged,
    verified,
    identity: identityOf(crawler),
    purpose: crawlerFor(agent).purpose,
    bytes,
    urls,
    lastSeen: dayJson(lastDay),
    statuses: byStatus,
    turnedAway,
    ranges: addressFileFor(agent)?.url ?? null,
  };
}

function reportJson(report: TrafficReport): object {
  return {
    from: dayJson(report.period?.firstDay),
    to: dayJson(report.period?.lastDay),
    requests: report.requests,
    crawlers: report.crawlers.map(crawlerJson).values(),
    parameters: report.parameters.values(),
    suggestions: report.suggestions.values(),
    nearlySafe: report.nearlySafe.values(),
    unrequested: report.unrequested,
  };
}

function noteLogs(logs: readonly Source[], since: number | null, context: Context): void {
  const { terminal, messagesOf } = context;
  const m = messagesOf(trafficCommandMessages);
  const repeats = findRepeatedLogs(logs);
  for (const log of logs) {
    const repeat = repeats.get(log.id);
    if (repeat) terminal.note(`${log.name}: ${m.repeated[repeat]}`);
    noteSkipped(log, context);
    if (since !== null && log.logGaps?.some((gap) => gap === 'time' || gap === 'date-order'))
      terminal.note(`${log.name}: ${m.undated}`);
  }
}

/** Leaves out the requests before a day, and those with no date. */
function sourceSince(source: Source, since: number | null): Source {
  const lists = source.lists.map((list) => {
    const { requests } = list;
    if (!requests || since === null) return list;
    return {
      ...list,
      requests: pickRequests(
        requests,
        rowsWhere(requests, (row) => requests.day[row]! >= since),
      ),
    };
  });
  return { ...source, lists };
}

function sinceOf({ since }: Options, context: Context): number | null {
  const day = since === undefined ? null : parseIsoDay(since);
  if (since !== undefined && day === null)
    throw new InputError(context.messagesOf(trafficCommandMessages).badDate(since));
  return day;
}

export async function traffic(options: Options, context: Context): Promise<number> {
  const m = context.messagesOf(trafficCommandMessages);
  const [robotsArgument, ...logArguments] = options.operands;
  if (!robotsArgument || logArguments.length === 0) throw new InputError(m.usage);
  const since = sinceOf(options, context);
  const robots = await readRobotsInput(robotsArgument, context);
  const ranges: Ranges[] = [];
  for (const argument of options.ranges) ranges.push(await readRanges(argument, context));
  // Here `--read-as log` is about the logs, and `--read-as list` about `--urls`.
  const areLogs = options.readAs === 'log';
  const lists = new UrlLists(context, { ...options, readAs: areLogs ? undefined : options.readAs });
  await lists.addAll(options.urls);
  const logs = await readLogs(
    logArguments,
    { ranges, earlierLogs: logsOf(lists.sources), readAs: areLogs ? 'log' : undefined },
    context,
  );

  const origins = originsOf(
    [...logs, ...lists.sources].flatMap((source) => source.lists),
    options.origins,
  );
  for (const [at, list] of lists.lists.entries())
    lists.lists[at] = { ...list, source: sourceSince(list.source, since) };
  const subject = subjectFor({ robots, lists, sources: logs.map((log) => sourceSince(log, since)) }, options);
  const { value: report, gaps } = await answer(subject, 'trafficReport', undefined);
  noteRobots(robots, context);
  noteLogs(logs, since, context);
  noteImports(lists, context);
  noteOrigins({ origins }, options.origins, originOf(robots.response?.url ?? '') ?? '', context);
  const seen = new Set(report.crawlers.map(({ agent }) => agent.toLowerCase()));
  for (const { agents } of ranges) {
    if (!agents.some((agent) => seen.has(agent.toLowerCase())))
      context.terminal.note(m.rangesUnused(agents[0] ?? ''));
  }

  const logsJson = logs.map(({ name, skipped, logGaps = [] }) => ({ name, skipped, missing: logGaps }));
  await context.terminal.print(
    options.json
      ? jsonLines({
          since: dayJson(since),
          ...reportJson(report),
          gaps: gaps.values(),
          logs: logsJson.values(),
          origins,
        })
      : trafficLines(report, context),
  );
  noteGaps(gaps, context);
  if (options.report) await writeReport(options.report, subject, { robots }, context);
  return EXIT.ok;
}
