import type { Suggestion } from '../../analysis/suggestions.ts';
import type { TrafficReport } from '../../analysis/traffic.ts';
import { crawlerFor } from '../../crawlers/catalogue.ts';
import { readablePath } from '../../robots/escapes.ts';
import { type CrawlerTraffic, identityOf } from '../../site/traffic/crawlerTraffic.ts';
import { type Content, clipped, code, html, note, table } from '../markup.ts';
import { MOST } from '../report.ts';
import { type Headline, leftOut, type Section, type Words } from '../section.ts';

function suggestionsOf({ suggestions, nearlySafe, checkedAgainst }: TrafficReport, words: Words): Content {
  const { m, traffic } = words;
  const item = (suggestion: Suggestion): Content => {
    const { kind, subject, cost, edit } = suggestion;
    const lines = edit.slice(0, MOST.editLines).map((line, at) => [at > 0 && html`<br>`, code(line)]);
    return html`<div class="item"><p><strong>${traffic.waste[kind]}</strong> (${code(subject)}): ${traffic.evidence(suggestion)}. ${cost && traffic.cost(cost)}</p>
<p>${lines}</p>${leftOut(lines.length, edit.length, words)}</div>`;
  };
  return [
    suggestions.length + nearlySafe.length > 0 && html`<h3>${m.suggestions}</h3>${note(m.aboutEdits)}`,
    suggestions.length > 0 && [suggestions.map(item), note(traffic.risk(checkedAgainst))],
    nearlySafe.length > 0 && html`<h3>${traffic.nearlySafe}</h3>${nearlySafe.map(item)}`,
  ];
}

function unrequestedOf({ unrequested }: TrafficReport, words: Words): Content {
  if (!unrequested) return null;
  const shown = unrequested.paths.slice(0, MOST.shiftedUrls);
  return [
    html`<h3>${words.m.unrequested}</h3><p>${words.traffic.unrequested(unrequested)}</p>`,
    shown.length > 0 &&
      table(shown, [{ heading: 'URL', look: 'wide', cell: (path) => code(readablePath(path)) }]),
    leftOut(shown.length, unrequested.count, words),
  ];
}

export function trafficSection(found: TrafficReport, hasBaseline: boolean, words: Words): Section {
  const { m, traffic } = words;
  const { crawlers, requests, period, liveSince } = found;
  const since = liveSince === null ? '' : traffic.day(liveSince);
  const nameOf = ({ agent }: CrawlerTraffic): string => clipped(traffic.name(agent));
  const sum = (figure: 'forbidden' | 'forged'): number =>
    crawlers.reduce((all, each) => all + each[figure], 0);
  const [forbidden, forged] = [sum('forbidden'), sum('forged')];
  const summary = `${traffic.summary(requests, crawlers.length, period)}.`;
  const shown = crawlers.slice(0, MOST.crawlers);
  const refusals = shown.flatMap((crawler) =>
    crawler.turnedAway ? [`${nameOf(crawler)}: ${traffic.turnedAway(crawler.turnedAway)}.`] : [],
  );
  const headlines: Headline[] = refusals.slice(0, MOST.repeats).map((text) => ({ tone: 'warn', text }));
  if (forbidden > 0)
    headlines.push({ tone: 'warn', text: m.forbiddenRequests(forbidden, hasBaseline, since) });
  if (forged > 0) headlines.push({ tone: 'warn', text: m.forgedRequests(forged) });
  headlines.push({ tone: 'plain', text: m.logShows(summary) });
  return {
    title: m.titles.traffic,
    headlines,
    body: [
      html`<p class="intro">${summary}</p>`,
      table(shown, [
        {
          heading: m.crawler,
          look: 'wide',
          cell: (crawler) =>
            html`${nameOf(crawler)} <span class="muted">${words.crawlers.purpose[crawlerFor(crawler.agent).purpose]}</span>`,
        },
        { heading: m.requests, look: 'figure', cell: (crawler) => traffic.number(crawler.requests) },
        { heading: m.share, look: 'figure', cell: (crawler) => traffic.share(crawler.requests, requests) },
        { heading: m.forbidden, look: 'figure', cell: (crawler) => traffic.number(crawler.forbidden) },
        {
          heading: m.forged,
          look: 'figure',
          cell: (crawler) => forged > 0 && traffic.number(crawler.forged),
        },
        { heading: m.data, look: 'figure', cell: ({ bytes }) => bytes > 0 && traffic.bytes(bytes) },
        {
          heading: m.identity,
          look: 'short',
          cell: (crawler) => crawler.requests > 0 && m.identities[identityOf(crawler)],
        },
      ]),
      leftOut(shown.length, crawlers.length, words),
      note(m.aboutTraffic(hasBaseline, since)),
      refusals.map((refusal) => html`<p>${refusal}</p>`),
      suggestionsOf(found, words),
      unrequestedOf(found, words),
    ],
  };
}
