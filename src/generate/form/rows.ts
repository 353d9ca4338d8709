import { findCrawler } from '../../crawlers/catalogue.ts';
import { policyFor } from '../../crawlers/policy.ts';
import { type GroupLayout, layoutAt, layoutsOf } from '../../editing/layout.ts';
import { hasComment, hasRecord, isBlank, isRule, type Line } from '../../robots/line.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';

export interface Fold {
  readonly isOpen: boolean;
  /** How many groups a run has, or lines a comment. For a group, how many rows follow its head. */
  readonly size: number;
}

/** The form as one flat list, so that it can be virtualised. */
export type FormRow =
  /** The name of a group, or of a run of groups that have the same rules. */
  | { readonly kind: 'head' | 'run'; readonly line: Line; readonly group: GroupLayout; readonly fold: Fold }
  | { readonly kind: 'agents' | 'rule' | 'delay'; readonly line: Line; readonly group: GroupLayout }
  /** The start of a long comment. */
  | { readonly kind: 'comment'; readonly line: Line; readonly group: GroupLayout | null; readonly fold: Fold }
  /** A comment, or a record that the form shows but does not edit. */
  | { readonly kind: 'note'; readonly line: Line; readonly group: GroupLayout | null }
  /** An empty row to type into. It is not in the file until it holds a path. */
  | { readonly kind: 'newRule' | 'groupEnd'; readonly group: GroupLayout }
  | { readonly kind: 'sitemap'; readonly line: Line }
  | { readonly kind: 'noGroups' | 'noMatch' | 'sitemaps' | 'sitemapsEnd' | 'addGroup' };

const KINDS = [
  'head',
  'run',
  'agents',
  'rule',
  'delay',
  'comment',
  'note',
  'newRule',
  'groupEnd',
  'sitemap',
  'noGroups',
  'noMatch',
  'sitemaps',
  'sitemapsEnd',
  'addGroup',
] as const satisfies readonly FormRow['kind'][];

/** A row as one number: its kind, and its line or the first `User-agent` line of its group. */
export type RowId = number;

export const rowId = (kind: FormRow['kind'], line = 0): RowId => line * KINDS.length + KINDS.indexOf(kind);
export const lineOfRow = (id: RowId): number => Math.floor(id / KINDS.length);
export const kindOfRow = (id: RowId): FormRow['kind'] => KINDS[id % KINDS.length]!;
export const startOf = (group: GroupLayout): number => group.agents[0]!.number;

/** What the user has chosen to see of a file. */
export interface FormView {
  /** The chosen crawler. */
  readonly agent: string;
  readonly filter: string;
  /** The rows that the user has opened or folded. */
  readonly toggled: ReadonlyMap<RowId, boolean>;
  /** A line that shows whatever is folded or filtered. */
  readonly revealed: number | null;
  /** A line of the group that shows an empty row to type a rule into. */
  readonly newRuleIn: number | null;
}

/** A row is made only when it is asked for: a key press in a huge file would otherwise make thousands. */
export class FormRows {
  readonly ids: Uint32Array;
  readonly #file: RobotsFile;
  readonly #folds: ReadonlyMap<RowId, Fold>;

  constructor(file: RobotsFile, ids: Uint32Array, folds: ReadonlyMap<RowId, Fold>) {
    this.ids = ids;
    this.#file = file;
    this.#folds = folds;
  }

