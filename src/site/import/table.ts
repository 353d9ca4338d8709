import { addressOf, isAddress } from '../../robots/typed/address.ts';
import { entriesOfLine, type Listed } from '../../robots/typed/entries.ts';
import { parseClicks } from './clicks.ts';
import { CrawlExport } from './crawlExport.ts';
import type { Columns, Job, TableInfo } from './job.ts';
import { referenceFacts } from './list.ts';
import { factsOfMove, findMoveColumns, type MoveColumns } from './moves.ts';
import { isSettingsTable, saysListedThoughBlocked } from './searchConsole.ts';
import {
  filledCells,
  findLayout,
  findReferenceColumn,
  type Layout,
  type TableRow,
  textAt,
  widthOf,
} from './tableLayout.ts';

const SAMPLE_ROWS = 200;
const LABEL_LENGTH = 80;

interface TableKind {
  readonly isText: boolean;
  /** Whether the import has no other table that could hold the URLs. */
  readonly isAlone: boolean;
}

function describe(body: readonly TableRow[], { header }: Layout): TableInfo['columns'] {
  return Array.from({ length: widthOf(header ? [header, ...body] : body) }, (_, column) => {
    const example = body.find((row) => textAt(row, column) !== '');
    return {
      name: textAt(header, column).slice(0, LABEL_LENGTH),
      sample: textAt(example, column).slice(0, LABEL_LENGTH),
    };
  });
}

/** Takes the rows of one CSV file or sheet. It holds the first ones back until it has found the columns. */
export class TableReader {
  readonly #job: Job;
  readonly #kind: TableKind;
  #sample: TableRow[] | null = [];
  #columns: Columns | null = null;
  /** A cell of URLs can have a case number typed after the address. Under a heading, spaces are less suspect. */
  #listed: Listed = 'urls';
  #moves: MoveColumns | null = null;
  #crawl: CrawlExport | null = null;
  /** Where the URLs are noted if this may be the table of a report on page indexing. */
  #reportIds: number[] | null = null;

  constructor(job: Job, kind: TableKind) {
    this.#job = job;
    this.#kind = kind;
  }

  push(row: TableRow): void {
    if (!this.#sample) this.#take(row);
    else if (filledCells(row) > 0 && this.#sample.push(row) === SAMPLE_ROWS) this.#start();
  }

  /** Call it after the last row. */
  end(): void {
    this.#start();
    const { urls } = this.#job;
    const crawledAt = Math.min(this.#crawl?.crawledAt ?? 0, Date.now());
    if (crawledAt > (urls.observedAt ?? 0)) urls.observedAt = crawledAt;
  }

  #start(): void {
    const rows = this.#sample;
    this.#sample = null;
    if (!rows?.length) return;
    const job = this.#job;
    const { isAlone, isText } = this.#kind;
    const report = job.urls.file === undefined ? null : job.indexingReports.beside(job.urls.file);
    const isSettings = isSettingsTable(rows, isAlone);
    if (report && isSettings && rows.some((row) => saysListedThoughBlocked(textAt(row, 1))))
      report.isListedThoughBlocked = true;
    const layout = isSettings ? null : findLayout(rows, isAlone);
    if (!layout) return job.urls.skip('no-url-column', 0, '');

    const body = rows.filter(({ line }) => line >= layout.firstLine);
    const columns = describe(body, layout);
    const isLikeFirst = job.table?.columns.every(({ name }, at) => name === columns[at]?.name) ?? true;
    const choice = job.options.columns;
    const crawl = layout.header && layout.isOwnUrl ? CrawlExport.of(layout.header, body) : null;
    const moves = findMoveColumns(layout.header, body, crawl?.hasStatuses ? layout.url : null);
    const found = { ...layout, url: moves?.from ?? layout.url };
    const chosen: Columns = typeof choice === 'object' && isLikeFirst ? choice : found;
    const { url, clicks, reference = findReferenceColumn(layout.header, body, url) ?? undefined } = chosen;
    this.#columns = { url, clicks, ...(reference !== undefined && { reference }) };
    if (layout.header && columns.length > 1) this.#listed = 'paths';
    // The other cells describe the row's own URL, and no other that it mentions.
    if (url === moves?.from) this.#moves = moves;
    else if (url === layout.url) this.#crawl = crawl;
    if (columns.length <= 2 && clicks === null) this.#reportIds = report?.ids ?? null;
    job.table ??= { columns, chosen: this.#columns, isText, missingFacts: this.#crawl?.missing ?? [] };
    job.formats.add('table');
    for (const row of body) this.#take(row);
  }

  #take(row: TableRow): void {
    if (!this.#columns) return;
    const { urls } = this.#job;
    const { url, clicks, reference = null } = this.#columns;
    const cell = textAt(row, url);
    const [entry] = /\s/.test(cell) && isAddress(cell) ? entriesOfLine(cell, row.line, this.#listed) : [];
    const text = entry?.reference ? entry.text : cell;
    if (text === '') {
      if (filledCells(row) > 0) urls.skip('no-url', row.line, row.cells.join(' ').trim());
      return;
    }
    const label = reference === null ? '' : textAt(row, reference);
    const id = urls.add(text, row.line, {
      kind: this.#crawl?.kindIn(row, text) ?? 'page',
      facts: referenceFacts(label || (entry?.reference ?? '')),
    });
    if (id === null) return;
    this.#reportIds?.push(id);
    if (this.#crawl) urls.addFacts(id, this.#crawl.factsIn(row, addressOf(text) ?? text));
    if (this.#moves) this.#takeMove(row, id, addressOf(text) ?? text, this.#moves);
    if (clicks === null) return;
    const figure = row.cells[clicks] ?? 0;
    const count = parseClicks(figure);
    urls.addFacts(id, { clicks: count ?? 0 });
    if (count === null) urls.skip('not-a-number', row.line, String(figure));
  }

  #takeMove(row: TableRow, id: number, from: string, { to, isRedirect }: MoveColumns): void {
    const { urls } = this.#job;
    const target = addressOf(textAt(row, to));
    if (target === null) return;
    // Many old URLs may move to one, and the new ones may be on another site.
    urls.add(target, row.line, { isMention: true });
    const facts = isRedirect && factsOfMove(row, from, target);
    if (facts) urls.addFacts(id, facts);
  }
}
