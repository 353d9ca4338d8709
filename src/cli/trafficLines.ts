import type { Suggestion } from '../analysis/suggestions.ts';
import type { TrafficReport } from '../analysis/traffic.ts';
import { crawlerFor } from '../crawlers/catalogue.ts';
import { addressFileFor } from '../crawlers/data/addressFiles.ts';
import { crawlersMessages } from '../i18n/crawlers/index.ts';
import { trafficCommandMessages } from '../i18n/traffic/command/index.ts';
import { trafficMessages } from '../i18n/traffic/index.ts';
import { isoDay } from '../site/logs/days.ts';
import { identityOf } from '../site/traffic/crawlerTraffic.ts';
import type { Context } from './context.ts';
import { aligned } from './terminal.ts';

const CRAWLERS_SHOWN = 30;
const PARAMETERS_SHOWN = 15;
const UNREQUESTED_SHOWN = 10;

function* crawlerLines(
  { crawlers, requests, period }: TrafficReport,
  { messagesOf }: Context,
): Generator<string> {
  const [m, words] = [messagesOf(trafficCommandMessages), messagesOf(trafficMessages)];
  if (crawlers.length === 0) return yield m.noCrawlers;
  const shown = crawlers.slice(0, CRAWLERS_SHOWN);
  const rows = shown.map((crawler) => [
    words.name(crawler.agent),
    words.number(crawler.requests),
    words.share(crawler.requests, requests),
    words.number(crawler.forbidden),
    words.number(crawler.forged),
    words.bytes(crawler.bytes),
    crawler.lastDay === null ? '' : isoDay(crawler.lastDay),
    crawler.requests > 0 ? m.identity[identityOf(crawler)] : '',
    messagesOf(crawlersMessages).purpose[crawlerFor(crawler.agent).purpose],
  ]);
  yield* [words.summary(requests, crawlers.length, period), ''];
  yield* aligned([m.crawlerHeadings, ...rows], [1, 2, 3, 4, 5]);
  if (crawlers.length > shown.length) yield m.more(crawlers.length - shown.length);

  const refused = crawlers.flatMap(({ agent, turnedAway }) =>
    turnedAway ? [`${words.name(agent)}: ${words.turnedAway(turnedAway)}`] : [],
  );
  if (refused.length > 0) yield* ['', ...refused.slice(0, CRAWLERS_SHOWN)];
  const files = new Set(
    shown.flatMap((crawler) =>
      identityOf(crawler) === 'claimed' ? (addressFileFor(crawler.agent) ?? []) : [],
    ),
  );
  if (files.size > 0)
    yield* ['', m.howToCheck, ...Array.from(files, ({ agents, url }) => `  ${agents[0]}: ${url}`)];
}

function* parameterLines({ parameters }: TrafficReport, { messagesOf }: Context): Generator<string> {
  const [m, { number, share }] = [messagesOf(trafficCommandMessages), messagesOf(trafficMessages)];
  if (parameters.length === 0) return;
  const rows = parameters
    .slice(0, PARAMETERS_SHOWN)
    .map(({ name, urls, requests, clicks, blocked }) => [
      name,
      ...[urls, requests, clicks].map((figure) => (figure === null ? '-' : number(figure))),
      share(blocked, urls),
    ]);
  yield* ['', ...aligned([m.parameterHeadings, ...rows], [1, 2, 3, 4])];
  if (parameters.length > rows.length) yield m.more(parameters.length - rows.length);
}

function* suggestionLines(report: TrafficReport, { messagesOf }: Context): Generator<string> {
  const { suggestions, nearlySafe, checkedAgainst } = report;
  const [m, words] = [messagesOf(trafficCommandMessages), messagesOf(trafficMessages)];
  function* linesOf(suggestion: Suggestion): Generator<string> {
    const { kind, subject, cost, examples, edit } = suggestion;
    yield `  ${words.waste[kind]} (${subject}): ${words.evidence(suggestion)}${cost ? `. ${words.cost(cost)}` : ''}`;
    for (const line of [`# ${examples[0]}`, ...edit]) yield `    ${line}`.trimEnd();
  }
  if (suggestions.length + nearlySafe.length > 0) yield* ['', m.suggestions];
  for (const suggestion of suggestions) yield* linesOf(suggestion);
  if (suggestions.length > 0)
    yield words.risk(checkedAgainst) + (checkedAgainst.length < 2 ? ` ${m.howToWeigh}` : '');
  if (nearlySafe.length > 0) yield* ['', `${words.nearlySafe}.`];
  for (const suggestion of nearlySafe) yield* linesOf(suggestion);
}

function* unrequestedLines({ unrequested }: TrafficReport, { messagesOf }: Context): Generator<string> {
  if (!unrequested) return;
  const shown = unrequested.paths.slice(0, UNREQUESTED_SHOWN);
  yield* ['', messagesOf(trafficMessages).unrequested(unrequested), ...shown.map((path) => `  ${path}`)];
  if (unrequested.count > shown.length)
    yield `  ${messagesOf(trafficCommandMessages).moreUrls(unrequested.count - shown.length)}`;
}

export function* trafficLines(report: TrafficReport, context: Context): Generator<string> {
  yield* crawlerLines(report, context);
  yield* parameterLines(report, context);
  yield* suggestionLines(report, context);
  yield* unrequestedLines(report, context);
}