  at(index: number): FormRow {
    const id = this.ids[index]!;
    const kind = kindOfRow(id);
    if (lineOfRow(id) === 0) return { kind } as FormRow;
    const line = lineAt(this.#file, lineOfRow(id));
    const group = layoutAt(this.#file, line.number) ?? null;
    if (kind === 'newRule' || kind === 'groupEnd') return { kind, group: group! };
    return { kind, line, group, fold: this.#folds.get(id) } as FormRow;
  }

  /** The first row that shows a line; -1 when none does. */
  indexOf(line: number | 'newRule' | null): number {
    if (line === 'newRule') return this.ids.findIndex((id) => kindOfRow(id) === line);
    if (line === null) return -1;
    const group = layoutAt(this.#file, line);
    if (group?.agents.some(({ number }) => number === line)) return this.headOf(group);
    const wanted = (['rule', 'delay', 'note', 'sitemap'] as const).map((kind) => rowId(kind, line));
    return this.ids.findIndex((id) => wanted.includes(id));
  }

  headOf(group: GroupLayout): number {
    return this.ids.indexOf(rowId('head', startOf(group)));
  }
}

const LONG_FILE = 40;
const LONG_COMMENT = 3;
/** A group's head has room for this many names. */
export const NAMES_IN_HEAD = 3;

export const isLong = (file: RobotsFile): boolean => file.lines.length > LONG_FILE;

/** The groups that a crawler follows. */
export function groupsFollowed(file: RobotsFile, agent: string): GroupLayout[] {
  return policyFor(file, agent).groups.flatMap(({ agents }) => layoutAt(file, agents[0]!.number) ?? []);
}

const saysTheSame = (a: Line, b: Line): boolean =>
  (a.googleField ?? a.field) === (b.googleField ?? b.field) &&
  (a.value === b.value || (matchesAll(a.value) && matchesAll(b.value)));

const haveOneMeaning = ({ body }: GroupLayout, other: GroupLayout): boolean =>
  body.length === other.body.length && body.every((line, at) => saysTheSame(line, other.body[at]!));

export function formRows(file: RobotsFile, { agent, toggled, revealed, ...view }: FormView): FormRows {
  const groups = layoutsOf(file);
  const filter = view.filter.trim().toLowerCase();
  const followed = new Set(groupsFollowed(file, filter === '' ? agent : filter));
  const newRuleGroup = view.newRuleIn === null ? undefined : layoutAt(file, view.newRuleIn);
  // Beyond a row for each line, a long comment has its start, a group four more rows, and the file five.
  const ids = new Uint32Array(Math.ceil(file.lines.length * (1 + 1 / LONG_COMMENT)) + 4 * groups.length + 5);
  const folds = new Map<RowId, Fold>();
  let length = 0;

  function add(kind: FormRow['kind'], line?: number, fold?: Fold): void {
    ids[length++] = rowId(kind, line);
    if (fold) folds.set(rowId(kind, line), fold);
  }

  const isRevealed = (from: number, to: number): boolean =>
    revealed !== null && revealed >= from && revealed <= to;
  const isWanted = (line: Line): boolean => filter === '' || line.text.toLowerCase().includes(filter);
  const isOpen = (group: GroupLayout): boolean =>
    group === newRuleGroup ||
    isRevealed(group.first.number, group.last.number) ||
    (toggled.get(rowId('head', startOf(group))) ?? (!isLong(file) || filter !== '' || followed.has(group)));

  /** Adds the comment that starts at a line, with any blank lines in it. Returns its last line. */
  function addComment(from: number, limit: number): number {
    const lines: number[] = [];
    for (let number = from; number <= limit && !hasRecord(lineAt(file, number)); number++)
      if (!isBlank(lineAt(file, number))) lines.push(number);
    const last = lines.at(-1)!;
    const isShown = isRevealed(from, last) || (toggled.get(rowId('comment', from)) ?? false);
    if (lines.length >= LONG_COMMENT) add('comment', from, { isOpen: isShown, size: lines.length });
    if (lines.length < LONG_COMMENT || isShown) for (const number of lines) add('note', number);
    return last;
  }

  function addLines(from: number, to: number, group: GroupLayout | null, isWhole = filter === ''): void {
    for (let number = from; number <= to; number++) {
      const line = lineAt(file, number);
      const field = line.googleField;
      if (field !== 'sitemap' && !isBlank(line) && (isWhole || isWanted(line) || number === revealed)) {
        if (group && isRule(line)) add('rule', number);
        else if (group && line.field === 'crawl-delay') add('delay', number);
        else if (!hasRecord(line) && isWhole) number = addComment(number, to);
        else if (field !== 'user-agent' || hasComment(line)) add('note', number);
      }
      if (group && group === newRuleGroup && number === group.rulesEnd.number) add('newRule', startOf(group));
    }
  }

  function addGroup(group: GroupLayout): void {
    const start = startOf(group);
    const head = length;
    // A search for a crawler finds the group that it follows, even one that does not name it.
    const isWhole = group.agents.some(isWanted) || (followed.has(group) && findCrawler(filter) !== undefined);
    add('head', start);
    if (isWhole && (toggled.get(rowId('agents', start)) ?? group.agents.length > NAMES_IN_HEAD))
      add('agents', start);
    addLines(group.first.number, group.last.number, group, isWhole);
    if (!isWhole && length === head + 1) length = head;
    else if (isOpen(group)) add('groupEnd', start);
    else length = head + 1;
    folds.set(rowId('head', start), { isOpen: isOpen(group), size: length - head - 1 });
  }

  /** The groups from a place on that fold together. */
  function runAt(at: number): readonly GroupLayout[] {
    const belongs = (group: GroupLayout | undefined): boolean =>
      group !== undefined && !followed.has(group) && haveOneMeaning(groups[at]!, group);
    let end = at;
    while (isLong(file) && filter === '' && belongs(groups[end])) end++;
    return groups.slice(at, Math.max(end, at + 1));
  }

  let next = 1;
  for (let at = 0; at < groups.length; ) {
    const run = runAt(at);
    const [first, last] = [run[0]!, run.at(-1)!];
    addLines(next, first.first.number - 1, null);
    next = first.first.number;
    const isShown =
      run.length === 1 ||
      isRevealed(next, last.last.number) ||
      (toggled.get(rowId('run', startOf(first))) ?? run.some(isOpen));
    if (run.length > 1) add('run', startOf(first), { isOpen: isShown, size: run.length });
    for (const group of isShown ? run : []) {
      addLines(next, group.first.number - 1, null);
      addGroup(group);
      next = group.last.number + 1;
    }
    next = last.last.number + 1;
    at += run.length;
  }
  addLines(next, file.lines.length, null);
  if (filter === '') add(groups.length === 0 ? 'noGroups' : 'addGroup');

  const sitemaps = file.lines.filter(
    (line) => line.googleField === 'sitemap' && (isWanted(line) || line.number === revealed),
  );
  if (filter === '' || sitemaps.length > 0) {
    add('sitemaps');
    for (const { number } of sitemaps) add('sitemap', number);
    add('sitemapsEnd');
  }
  if (length === 0) add('noMatch');
  return new FormRows(file, ids.subarray(0, length), folds);
}

/** Whether a row is the one that shows a line. */
export function showsLine(row: FormRow, line: number | null): boolean {
  if (row.kind === 'head') return row.group.agents.some(({ number }) => number === line);
  return 'line' in row && !['run', 'agents', 'comment'].includes(row.kind) && row.line.number === line;
}
