import { type GroupLayout, layoutAt, layoutsOf } from '../../editing/layout.ts';
import { hasComment, isBlank, isRule, type Line } from '../../robots/line.ts';
import { lineAt, perFile, type RobotsFile } from '../../robots/parse.ts';

/** The form as one flat list, so that it can be virtualised. */
export type FormRow =
  | { readonly kind: 'agents' | 'rule' | 'delay'; readonly line: Line; readonly group: GroupLayout }
  /** A comment, or a record that the form shows but does not edit. */
  | { readonly kind: 'note'; readonly line: Line; readonly group: GroupLayout | null }
  /** An empty row to type into. It is not in the file until it holds a path. */
  | { readonly kind: 'newRule'; readonly group: GroupLayout }
  | { readonly kind: 'groupEnd'; readonly group: GroupLayout }
  | { readonly kind: 'sitemap'; readonly line: Line }
  | { readonly kind: 'noGroups' | 'sitemaps' | 'sitemapsEnd' };

const KINDS = [
  'agents',
  'rule',
  'delay',
  'note',
  'newRule',
  'groupEnd',
  'sitemap',
  'noGroups',
  'sitemaps',
  'sitemapsEnd',
] as const satisfies readonly FormRow['kind'][];

/** A row as one number: its kind, and its line or a line of its group. */
const codeOf = (kind: FormRow['kind'], line = 0): number => line * KINDS.length + KINDS.indexOf(kind);

/** A row is made only when it is asked for: a key press in a huge file would otherwise make thousands. */
export class FormRows {
  readonly #file: RobotsFile;
  readonly #codes: Uint32Array;

  constructor(file: RobotsFile, codes: Uint32Array) {
    this.#file = file;
    this.#codes = codes;
  }

  get length(): number {
    return this.#codes.length;
  }

  at(index: number): FormRow {
    const code = this.#codes[index]!;
    const kind = KINDS[code % KINDS.length]!;
    if (kind === 'noGroups' || kind === 'sitemaps' || kind === 'sitemapsEnd') return { kind };
    const line = lineAt(this.#file, Math.floor(code / KINDS.length));
    if (kind === 'sitemap') return { kind, line };
    const group = layoutAt(this.#file, line.number);
    if (kind === 'note') return { kind, line, group: group && isBelowComments(group, line) ? group : null };
    return kind === 'newRule' || kind === 'groupEnd'
      ? { kind, group: group! }
      : { kind, line, group: group! };
  }

  /** The first row that shows a line; -1 when none does. */
  indexOf(line: number | 'newRule' | null): number {
    if (line === 'newRule') return this.#codes.findIndex((code) => KINDS[code % KINDS.length] === line);
    if (line === null) return -1;
    const agents = layoutAt(this.#file, line)?.agents ?? [];
    const wanted = agents.some(({ number }) => number === line)
      ? [codeOf('agents', agents[0]!.number)]
      : (['rule', 'delay', 'note', 'sitemap'] as const).map((kind) => codeOf(kind, line));
    return this.#codes.findIndex((code) => wanted.includes(code));
  }

  /** The rows with one for a new rule, in the place that its line will have. */
  withNewRule(group: GroupLayout): FormRows {
    const lastRule = group.rules.at(-1);
    const place = lastRule
      ? this.indexOf(lastRule.number) + 1
      : this.#codes.indexOf(codeOf('groupEnd', group.last.number));
    const codes = new Uint32Array(this.length + 1);
    codes.set(this.#codes.subarray(0, place));
    codes[place] = codeOf('newRule', group.last.number);
    codes.set(this.#codes.subarray(place), place + 1);
    return new FormRows(this.#file, codes);
  }
}

/** The comments above a group are shown outside its card. */
const isBelowComments = (group: GroupLayout, line: Line): boolean => line.number >= group.agents[0]!.number;

export const formRows: (file: RobotsFile) => FormRows = perFile((file) => {
  const groups = layoutsOf(file);
  // Beyond a row for each line, a group has its end and a comment on its first line, and the file three more.
  const codes = new Uint32Array(file.lines.length + 2 * groups.length + 3);
  let length = 0;
  const add = (kind: FormRow['kind'], line?: Line): void => {
    codes[length++] = codeOf(kind, line?.number);
  };
  const sitemaps: Line[] = [];
  let next = 0;
  for (const line of file.lines) {
    const upcoming = groups[next];
    const group = upcoming && isBelowComments(upcoming, line) ? upcoming : null;
    const field = line.googleField;
    if (field === 'sitemap') sitemaps.push(line);
    else if (group && isRule(line)) add('rule', line);
    else if (group && line.field === 'crawl-delay') add('delay', line);
    else if (group && field === 'user-agent') {
      if (line === group.agents[0]) add('agents', line);
      if (hasComment(line)) add('note', line);
    } else if (!isBlank(line)) add('note', line);

    if (line === group?.last) {
      add('groupEnd', line);
      next++;
    }
  }
  if (groups.length === 0) add('noGroups');
  add('sitemaps');
  for (const line of sitemaps) add('sitemap', line);
  add('sitemapsEnd');
  return new FormRows(file, codes.subarray(0, length));
});

/** Whether a row is the one that shows a line. */
export function showsLine(row: FormRow, line: number | null): boolean {
  if (row.kind === 'agents') return row.group.agents.some(({ number }) => number === line);
  return 'line' in row && row.line.number === line;
}
