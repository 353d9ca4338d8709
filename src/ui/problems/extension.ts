import { type Diagnostic, linter, lintGutter, setDiagnostics } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  keymap,
  ViewPlugin,
} from '@codemirror/view';
import { describeProblem, problemMessages } from '../../i18n/problems/index.ts';
import type { Problem } from '../../lint/problem.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { lineAt } from '../../robots/parse.ts';
import { fileField } from '../../store/file/fileField.ts';
import { fixProblems, problemsOf, problemsOnLine } from '../../store/file/problems.ts';
import { loadMessages, messagesOf } from '../../store/page/preferences.ts';
import { benchIn, follow } from '../editor/follow.ts';
import { problemsTheme } from './theme.ts';
import { problemCard } from './tooltips.ts';

/** Only problems this many characters from the viewport are marked, so thousands cost no more than a screenful. */
const MARGIN = 5000;

function diagnosticOf(problem: Problem, from: number, to: number): Diagnostic {
  return {
    from,
    to,
    severity: problem.severity === 'note' ? 'info' : problem.severity,
    message: problem.id,
    renderMessage: (view) =>
      problemCard(problem, () => {
        fixProblems(benchIn(view), [problem]);
        view.focus();
      }),
  };
}

const marks = ViewPlugin.define((view) => {
  let marked = { from: 0, to: 0 };
  let isMounted = true;

  function mark(): void {
    const { problems, checked, changes } = problemsOf(benchIn(view)).getState();
    if (
      !isMounted ||
      (changes?.newLength ?? checked?.length ?? view.state.doc.length) !== view.state.doc.length
    )
      return;
    marked = { from: view.viewport.from - MARGIN, to: view.viewport.to + MARGIN };
    const diagnostics: Diagnostic[] = [];
    for (const problem of problems) {
      if (problem.hasNoLine) continue;
      const from = changes?.mapPos(problem.from, 1) ?? problem.from;
      const to = Math.max(from, changes?.mapPos(problem.to) ?? problem.to);
      if (to >= marked.from && from <= marked.to) diagnostics.push(diagnosticOf(problem, from, to));
    }
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  const stop = follow(problemsOf(benchIn(view)), ({ problems }) => problems, view, mark);
  queueMicrotask(mark);
  return {
    update({ view: { viewport } }) {
      if (viewport.from < marked.from || viewport.to > marked.to) queueMicrotask(mark);
    },
    destroy() {
      isMounted = false;
      stop();
    },
  };
});

function caretLine({ state }: EditorView): number {
  return state.doc.lineAt(state.selection.main.head).number;
}

/** Goes round all the problems, marked or not, and says each aloud. */
function stepToProblem(view: EditorView, direction: 1 | -1): boolean {
  const { problems, changes } = problemsOf(benchIn(view)).getState();
  const onLines = problems.filter(({ hasNoLine }) => !hasNoLine);
  const ordered = direction > 0 ? onLines : onLines.toReversed();
  const here = caretLine(view);
  const next = ordered.find(({ line }) => (line - here) * direction > 0) ?? ordered[0];
  if (!next || changes) return true;
  const { title, explanation } = describeProblem(next, messagesOf(problemMessages));
  const spoken = EditorView.announce.of(`${title}. ${explanation.replaceAll('`', '')}`);
  view.dispatch({ selection: { anchor: next.from }, scrollIntoView: true, effects: spoken });
  requestAnimationFrame(() => showHelp(view, next.from));
  return true;
}

function showHelp(view: EditorView, position: number): boolean {
  if (position <= view.state.doc.length)
    activateHover(view, position, 1, { until: (change) => change.docChanged || !!change.selection });
  return true;
}

function closeHelp(view: EditorView): boolean {
  if (!hasHoverTooltips(view.state)) return false;
  view.dispatch({ effects: closeHoverTooltips });
  return true;
}

/** Help that a key opened has no pointer to leave it, so it goes when the focus moves on. */
const helpFollowsFocus = EditorView.domEventObservers({
  blur({ relatedTarget }, view) {
    if (relatedTarget instanceof Node && !view.dom.contains(relatedTarget)) closeHelp(view);
  },
});

function fixAtCaret(view: EditorView): boolean {
  const problem = problemsOnLine(benchIn(view), caretLine(view)).find(({ fix }) => fix);
  return problem !== undefined && fixProblems(benchIn(view), [problem]);
}

export async function problemsExtension(): Promise<Extension> {
  await loadMessages(problemMessages);
  return [
    linter(null),
    lintGutter(),
    marks,
    helpFollowsFocus,
    problemsTheme,
    keymap.of([
      { key: 'F8', run: (view) => stepToProblem(view, 1), shift: (view) => stepToProblem(view, -1) },
      {
        key: 'F1',
        run(view) {
          const file = view.state.field(fileField);
          return showHelp(view, offsetsOf(file, lineAt(file, caretLine(view))).nameFrom);
        },
      },
      { key: 'Mod-.', run: fixAtCaret },
      { key: 'Escape', run: closeHelp },
    ]),
  ];
}
