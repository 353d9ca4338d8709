import { ruleSetFor } from '../../crawlers/policy.ts';
import { cached } from '../../robots/cached.ts';
import { recordOf } from '../../robots/line.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { type AnswerWords, INDEXABILITIES, nameFor } from '../pages/indexability.ts';
import { answersIfAllowed } from '../pages/sitePages.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { inSlices, type Sliced } from '../slices.ts';
import { type Measure, measuresOf, weighBy } from '../traffic/measures.ts';
import { decideAll } from './decisions.ts';

export interface CsvWords extends AnswerWords {
  /** URL, crawler, verdict, line and rule. */
  readonly headings: readonly string[];
  /** The headings of the columns that follow those when there is something to put in them. */
  readonly extra?: Readonly<Record<'earlier' | Measure, string>>;
}

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * An apostrophe keeps a formula as text. A spreadsheet that splits at `;` or tabs sees no quotes past
 * the first column, so what follows those could start a cell too.
 */
function textCell(text: string): string {
  return quoted(text.replace(/(^|[;\t])(?=[\s"]*[=+\-@])/g, "$1'"));
}

export function csvFile(headings: readonly string[], rows: readonly Blob[]): Blob {
  const top = `${BYTE_ORDER_MARK}${headings.map(textCell).join()}\r\n`;
  return new Blob([top, ...rows], { type: 'text/csv;charset=utf-8' });
}

/** A row for each crawler and each URL, or each shown one. URLs start with a scheme or `/`: never a formula. */
export function* verdictsCsv(
  index: SiteIndex,
  file: RobotsFile,
  agents: readonly string[],
  words: CsvWords,
  shown: Uint8Array | null = null,
  baseline: RobotsFile = file,
): Sliced<Blob> {
  const { extra } = words;
  const measures = extra ? measuresOf(index) : [];
  const hasEarlier = extra && (measures.length > 0 || baseline.text !== file.text);
  const headings = [
    ...words.headings,
    ...(hasEarlier ? [extra.earlier, ...measures.map((measure) => extra[measure])] : []),
  ];
  const parts: Blob[] = [];
  for (const agent of agents) {
    const decisions = yield* decideAll(index, ruleSetFor(file, agent));
    const answers = index.has('status') ? answersIfAllowed(index, agent) : null;
    const earlier = hasEarlier && (yield* decideAll(index, ruleSetFor(baseline, agent)));
    const scales = measures.map((measure) => weighBy(index, measure, agent));
    const knownCells = new Map<string, string>();
    const cellsAfterUrl = (entry: number): string => {
      const line = decisions.line(entry);
      const ifAllowed = answers ? INDEXABILITIES[answers[entry]!]! : 'indexable';
      const wasBlocked = earlier && earlier.isBlocked(entry);
      const cells = cached(knownCells, `${ifAllowed} ${line} ${wasBlocked}`, () => {
        const verdict = (isBlocked: boolean): string =>
          textCell(words[nameFor(isBlocked ? 'blocked' : ifAllowed, agent)]);
        const rule = line === 0 ? '' : textCell(recordOf(lineAt(file, line)));
        const now = [textCell(agent), verdict(decisions.isBlocked(entry)), line || '', rule];
        return [...now, ...(earlier ? [verdict(Boolean(wasBlocked))] : [])].join();
      });
      return scales.reduce((text, weightOf) => `${text},${weightOf(entry)}`, cells);
    };
    yield* inSlices(index.size, (from, to) => {
      let rows = '';
      for (let entry = from; entry < to; entry++) {
        if (shown?.[entry] !== 0) rows += `${quoted(index.url(entry))},${cellsAfterUrl(entry)}\r\n`;
      }
      parts.push(new Blob([rows]));
    });
  }
  return csvFile(headings, parts);
}
