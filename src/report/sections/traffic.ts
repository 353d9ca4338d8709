import type { TrafficReport } from '../../analysis/traffic.ts';
import { crawlerFor } from '../../crawlers/catalogue.ts';
import { type CrawlerTraffic, identityOf } from '../../site/traffic/crawlerTraffic.ts';
import { type Content, clipped, code, html, note, table } from '../markup.ts';
import { MOST } from '../report.ts';
import { type Headline, leftOut, type Section, type Words } from '../section.ts';

function suggestionsOf({ suggestions, checkedAgainst }: TrafficReport, { m, traffic }: Words): Content {
  if (suggestions.length === 0) return null;
  const items = suggestions.map(
    (suggestion) =>
      html`<div class="item"><p><strong>${traffic.waste[suggestion.kind]}</strong> (${code(suggestion.subject)}): ${traffic.evidence(suggestion)}.</p>
<p>${suggestion.patterns.map((pattern, at) => [at > 0 && html`<br>`, code(`Disallow: ${pattern}`)])}</p></div>`,
  );
  return html`<h3>${m.suggestions}</h3>${items}${note(traffic.risk(checkedAgainst))}`;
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
    ],
  };
}
