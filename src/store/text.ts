import { isolateHistory, redo, undo } from '@codemirror/commands';
import type { EditorState, Transaction, TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { TextEdit } from '../robots/edits/textEdit.ts';
import type { LineEnding } from '../robots/lineEnding.ts';
import { changeLineEnding, fileField } from './fileField.ts';
import { useWorkspace } from './workspace.ts';

let attachedView: EditorView | null = null;
const listeners: ((transaction: Transaction) => void)[] = [];

/** While a view is attached, every change goes through it, and it reports back with `commitEditor`. */
export function attachView(view: EditorView | null): void {
  attachedView = view;
}

/** Hears every transaction, for state that must follow a place in the text. */
export function onTransaction(listener: (transaction: Transaction) => void): void {
  listeners.push(listener);
}

export function commitEditor(editor: EditorState, transactions: readonly Transaction[] = []): void {
  const file = editor.field(fileField);
  for (const transaction of transactions) for (const listener of listeners) listener(transaction);
  useWorkspace.setState({ editor, file, text: file.text, lineEnding: file.savedEnding ?? 'LF' });
}

function dispatch(transaction: Transaction): void {
  if (attachedView?.state === transaction.startState) attachedView.dispatch(transaction);
  else commitEditor(transaction.state, [transaction]);
}

function update(spec: TransactionSpec): void {
  dispatch(useWorkspace.getState().editor.update(spec));
}

/** Applies edits made for the current text, as one undo step. */
export function changeText(edits: readonly TextEdit[]): void {
  if (edits.length === 0) return;
  update({
    changes: edits.toSorted((a, b) => a.from - b.from || a.to - b.to),
    annotations: isolateHistory.of('full'),
  });
}

/** Applies a keystroke made in the form, which joins the undo step of those just before it. */
export function typeText(edits: readonly TextEdit[]): void {
  update({ changes: edits, userEvent: 'input.type' });
}

export function setLineEnding(lineEnding: LineEnding): void {
  update({ effects: changeLineEnding.of(lineEnding) });
}

export function undoText(): void {
  undo({ state: useWorkspace.getState().editor, dispatch });
}

export function redoText(): void {
  redo({ state: useWorkspace.getState().editor, dispatch });
}
