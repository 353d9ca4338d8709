import { audiencesOf } from '../crawlers/audiences.ts';
import { ruleSetFor } from '../crawlers/policy.ts';
import { type AnswerWords, INDEXABILITIES, type Indexability, nameFor } from '../site/pages/indexability.ts';
import { answersIfAllowed } from '../site/pages/sitePages.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import { inSlices, type Sliced } from '../site/slices.ts';
import { tableOrder } from '../site/table/order.ts';
import { decideAll } from '../site/verdicts/decisions.ts';
import { csvFile, quoted } from '../site/verdicts/verdictsCsv.ts';
import type { Subject } from './subject.ts';
import { judged, type Viewpoint } from './verdicts.ts';

export interface TableColumn {
  readonly agent: string;
  /** How many other crawlers it stands for. */
  readonly others: number;
}

interface Cell {
  readonly answer: Indexability;
  readonly line: number | null;
  /** Whether the baseline gives the other verdict. */
  readonly isChanged: boolean;
}

export interface UrlCells {
  readonly row: number;
  readonly path: string;
  /** By crawler. */
  readonly cells: ReadonlyMap<string, Cell>;
}

export interface TableWindow {
  readonly size: number;
  /** How many of the first rows stand as a list gave them. */
  readonly given: number;
  readonly rows: readonly UrlCells[];
}

export interface TableView extends Viewpoint {
  readonly agents: readonly string[];
  /** Only the URLs that hold it. */
  readonly text: string;
}

/** Owners ask about AI training even where it is treated like search. */
const TRAINER = 'GPTBot';

/** The columns until the user chooses some: one for each main audience. */
export function mainColumns({ file }: Subject): TableColumn[] {
  const main = audiencesOf(file).filter(({ isMain }) => isMain);
  const columns = main.map(({ lead, agents }) => ({ agent: lead, others: agents.length - 1 }));
  return columns.length > 1 ? columns : [...columns, { agent: TRAINER, others: 0 }];
}

/** After an edit, judging the whole site again costs less than indexing a long file's rules for a few rows. */
function* cellsFor(
  { file, baseline }: Subject,
  index: SiteIndex,
  agent: string,
): Sliced<(entry: number) => Cell> {
  const before = yield* decideAll(index, ruleSetFor(baseline, agent));
  const now = yield* decideAll(index, ruleSetFor(file, agent));
  const answers = index.has('status') ? answersIfAllowed(index, agent) : null;
  return (entry) => {
    const isBlocked = now.isBlocked(entry);
    const ifAllowed = answers ? INDEXABILITIES[answers[entry]!]! : 'indexable';
    return {
      answer: isBlocked ? 'blocked' : ifAllowed,
      line: now.line(entry) || null,
      isChanged: before.isBlocked(entry) !== isBlocked,
    };
  };
}

/** An entry's cells, in the order of the crawlers. */
function* cellsOf(
  subject: Subject,
  index: SiteIndex,
  agents: readonly string[],
): Sliced<(entry: number) => Cell[]> {
  const columns: ((entry: number) => Cell)[] = [];
  for (const agent of agents) columns.push(yield* cellsFor(subject, index, agent));
  return (entry) => columns.map((cellAt) => cellAt(entry));
}

export function* table(
  subject: Subject,
  view: TableView & { from: number; to: number },
): Sliced<TableWindow> {
  const { index } = yield* judged(subject, view);
  const { entries, given } = yield* tableOrder(index, view.text);
  const cellsAt = yield* cellsOf(subject, index, view.agents);
  const from = Math.max(0, view.from);
  const rows = Array.from(entries.subarray(from, view.to), (entry, at) => ({
    row: from + at,
    path: index.path(entry),
    cells: new Map(cellsAt(entry).map((cell, column) => [view.agents[column]!, cell])),
  }));
  return { size: entries.length, given, rows };
}

/** The table as it stands: a row for each URL, and a column for each crawler. */
export function* tableCsv(
  subject: Subject,
  view: TableView & { headings: readonly string[]; answers: AnswerWords },
): Sliced<Blob> {
  const { index } = yield* judged(subject, view);
  const { entries } = yield* tableOrder(index, view.text);
  const cellsAt = yield* cellsOf(subject, index, view.agents);
  const textOf = ({ answer }: Cell, column: number): string =>
    quoted(view.answers[nameFor(answer, view.agents[column]!)]);
  const parts: Blob[] = [];
  yield* inSlices(entries.length, (from, to) => {
    let rows = '';
    for (const entry of entries.subarray(from, to))
      rows += `${quoted(index.url(entry))},${cellsAt(entry).map(textOf).join()}\r\n`;
    parts.push(new Blob([rows]));
  });
  return csvFile(view.headings, parts);
}
