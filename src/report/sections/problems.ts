import { describeProblem } from '../../i18n/problems/index.ts';
import { groupRepeats, type Repeats } from '../../lint/grouping.ts';
import type { Severity } from '../../lint/problem.ts';
import { badge, type Content, code, html, prose, type Tone } from '../markup.ts';
import { MOST, type Report } from '../report.ts';
import { type Headline, leftOut, type Section, type Words } from '../section.ts';

const TONE: Readonly<Record<Severity, Tone>> = { error: 'bad', warning: 'warn', note: 'plain' };
const NAMED_IN_SUMMARY = 3;
const LONGEST_QUOTE = 80;

function kindOfProblem(repeats: Repeats, words: Words): Content {
  const { problems, m } = words;
  const [{ severity }] = repeats;
  const shown = repeats.slice(0, MOST.repeats);
  const cases = shown.map(
    (problem) =>
      html`<p>${!problem.hasNoLine && html`<span class="muted">${m.line} ${problem.line}.</span> `}${prose(describeProblem(problem, problems).explanation)}</p>`,
  );
  return html`<div class="item"><h3>${badge(TONE[severity], problems.severity[severity])} ${prose(describeProblem(repeats[0], problems).title)}</h3>${cases}${leftOut(shown.length, repeats.length, words)}</div>`;
}

export function problemsSection({ problems, muted, file }: Report, words: Words): Section {
  const { m } = words;
  const kinds = groupRepeats(problems);
  const lines = file.text?.split(/\r\n?|\n/) ?? [];
  const quote = (line: number): Content =>
    html`<span class="muted">${m.line} ${line}: ${code(lines[line - 1]?.trim() ?? '', LONGEST_QUOTE)}</span>`;
  const grave = kinds.filter(([{ severity }]) => severity !== 'note');
  const headlines: Headline[] = grave.slice(0, NAMED_IN_SUMMARY).map(([first, ...rest]) => ({
    tone: TONE[first.severity],
    text: [
      prose(describeProblem(first, words.problems).title),
      rest.length > 0 && ` (${m.cases(rest.length + 1)})`,
      '. ',
      !first.hasNoLine && quote(first.line),
    ],
  }));
  if (grave.length > NAMED_IN_SUMMARY)
    headlines.push({ tone: 'warn', text: m.moreKinds(grave.length - NAMED_IN_SUMMARY) });
  if (muted.length > 0) headlines.push({ tone: 'plain', text: m.muted(muted.length) });
  else if (grave.length === 0 && file.text !== null) headlines.push({ tone: 'good', text: m.noProblems });
  const shown = kinds.slice(0, MOST.kindsOfProblem);
  return {
    title: m.titles.problems,
    headlines,
    body: kinds.length > 0 && [
      shown.map((repeats) => kindOfProblem(repeats, words)),
      leftOut(shown.length, kinds.length, words),
    ],
  };
}
