import { compareLines, type DiffRow } from '../../analysis/compareLines.ts';
import { withLineEnding } from '../../robots/lineEnding.ts';
import { type Content, code, html } from '../markup.ts';
import { MOST } from '../report.ts';
import { leftOut, type Section, type Words } from '../section.ts';

const SIGNS = { same: '', added: '+', removed: '−' };

export function textDiffSection(before: string, after: string, words: Words): Section {
  const { m, changes } = words;
  const { added, removed, rows } = compareLines(withLineEnding(before, 'LF'), withLineEnding(after, 'LF'));
  const row = ({ kind, number, text }: DiffRow): Content =>
    kind === 'gap'
      ? html`<tr class="gap"><td colspan="3">${changes.hiddenLines(number)}</td></tr>\n`
      : html`<tr class="${kind}"><td>${number}</td><td>${SIGNS[kind]}</td><td>${code(text)}</td></tr>\n`;
  return {
    title: m.titles.diff,
    headlines: [],
    body: rows.length > 0 && [
      html`<p class="intro">${changes.diffSummary(added, removed)}.</p>`,
      html`<table class="diff">${rows.slice(0, MOST.diffLines).map(row)}</table>`,
      leftOut(MOST.diffLines, rows.length, words),
    ],
  };
}
