import { audiencesOf } from '../crawlers/audiences.ts';
import { ruleSetFor } from '../crawlers/policy.ts';
import { type AnswerWords, INDEXABILITIES, type Indexability, nameFor } from '../site/pages/indexability.ts';
import { answersIfAllowed } from '../site/pages/sitePages.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import { inSlices, type Sliced } from '../site/slices.ts';
import { tableOrder } from '../site/table/order.ts';
import { decideAll } from '../site/verdicts/decisions.ts';
import { csvFile, quoted, textCell } from '../site/verdicts/verdictsCsv.ts';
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
  readonly cells: Readonly<Record<string, Cell>>;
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

/** Only the rows that are asked for are matched, so a column costs no pass over the site. */
function cellsFor({ file, baseline }: Subject, index: SiteIndex, agent: string): (entry: number) => Cell {
  const [rules, oldRules] = [ruleSetFor(file, agent), ruleSetFor(baseline, agent)];
  const answers = index.has('status') ? answersIfAllowed(index, agent) : null;
  return (entry) => {
    const path = index.path(entry);
    const rule = rules.decide(path);
    const isAllowed = rule?.allow ?? true;
    const ifAllowed = answers ? INDEXABILITIES[answers[entry]!]! : 'indexable';
    const isChanged = file !== baseline && oldRules.allows(path) !== isAllowed;
    return { answer: isAllowed ? ifAllowed : 'blocked', line: rule?.line ?? null, isChanged };
  };
}

export function* table(
  subject: Subject,
  view: TableView & { from: number; to: number },
): Sliced<TableWindow> {
  const { index } = yield* judged(subject, view);
  const { entries, given } = yield* tableOrder(index, view.text);
  const columns = view.agents.map((agent) => [agent, cellsFor(subject, index, agent)] as const);
  const from = Math.max(0, view.from);
  const rows = Array.from(entries.subarray(from, view.to), (entry, at) => ({
    row: from + at,
    path: index.path(entry),
    cells: Object.fromEntries(columns.map(([agent, cellAt]) => [agent, cellAt(entry)])),
  }));
  return { size: entries.length, given, rows };
}

/** How many of the site's URLs are blocked for each crawler. */
export function* blockedCounts(
  { file, index }: Subject,
  agents: readonly string[],
): Sliced<Map<string, number>> {
  const byAgent = new Map<string, number>();
  for (const agent of agents) {
    const rules = ruleSetFor(file, agent);
    const counts = (yield* decideAll(index, rules)).ranks.counts();
    byAgent.set(
      agent,
      counts.reduce((sum, urls, rank) => sum + (rules.signedLines[rank]! < 0 ? urls : 0), 0),
    );
  }
  return byAgent;
}

/** The table as it stands: a row for each URL, and a column for each crawler. */
export function* tableCsv(
  subject: Subject,
  view: TableView & { headings: readonly string[]; answers: AnswerWords },
): Sliced<Blob> {
  const { index } = yield* judged(subject, view);
  const { entries } = yield* tableOrder(index, view.text);
  const columns = view.agents.map((agent) => {
    const cellAt = cellsFor({ ...subject, baseline: subject.file }, index, agent);
    const texts = new Map(
      INDEXABILITIES.map((answer) => [answer, textCell(view.answers[nameFor(answer, agent)])]),
    );
    return (entry: number) => texts.get(cellAt(entry).answer);
  });
  const parts: Blob[] = [];
  yield* inSlices(entries.length, (from, to) => {
    let rows = '';
    for (const entry of entries.subarray(from, to))
      rows += `${quoted(index.url(entry))},${columns.map((textAt) => textAt(entry)).join()}\r\n`;
    parts.push(new Blob([rows]));
  });
  return csvFile(view.headings, parts);
}
