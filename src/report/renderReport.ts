import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Language } from '../i18n/catalogue.ts';
import { describeGap } from '../i18n/gaps/index.ts';
import { type Content, clipped, code, html, TONES } from './markup.ts';
import { MOST, type Report, type ReportedFile } from './report.ts';
import { type Headline, type Section, type Words, wordsIn } from './section.ts';
import { answersSection } from './sections/answers.ts';
import { changesSection } from './sections/changes.ts';
import { checksSection } from './sections/checks.ts';
import { mapSection } from './sections/map.ts';
import { overviewSection } from './sections/overview.ts';
import { problemsSection } from './sections/problems.ts';
import { textDiffSection } from './sections/textDiff.ts';
import { trafficSection } from './sections/traffic.ts';
import { STYLE } from './style.ts';

function fileRows(label: string, { name, text }: ReportedFile, { m, common }: Words): Content {
  if (text === null)
    return html`<dt>${label}</dt><dd>${clipped(name)} <span class="muted">· ${m.noFile}</span></dd>`;
  const bytes = new TextEncoder().encode(text);
  // Not crypto.subtle, which a page served over plain http lacks.
  const hash = bytesToHex(sha256(bytes));
  return html`<dt>${label}</dt><dd>${clipped(name)} <span class="muted">· ${common.bytes(bytes.length)}<br>SHA-256 ${code(hash)}</span></dd>`;
}

function sectionsOf(report: Report, words: Words): Section[] {
  const { file, baseline, changes, checks, answers, map, traffic } = report;
  return [
    map && mapSection(map, words),
    changes && changesSection(changes, words),
    checks.length > 0 && checksSection(checks, words),
    answers && answers.total > 0 && answersSection(answers, words),
    traffic && traffic.crawlers.length > 0 && trafficSection(traffic, Boolean(changes), words),
    changes && textDiffSection(baseline.text ?? '', file.text ?? '', words),
  ].filter((section): section is Section => Boolean(section));
}

/** One HTML page that needs no other file and runs nothing. */
export async function renderReport(report: Report, language: Language): Promise<string> {
  const words = await wordsIn(language);
  const { m } = words;
  const { date, file, changes, caveats = [] } = report;
  const site = clipped(report.site || file.name);
  const [problems, rest] = [problemsSection(report, words), sectionsOf(report, words)];
  const gaps = report.gaps.slice(0, MOST.gaps).map((gap) => clipped(describeGap(gap, words.gaps)));
  if (report.gaps.length > gaps.length)
    gaps.push(`${words.gaps.title}. ${m.leftOut(gaps.length, report.gaps.length)}`);
  const headlines: Headline[] = [
    ...[...caveats, ...gaps].map((text) => ({ tone: 'warn' as const, text })),
    // A broken promise or a lost page matters more than a fault in the text.
    ...[...rest, problems].flatMap((section) => section.headlines),
  ];
  const summary = TONES.flatMap((tone) => headlines.filter((headline) => headline.tone === tone));
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${m.title}: ${site}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<p class="kicker">${m.title}</p>
<h1>${site}</h1>
<dl>
<dt>${m.date}</dt><dd><time datetime="${new Date(date).toISOString()}">${m.moment(date)}</time></dd>
${fileRows(m.file, file, words)}
${changes && fileRows(m.baseline, report.baseline, words)}
</dl>
</header>
<main>
${overviewSection(report, words)}
<section><h2>${m.titles.summary}</h2><ul>${summary.map(({ tone, text }) => html`<li class="${tone}">${text}</li>\n`)}</ul></section>
${[problems, ...rest].map(({ title, body }) => body && html`<section><h2>${title}</h2>\n${body}</section>\n`)}
</main>
<footer><p>${m.footer}</p></footer>
</body>
</html>
`.source;
}
