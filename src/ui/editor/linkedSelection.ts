import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin } from '@codemirror/view';
import { selectLine, useSelection } from '../../store/selection.ts';
import { follow } from './follow.ts';

const LIT = Decoration.line({ class: 'cm-robots-selected' });

const litLine = EditorView.decorations.of(({ state }) => {
  const { line } = useSelection.getState();
  return line === null || line > state.doc.lines
    ? Decoration.none
    : Decoration.set(LIT.range(state.doc.line(line).from));
});

const caretSelectsLine = EditorView.updateListener.of(
  ({ view, state, selectionSet, docChanged, focusChanged }) => {
    if (!view.hasFocus || !(selectionSet || docChanged || focusChanged)) return;
    const { number } = state.doc.lineAt(state.selection.main.head);
    const { line, selectedIn } = useSelection.getState();
    if (number !== line || selectedIn !== 'text') selectLine(number, 'text');
  },
);

const followsSelection = ViewPlugin.define((view) => {
  function reveal(): void {
    const { line, selectedIn } = useSelection.getState();
    if (line === null || line > view.state.doc.lines || selectedIn === 'text') return view.dispatch({});
    const { from, to } = view.state.doc.line(line);
    const effects = EditorView.scrollIntoView(from, { y: 'nearest', yMargin: 60 });
    view.dispatch(view.hasFocus ? { effects } : { effects, selection: { anchor: to } });
  }
  return { destroy: follow(useSelection, (selection) => selection, view, reveal) };
});

/** Lights the selected line, and selects the line that the caret is on. */
export const linkedSelection: Extension = [litLine, caretSelectsLine, followsSelection];
