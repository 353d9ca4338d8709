import type { Changes } from '../../analysis/changes.ts';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import type { SharedComparison } from '../../crawlers/compare.ts';
import { leadingAgents } from '../../crawlers/leadingAgents.ts';
import type { RecordChange } from '../../crawlers/recordChanges.ts';
import { readablePath } from '../../robots/escapes.ts';
import { FIELD_NAMES } from '../../robots/fields.ts';
import type { Effect, EffectEntry, Shift } from '../../site/verdicts/effect.ts';
import { badge, type Content, clipped, code, html, note, table } from '../markup.ts';
import { MOST } from '../report.ts';
import { type Headline, leftOut, type Section, type Words } from '../section.ts';

function namesOf(agents: readonly string[], { changes, common }: Words): string {
  const leading = leadingAgents(agents, [], 3);
  const names = leading.map((agent) => (agent === ANY_AGENT ? changes.unnamed : clipped(agent)));
  const others = agents.length - leading.length;
  return common.list(others > 0 ? [...names, changes.others(others)] : names);
}

function bounded<Item>(items: readonly Item[], show: (item: Item) => Content, words: Words): Content {
  return [items.slice(0, MOST.crawlerSets).map(show), leftOut(MOST.crawlerSets, items.length, words)];
}

function shiftedUrls(shift: Shift, allowed: boolean, words: Words): Content {
  const { m, common } = words;
  const total = shift.pages + shift.assets;
  if (total === 0) return null;
  const figure = (value: number | undefined): Content => value !== undefined && common.number(value);
  const shown = shift.top.slice(0, MOST.shiftedUrls);
  const urls = table(shown, [
    { heading: 'URL', look: 'wide', cell: ({ path }) => code(readablePath(path)) },
    { heading: m.clicks, look: 'figure', cell: ({ weights }) => figure(weights.clicks) },
    { heading: m.requests, look: 'figure', cell: ({ weights }) => figure(weights.requests) },
    { heading: m.hits, look: 'figure', cell: ({ weights }) => figure(weights.hits) },
    { heading: m.line, look: 'figure', cell: ({ line }) => line },
  ]);
  return html`<p class="lead">${m.shift(total, allowed, shift.weights)}.</p>${urls}${leftOut(shown.length, total, words)}`;
}

function onSite({ entries, agentsLeftOut, siteSize, savings }: Effect, words: Words): Content {
  const { changes } = words;
  const entry = ({ agents, blocked, opened }: EffectEntry): Content =>
    html`<h3>${changes.forAgents(namesOf(agents, words))}</h3>${shiftedUrls(blocked, false, words)}${shiftedUrls(opened, true, words)}`;
  return [
    bounded(entries, entry, words),
    entries.length === 0 &&
      siteSize > 0 &&
      agentsLeftOut === 0 &&
      html`<p>${words.m.noneChange(siteSize)}</p>`,
    entries[0]?.blocked.weights.clicks !== undefined && note(words.m.aboutClicks),
    !savings && entries[0]?.blocked.weights.hits !== undefined && note(words.m.anonymousHits),
  ];
}

function proof({ comparisons, agents }: Changes, words: Words): Content {
  const { changes, m } = words;
  const notSame = comparisons.filter(({ result }) => result !== 'same');
  const outcome = ({ agents: alike, result, examples }: SharedComparison): Content => {
    const kinds = (['blocked', 'opened'] as const).map((kind) => {
      const paths = examples.filter(({ allowed }) => allowed === (kind === 'opened'));
      return (
        paths.length > 0 &&
        html`<p>${changes.examples[kind]}: ${paths.map(({ path }, at) => [at > 0 && ', ', code(readablePath(path))])}</p>`
      );
    });
    return html`<div class="item"><p class="lead">${changes.forAgents(namesOf(alike, words))}</p>${result === 'undecided' && html`<p>${changes.undecided}</p>`}${kinds}</div>`;
  };
  const same = comparisons.filter(({ result }) => result === 'same').flatMap((each) => each.agents);
  const forAll = notSame.length > 0 ? changes.sameForRest : changes.same;
  return html`<h3>${changes.proof}</h3>${bounded(notSame, outcome, words)}${same.length > 0 && html`<p class="lead">${agents ? m.sameFor(namesOf(same, words)) : forAll}</p>`}`;
}

function changedRecord(change: RecordChange, words: Words): Content {
  const sides = (['removed', 'added'] as const).map((side) => [
    change[side]
      .slice(0, MOST.records)
      .map(
        (value) =>
          html`<p>${badge('plain', words.common[side])} ${code(`${FIELD_NAMES[change.field]}: ${value}`)}</p>`,
      ),
    leftOut(MOST.records, change[side].length, words),
  ]);
  return html`<div class="item">${change.agents && html`<p class="lead">${words.changes.forAgents(namesOf(change.agents, words))}</p>`}${sides}</div>`;
}

function headlinesOf({ result, comparisons, effect, records, agents }: Changes, words: Words): Headline[] {
  const { m, changes, common } = words;
  const { entries, changed, siteSize, lost, savings } = effect;
  const headlines: Headline[] = [];
  if (lost?.pages) headlines.push({ tone: 'bad', text: m.losesClicks(lost.pages, lost.clicks) });
  for (const { agents: alike, blocked, opened } of entries.slice(0, MOST.repeats)) {
    const shifts = [blocked, opened].flatMap((shift) =>
      shift.pages + shift.assets > 0 ? [m.shift(shift.pages + shift.assets, shift === opened, {})] : [],
    );
    headlines.push({
      tone: 'warn',
      text: `${changes.forAgents(namesOf(alike, words))}: ${common.list(shifts)}.`,
    });
  }
  if (changed > 0) headlines.push({ tone: 'plain', text: m.urlsChange(changed, siteSize) });
  else if (result === 'different') {
    const concerned = comparisons.filter((each) => each.result === result).flatMap((each) => each.agents);
    headlines.push({ tone: 'warn', text: m.verdictsChange(namesOf(concerned, words)) });
  } else if (result === 'undecided') headlines.push({ tone: 'warn', text: m.undecided });
  else headlines.push({ tone: 'good', text: agents ? m.sameFor(namesOf(agents, words)) : m.same });
  if (lost?.pages === 0 && entries.some(({ blocked }) => blocked.pages + blocked.assets > 0))
    headlines.push({ tone: 'good', text: m.losesNoClicks });
  if (savings?.blocked) {
    const ignored = savings.ignored > 0 && changes.sides.ignored(savings.ignored);
    headlines.push({ tone: 'plain', text: [m.saves(savings.blocked), ' ', ignored] });
  }
  if (savings?.opened) headlines.push({ tone: 'plain', text: m.letsIn(savings.opened) });
  const fields = [...new Set(records.map(({ field }) => FIELD_NAMES[field]))];
  if (fields.length > 0) headlines.push({ tone: 'warn', text: m.recordsChange(common.list(fields)) });
  return headlines;
}

export function changesSection(changes: Changes, words: Words): Section {
  const { effect, records } = changes;
  return {
    title: words.m.titles.changes,
    headlines: headlinesOf(changes, words),
    body: [
      onSite(effect, words),
      proof(changes, words),
      records.length > 0 && html`<h3>${words.changes.records}</h3>`,
      bounded(records, (change) => changedRecord(change, words), words),
    ],
  };
}
