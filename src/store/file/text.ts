import { isolateHistory, redo, undo, undoDepth } from '@codemirror/commands';
import { type EditorState, Transaction, type TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { commonMessages } from '../../i18n/common/index.ts';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import { inTextOrder } from '../../robots/edits/textEdit.ts';
import type { LineEnding } from '../../robots/lineEnding.ts';
import { slice } from '../app.ts';
import { notify } from '../page/notices.ts';
import { messagesOf } from '../page/preferences.ts';
import type { Workbench } from '../workbench.ts';
import { changeLineEnding, fileField } from './fileField.ts';
import { type Step, takeStep } from './undoHistory.ts';

const editingOf = slice((_bench: Workbench) => ({
  view: null as EditorView | null,
  listeners: [] as ((transaction: Transaction) => void)[],
}));

/** While a view is attached, every change goes through it, and it reports back with `commitEditor`. */
export function attachView(bench: Workbench, view: EditorView | null): void {
  editingOf(bench).view = view;
}

/** Hears every transaction, for state that must follow a place in the text. */
export function onTransaction(bench: Workbench, listener: (transaction: Transaction) => void): void {
  editingOf(bench).listeners.push(listener);
}

export function commitEditor(
  bench: Workbench,
  editor: EditorState,
  transactions: readonly Transaction[] = [],
): void {
  const file = editor.field(fileField);
  for (const transaction of transactions)
    for (const listener of editingOf(bench).listeners) listener(transaction);
  bench.workspace.setState({ editor, file, text: file.text, lineEnding: file.savedEnding ?? 'LF' });
  for (const { effects } of transactions)
    for (const effect of effects) if (effect.is(takeStep)) effect.value.run();
}

function dispatch(bench: Workbench, transaction: Transaction): void {
  const { view } = editingOf(bench);
  if (view?.state === transaction.startState) view.dispatch(transaction);
  else commitEditor(bench, transaction.state, [transaction]);
}

function update(bench: Workbench, spec: TransactionSpec): void {
  dispatch(bench, bench.workspace.getState().editor.update(spec));
}

/** Applies edits made for the current text, as one undo step. */
export function changeText(bench: Workbench, edits: readonly TextEdit[]): void {
  if (edits.length === 0) return;
  update(bench, {
    changes: inTextOrder(edits),
    annotations: isolateHistory.of('full'),
  });
}

/** Applies a keystroke made in the form, which joins the undo step of those just before it. */
export function typeText(bench: Workbench, edits: readonly TextEdit[]): void {
  update(bench, { changes: edits, userEvent: 'input.type' });
}

/** Adds to the last undo step. CodeMirror joins a composition to it, however long after. */
export function amendText(bench: Workbench, edits: readonly TextEdit[]): void {
  if (edits.length > 0) update(bench, { changes: edits, userEvent: 'input.type.compose' });
}

export function setLineEnding(bench: Workbench, lineEnding: LineEnding): void {
  if (lineEnding === bench.workspace.getState().lineEnding) return;
  update(bench, { effects: changeLineEnding.of(lineEnding), annotations: isolateHistory.of('full') });
}

/** Runs a step, which Undo then reverts in its turn among the edits of the text. */
export function runStep(bench: Workbench, step: Step): void {
  update(bench, { effects: takeStep.of(step), annotations: isolateHistory.of('full') });
}

/** Says what was just done, with an Undo. The notice goes once Undo would mean something else. */
export function offerUndo(bench: Workbench, text: string, { stays = false } = {}): void {
  const life = bench.life.child();
  const done = bench.workspace.getState().editor;
  life.watch(bench.workspace, ({ editor }) => {
    if (editor.doc !== done.doc || undoDepth(editor) !== undoDepth(done)) life.end();
  });
  notify(
    { app: bench.app, life },
    { text, stays, action: { label: messagesOf(commonMessages).undo, run: () => undoText(bench) } },
  );
}

/** Applies a change that the user did not make here, and that Undo therefore leaves alone. */
export function changeUnrecorded(bench: Workbench, edits: readonly TextEdit[], lineEnding: LineEnding): void {
  const isSameEnding = lineEnding === bench.workspace.getState().lineEnding;
  if (edits.length === 0 && isSameEnding) return;
  update(bench, {
    changes: edits,
    effects: isSameEnding ? [] : changeLineEnding.of(lineEnding),
    annotations: Transaction.addToHistory.of(false),
  });
}

export function undoText(bench: Workbench): void {
  undo({ state: bench.workspace.getState().editor, dispatch: (change) => dispatch(bench, change) });
}

export function redoText(bench: Workbench): void {
  redo({ state: bench.workspace.getState().editor, dispatch: (change) => dispatch(bench, change) });
}
