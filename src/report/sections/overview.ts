import type { ReportFacts } from '../../analysis/report.ts';
import { describeAccess, describeAsides, describeWho, ROOM } from '../../i18n/overview/index.ts';
import { type Content, html, note, prose } from '../markup.ts';
import { MOST } from '../report.ts';
import { leftOut, type Words } from '../section.ts';

const TONES = { everything: 'good', some: 'plain part', nothing: 'bad', unknown: 'warn' } as const;

/** What the file does, with which a report opens. */
export function overviewSection({ overview: { rows, asides }, shares }: ReportFacts, words: Words): Content {
  const m = words.overview;
  const items = rows.slice(0, MOST.audiences).map((row) => {
    const share = shares.get(row.lead);
    const bar =
      share &&
      html`<span class="share">${m.blockedShare(share.blocked, share.urls)} <span class="bar"><span style="width: ${Math.round((100 * share.blocked) / share.urls)}%"></span></span></span>`;
    return html`<li class="${TONES[row.access]}">${bar}<b>${describeWho(row.who, m)}</b><br>${prose(describeAccess(row, ROOM.full, m))}</li>\n`;
  });
  return html`<section><h2>${m.title}</h2><ul>${items}</ul>${leftOut(items.length, rows.length, words)}${note(prose(describeAsides(asides, m)))}</section>`;
}
