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

function* suggestionLines(
  { suggestions, checkedAgainst }: TrafficReport,
  { messagesOf }: Context,
): Generator<string> {
  const [m, words] = [messagesOf(trafficCommandMessages), messagesOf(trafficMessages)];
  if (suggestions.length === 0) return;
  yield* ['', m.suggestions];
  for (const suggestion of suggestions) {
    yield `  ${words.waste[suggestion.kind]} (${suggestion.subject}): ${words.evidence(suggestion)}`;
    yield `    # ${suggestion.examples[0]}`;
    for (const pattern of suggestion.patterns) yield `    Disallow: ${pattern}`;
  }
  yield words.risk(checkedAgainst) + (checkedAgainst.length < 2 ? ` ${m.howToWeigh}` : '');
}

export function* trafficLines(report: TrafficReport, context: Context): Generator<string> {
  yield* crawlerLines(report, context);
  yield* parameterLines(report, context);
  yield* suggestionLines(report, context);
}
