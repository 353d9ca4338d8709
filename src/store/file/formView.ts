import { Transaction } from '@codemirror/state';
import { createStore } from 'zustand/vanilla';
import { layoutAt } from '../../editing/layout.ts';
import { type FormView, kindOfRow, lineOfRow, type RowId, rowId, startOf } from '../../generate/form/rows.ts';
import { slice } from '../app.ts';
import { selectionOf, selectLine } from '../site/selection.ts';
import type { Workbench } from '../workbench.ts';
import { followLine } from './followLine.ts';
import { onTransaction } from './text.ts';

/** The controls of a row that can be asked to take the focus. `address` is a sitemap's value, left unselected. */
export type RowPart = 'value' | 'address' | 'kind' | 'menu' | 'delete' | 'add';

interface FormFocus {
  /** Null for the row that has taken the place of one that was deleted. */
  readonly line: number | 'newRule' | null;
  readonly part: RowPart;
}

/** The row that the user is on. It keeps its React key wherever an edit takes it, and so its caret. */
interface ActiveRow {
  /** Null once an edit has put another row in its place. */
  readonly id: RowId | null;
  readonly key: number;
}

interface FormState extends Omit<FormView, 'agent'> {
  /** Where the focus goes after an action, since its row may have moved. */
  readonly request: FormFocus | null;
  readonly active: ActiveRow | null;
  /** What stands in a path field and could not be written, by its rule's line. */
  readonly refused: ReadonlyMap<number | 'newRule', string>;
  /** Rises when the file gives way to another, or the crawler does. */
  readonly freshStarts: number;
}

const FRESH = { filter: '', toggled: new Map(), revealed: null, active: null } as const;

function replacesFile({ changes, startState, state }: Transaction): boolean {
  let kept = 0;
  changes.iterGaps((_old, _new, length) => (kept += length));
  return kept < state.doc.length / 4 && kept <= startState.doc.length / 4 && state.doc.lines > 2;
}

/** What the form knows by line, after a change of the text. */
function followed(form: FormState, transaction: Transaction): Partial<FormState> {
  const line = (number: number | null): number | null => number && followLine(transaction, number);
  const row = (id: RowId | null): RowId | null => {
    const number = id && line(lineOfRow(id));
    return id === null || number === null ? null : rowId(kindOfRow(id), number);
  };
  const refusedRow = (key: number | 'newRule'): number | 'newRule' | null => {
    if (key === 'newRule') return line(form.newRuleIn) === null ? null : key;
    const number = line(key);
    return number && transaction.newDoc.line(number).text === transaction.startState.doc.line(key).text
      ? number
      : null;
  };
  const moved = <Key, Value>(map: ReadonlyMap<Key, Value>, move: (key: Key) => Key | null): Map<Key, Value> =>
    new Map(
      [...map].map(([key, value]) => [move(key), value] as [Key, Value]).filter(([key]) => key !== null),
    );
  const id = row(form.active?.id ?? null);
  const isLost = id === null && transaction.annotation(Transaction.addToHistory) === false;
  return {
    toggled: moved(form.toggled, row),
    refused: moved(form.refused, refusedRow),
    revealed: line(form.revealed),
    newRuleIn: line(form.newRuleIn),
    active: form.active && !isLost ? { ...form.active, id } : null,
  };
}

export const formOf = slice((bench: Workbench) => {
  const store = createStore<FormState>(() => ({
    ...FRESH,
    request: null,
    newRuleIn: null,
    refused: new Map(),
    freshStarts: 0,
  }));
  const startAfresh = (): void =>
    store.setState(({ freshStarts }) => ({ ...FRESH, freshStarts: freshStarts + 1 }));

  onTransaction(bench, (transaction) => {
    if (!transaction.docChanged) return;
    store.setState((form) => followed(form, transaction));
    const { line, selectedIn } = selectionOf(bench).getState();
    if (line !== null && selectedIn === 'form') {
      const now = followLine(transaction, line);
      if (now !== line) selectionOf(bench).setState({ line: now });
    }
    if (replacesFile(transaction) && !transaction.isUserEvent('input.type')) startAfresh();
  });
  bench.life.watch(bench.workspace, ({ agent }, previous) => {
    if (agent !== previous.agent) startAfresh();
  });
  bench.life.watch(selectionOf(bench), ({ line, selectedIn }) => {
    if (selectedIn === 'form') return;
    closeNewRule(bench);
    store.setState({ revealed: line });
  });
  return store;
});

/** Opens or folds a group, a run of groups, a long comment or a group's crawlers. */
export function setOpen(bench: Workbench, id: RowId, isOpen: boolean): void {
  if (!isOpen) closeNewRule(bench);
  formOf(bench).setState(({ toggled, revealed }) => ({
    toggled: new Map(toggled).set(id, isOpen),
    revealed: isOpen ? revealed : null,
  }));
}

export function setFilter(bench: Workbench, filter: string): void {
  closeNewRule(bench);
  formOf(bench).setState({ ...FRESH, filter });
}

/** The user has come to a row. What they edit there must not fold it away, or filter it out. */
export function enterRow(bench: Workbench, id: RowId, key: number): void {
  const [kind, line] = [kindOfRow(id), lineOfRow(id)];
  formOf(bench).setState({ active: { id, key } });
  const isOwnLine = ['rule', 'delay', 'note', 'sitemap'].includes(kind);
  if (isOwnLine || kind === 'head') selectLine(bench, line, 'form');
  if (!isOwnLine) return;
  const group = kind !== 'sitemap' && layoutAt(bench.workspace.getState().file, line);
  if (group) setOpen(bench, rowId('head', startOf(group)), true);
  if (formOf(bench).getState().filter !== '') formOf(bench).setState({ revealed: line });
}

/** Remembers the text that a path field could not write or, given null, forgets it. */
export function setRefused(bench: Workbench, line: number | 'newRule', text: string | null): void {
  const refused = new Map(formOf(bench).getState().refused);
  if (text !== null) refused.set(line, text);
  else if (!refused.delete(line)) return;
  formOf(bench).setState({ refused });
}

/** A row that holds refused text stays until the user gives that up. */
export function closeNewRule(bench: Workbench): void {
  if (!formOf(bench).getState().refused.has('newRule')) formOf(bench).setState({ newRuleIn: null });
}
