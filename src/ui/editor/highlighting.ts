import type { Range } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin } from '@codemirror/view';
import { appliesTo } from '../../crawlers/appliesTo.ts';
import { hasComment, type Line } from '../../robots/line.ts';
import { LAST_LINE, lineAt } from '../../robots/parse.ts';
import { fileField } from '../../store/file/fileField.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { benchIn, follow } from './follow.ts';

const mark = (name: string): Decoration => Decoration.mark({ class: `cm-robots-${name}` });
const MARKS = {
  allow: mark('allow'),
  disallow: mark('disallow'),
  field: mark('field'),
  unknown: mark('unknown'),
  agent: mark('agent'),
  wildcard: mark('wildcard'),
  comment: mark('comment'),
};
const TONED_DOWN = Decoration.line({ class: 'cm-robots-inactive' });
const LIT = Decoration.line({ class: 'cm-robots-audience' });

function* marksOf(line: Line, from: number): Generator<Range<Decoration>> {
  const field = line.field ?? line.googleField;
  const [nameFrom, valueFrom] = [from + line.nameAt, from + line.valueAt];
  const isRule = field === 'allow' || field === 'disallow';
  if (line.name !== '') {
    const name = isRule ? MARKS[field] : field ? MARKS.field : MARKS.unknown;
    yield name.range(nameFrom, nameFrom + line.name.length);
  }
  if (field === 'user-agent' && line.value !== '')
    yield MARKS.agent.range(valueFrom, valueFrom + line.value.length);
  if (isRule) {
    for (const { index, 0: signs } of line.value.matchAll(/\*+|\$$/g)) {
      yield MARKS.wildcard.range(valueFrom + index, valueFrom + index + signs.length);
    }
  }
  if (hasComment(line)) yield MARKS.comment.range(from + line.commentAt, from + line.text.length);
}

function decorate(
  { state, viewport }: EditorView,
  agent: string,
  audience: readonly string[] | null,
): DecorationSet {
  const file = state.field(fileField);
  const applies = appliesTo(file, audience ?? [agent]);
  const ranges: Range<Decoration>[] = [];
  const last = Math.min(state.doc.lineAt(viewport.to).number, LAST_LINE - 1);
  for (let number = state.doc.lineAt(viewport.from).number; number <= last; number++) {
    const line = lineAt(file, number);
    const { from } = state.doc.line(number);
    const isFollowed = applies(line);
    if (isFollowed === false) ranges.push(TONED_DOWN.range(from));
    else if (isFollowed && audience) ranges.push(LIT.range(from));
    for (const range of marksOf(line, from)) ranges.push(range);
  }
  return Decoration.set(ranges, true);
}

/** Colours the visible lines from the parse, and tones down what the chosen crawler or audience does not follow. */
export const highlighting = ViewPlugin.define(
  (view) => {
    const bench = benchIn(view);
    const viewpoint = (): [string, readonly string[] | null] => [
      bench.workspace.getState().agent,
      selectionOf(bench).getState().audience,
    ];
    let shown = viewpoint();
    const plugin = {
      decorations: decorate(view, ...shown),
      update({ docChanged, viewportChanged }: { docChanged: boolean; viewportChanged: boolean }): void {
        const chosen = viewpoint();
        if (docChanged || viewportChanged || chosen.some((part, at) => part !== shown[at]))
          plugin.decorations = decorate(view, ...chosen);
        shown = chosen;
      },
      destroy: follow(
        bench.workspace,
        (workspace) => workspace.agent,
        view,
        () => view.dispatch({}),
      ),
    };
    return plugin;
  },
  { decorations: (plugin) => plugin.decorations },
);
