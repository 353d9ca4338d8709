import { Compartment, EditorState, type Extension, StateEffect } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import type { Language } from '../../i18n/catalogue.ts';
import { editorMessages } from '../../i18n/editor/index.ts';
import { attachView, commitEditor } from '../../store/file/text.ts';
import { notifyFault } from '../../store/page/notices.ts';
import type { Workbench } from '../../store/workbench.ts';
import { benchFacet } from './follow.ts';
import { highlighting } from './highlighting.ts';
import { editingKeys } from './keys.ts';
import { linkedSelection } from './linkedSelection.ts';
import { wholeFilePaste } from './paste.ts';
import { remeasure } from './remeasure.ts';
import { ruleCounts } from './ruleCounts.ts';

const essentials = new Compartment();
const problems = new Compartment();
const typingAids = new Compartment();

/** Left to itself, Chromium types over coloured text with an inline style, which the page's policy reports. */
const plainOvertyping = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data || view.composing || view.state.selection.main.empty)
      return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

function essentialsIn(bench: Workbench, language: Language): Extension {
  const m = editorMessages.in(language) ?? editorMessages.en;
  return [
    benchFacet.of(bench),
    lineNumbers(),
    drawSelection(),
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u2000-\u200d\u202f\u2060\u3000]/g }),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': m.label, tabindex: '0' }),
    EditorView.exceptionSink.of((error) => notifyFault(bench.app, error)),
    EditorState.phrases.of(m.phrases),
    EditorState.languageData.of(() => [{ commentTokens: { line: '#' } }]),
    placeholder(m.placeholder),
    keymap.of(editingKeys),
    highlighting,
    linkedSelection,
    ruleCounts,
    remeasure,
    wholeFilePaste,
    plainOvertyping,
  ];
}

function configure(state: EditorState, compartment: Compartment, extension: Extension): StateEffect<unknown> {
  return compartment.get(state)
    ? compartment.reconfigure(extension)
    : StateEffect.appendConfig.of(compartment.of(extension));
}

/** Shows the store's editor state in a view. Returns the way to take it down, which loses nothing. */
export function mountEditor(bench: Workbench, parent: HTMLElement, language: Language): () => void {
  const { editor } = bench.workspace.getState();
  let isMounted = true;
  const view = new EditorView({
    parent,
    state: editor.update({ effects: configure(editor, essentials, essentialsIn(bench, language)) }).state,
    dispatchTransactions(transactions) {
      view.update(transactions);
      if (isMounted) commitEditor(bench, view.state, transactions);
    },
  });
  commitEditor(bench, view.state);
  attachView(bench, view);

  async function addLater(compartment: Compartment, loading: Promise<Extension>): Promise<void> {
    const extension = await loading;
    if (isMounted) view.dispatch({ effects: configure(view.state, compartment, extension) });
  }
  void addLater(
    problems,
    import('../problems/extension.ts').then((module) => module.problemsExtension()),
  );
  // Many visits never touch the text, so search, completion and help wait for the pointer or the focus to arrive.
  const untouched = new AbortController();
  function addAids(): void {
    untouched.abort();
    void addLater(
      typingAids,
      import('./typingAids.ts').then((module) => module.typingAids()),
    );
  }
  for (const event of ['pointerenter', 'focusin'])
    view.dom.addEventListener(event, addAids, { signal: untouched.signal });

  return () => {
    isMounted = false;
    attachView(bench, null);
    view.destroy();
  };
}
