import { hashOf } from '../sources/numbers.ts';
import { Fields } from './fields.ts';
import { Key, Memo } from './memo.ts';
import { NO_SLOT, type Plan, planOfNames, roleOf } from './namedFields.ts';
import { LoggedRequest } from './request.ts';
import { objectStart, splitCells, splitJson, splitLabelled, splitWords } from './split.ts';
import { isErrorLine, planOfWords } from './textLine.ts';

/** What a line holds. It is `passed` if it is blank, a comment, or more about a request that has been read. */
export type Reading = LoggedRequest | 'passed' | null;

const W3C_FIELDS = /^#Fields:(.*cs-uri.*)/i;
const LTSV = /^\w{1,40}:[^\t]*\t\w{1,40}:/;
const [TAB, SPACE, HASH] = [9, 32, 35];
/** Joins the cells of a table's row, which may hold any usual delimiter. */
const UNIT_SEPARATOR = '\x1f';

/** One odd line must not mislead the reading of others, so a plan is used once this many lines in a row have given it. */
const LINES_TO_AGREE = 3;
/** After that, one line in this many is still looked at closely. */
const LINES_TRUSTED = 4096;
const MOST_SHAPES = 2000;

interface Learnt {
  plan: Plan | null;
  agreed: number;
}

const isSamePlan = (a: Plan | null, b: Plan): boolean =>
  a !== null && Object.entries(b).every(([part, slot]) => a[part as keyof Plan] === slot);

/**
 * Reads a log's lines in order, in place. Each is split into fields, and a plan says which field is the URL, the
 * header and so on. Working a plan out is slow, and is done for the first lines of each shape.
 */
export class LineReader {
  readonly #fields = new Fields();
  readonly #request = new LoggedRequest(this.#fields);
  readonly #plans = new Map<number, Learnt>();
  readonly #key = new Key();
  readonly #seenIds = new Memo();
  /** For the lines that Docker, journald and log services wrap. */
  #inner: LineReader | undefined;
  /** The slots of a table's columns. In the W3C format of IIS and CloudFront, they can change part way. */
  #columns: readonly number[] | null = null;
  #delimiter: number | undefined;
  #isLabelled: boolean | undefined;

  /** With headings, it reads the rows of a table. */
  constructor(headings?: readonly string[]) {
    if (!headings) return;
    this.#columns = headings.map((heading, at) => this.#fields.slotOf(heading || `#${at}`));
    this.#delimiter = UNIT_SEPARATOR.charCodeAt(0);
  }

  /** Whether the lines so far have declared their fields. */
  get hasHeadings(): boolean {
    return this.#columns !== null;
  }

  /** Visits each of some whole lines. */
  readLines(text: string, visit: (reading: Reading) => void): void {
    const fields = this.#fields;
    fields.load(text);
    for (let from = 0, to = 0; from < fields.length; from = to + 1) {
      to = fields.lineEnd(from);
      visit(this.#read(from, to));
    }
  }

  /** Reads one line, or one object of JSON that may take several. */
  readRecord(text: string): Reading {
    this.#fields.load(text);
    return this.#read(0, this.#fields.length);
  }

  readRow(cells: readonly string[]): Reading {
    const cellOf = (_: number, at: number): string => (cells[at] ?? '').trim().replace(/^\[(.*)\]$/, '$1');
    this.#fields.load(this.#columns!.map(cellOf).join(UNIT_SEPARATOR));
    return this.#readFields(0, this.#fields.length);
  }

  #read(from: number, to: number): Reading {
    const { bytes } = this.#fields;
    while (from < to && bytes[from]! <= SPACE) from++;
    while (from < to && bytes[to - 1]! <= SPACE) to--;
    if (from === to) return 'passed';
    if (bytes[from] !== HASH) return this.#readFields(from, to);
    const names = W3C_FIELDS.exec(this.#fields.slice(from, to))?.[1]?.trim().split(/\s+/);
    // The names are standard, so a column of no known name holds nothing of use. Those of `x-edge` tell CloudFront.
    const slotOf = (name: string): number =>
      roleOf(name) || name.startsWith('x-edge') ? this.#fields.slotOf(name) : NO_SLOT;
    if (names) [this.#columns, this.#delimiter] = [names.map(slotOf), undefined];
    return 'passed';
  }

  #readFields(from: number, to: number): Reading {
    const fields = this.#fields;
    const plan = this.#split(from, to) ? this.#planOf(from, to) : null;
    if (!plan) return null;
    if (plan.id !== NO_SLOT && this.#isRepeat(plan.id)) return 'passed';
    this.#request.plan = plan;
    const request = plan.line === NO_SLOT ? this.#request : this.#unwrap(plan);
    if (request) request.lineHash = hashOf(fields.view, from, to);
    return request;
  }

  #split(from: number, to: number): boolean {
    const fields = this.#fields;
    if (this.#columns) {
      this.#delimiter ??= fields.slice(from, to).includes('\t') ? TAB : SPACE;
      return splitCells(fields, from, to, this.#delimiter, this.#columns);
    }
    const brace = objectStart(fields, from, to);
    if (brace >= 0) return splitJson(fields, from, brace, to);
    this.#isLabelled ??= LTSV.test(fields.slice(from, to));
    return this.#isLabelled ? splitLabelled(fields, from, to) : splitWords(fields, from, to);
  }

  #planOf(from: number, to: number): Plan | null {
    const { shape } = this.#fields;
    const learnt = this.#plans.get(shape) ?? { plan: null, agreed: 0 };
    if (learnt.agreed >= LINES_TO_AGREE && ++learnt.agreed % LINES_TRUSTED !== 0) return learnt.plan;

    const list = isErrorLine(this.#fields.slice(from, to)) ? [] : this.#fields.list();
    const plan = list.some(({ kind }) => kind !== null) ? planOfWords(list) : planOfNames(list);
    if (!plan) return null;
    if (this.#plans.size === MOST_SHAPES) this.#plans.clear();
    this.#plans.set(shape, { plan, agreed: isSamePlan(learnt.plan, plan) ? learnt.agreed + 1 : 1 });
    return plan;
  }

  #isRepeat(idSlot: number): boolean {
    const key = this.#fields.addTo(this.#key.start(), idSlot);
    if (this.#seenIds.get(key)) return true;
    this.#seenIds.set(key, 1);
    return false;
  }

  /** The request in a wrapped line, unless the fields around that line say more. */
  #unwrap({ line, target }: Plan): LoggedRequest | null {
    const inner = (this.#inner ??= new LineReader()).readRecord(this.#fields.text(line));
    const isBetter = inner && inner !== 'passed' && (target === NO_SLOT || inner.plan.header !== NO_SLOT);
    if (!isBetter) return target === NO_SLOT ? null : this.#request;
    inner.outerTime = inner.plan.time === NO_SLOT ? this.#request.time : '';
    return inner;
  }
}
