import { type GroupLayout, isNamedAlike, layoutAt } from '../../editing/layout.ts';
import { isCopy, isPolicys } from '../../editing/marks.ts';
import { type FormEdit, refusalOf } from '../../generate/form/formEdit.ts';
import { rowId, startOf } from '../../generate/form/rows.ts';
import { emptyRuleOf } from '../../generate/form/ruleEdits.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { formMessages } from '../../i18n/form/index.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { notify } from '../page/notices.ts';
import { messagesOf } from '../page/preferences.ts';
import { goToLine, showPane } from '../page/view.ts';
import type { Workbench } from '../workbench.ts';
import { closeNewRule, formOf, type RowPart, setOpen } from './formView.ts';
import { keepPolicyInStep } from './policyInStep.ts';
import { changeText, typeText } from './text.ts';

const TYPING_PAUSE_MS = 200;
const FOCUS_RETURN_MS = 50;

/** Whether an edit keeps to the crawlers that it is about. If not, the user is told why. */
function isSafe(bench: Workbench, edit: FormEdit): boolean {
  const refusal = refusalOf(bench.workspace.getState().file, edit);
  if (!refusal) return true;
  const { line } = refusal;
  const { refused, refusedAnyway } = messagesOf(formMessages);
  if (line === null) notify(bench, { text: refusedAnyway, tone: 'error' });
  else {
    const action = { label: messagesOf(commonMessages).goToLine(line), run: () => goToLine(bench, line) };
    notify(bench, { text: refused(line), tone: 'error', action });
  }
  return false;
}

/** A change to one of the AI policy's copies would not last, so the user is told where to make it. */
function changesCopy(bench: Workbench, { edits: [edit] }: FormEdit): boolean {
  const { editor, file } = bench.workspace.getState();
  if (!edit) return false;
  const { number, to } = editor.doc.lineAt(edit.from);
  if (!isCopy(lineAt(file, number)) || edit.from === to || edit.to > to + 1 || edit.insert.includes('\n'))
    return false;
  notify(bench, { text: messagesOf(formMessages).refusedCopy, tone: 'error' });
  return true;
}

/** Applies an action of the form as one undo step, unless it is not safe. With no `part`, the focus stays as it is. */
export function applyFormEdit(
  bench: Workbench,
  action: (file: RobotsFile) => FormEdit | null,
  part?: RowPart,
): boolean {
  const edit = action(bench.workspace.getState().file);
  if (!edit || changesCopy(bench, edit) || !isSafe(bench, edit)) return false;
  changeText(bench, edit.edits);
  keepPolicyInStep(bench, 0);
  closeNewRule(bench);
  const group = part === 'add' && edit.line !== null && layoutAt(bench.workspace.getState().file, edit.line);
  if (group) setOpen(bench, rowId('agents', startOf(group)), true);
  if (part) formOf(bench).setState({ request: { line: edit.line, part }, revealed: edit.line });
  return true;
}

/** Applies a key press in a path, unless it is not safe. */
export function typeFormEdit(bench: Workbench, group: GroupLayout, edit: FormEdit): boolean {
  const { file } = bench.workspace.getState();
  if (changesCopy(bench, edit)) return false;
  // A path reaches other crawlers only if a misspelt line joins them to its group, and the guard is slow in a huge file.
  if (!isNamedAlike(file, group) && !isSafe(bench, edit)) return false;
  typeText(bench, edit.edits);
  // Where the policy has rules of its own, half a path must not be taken for a new policy.
  if (!isPolicys(file, group)) keepPolicyInStep(bench, TYPING_PAUSE_MS);
  return true;
}

/** Takes the user to an empty row at the end of the group that holds a line. */
export function startNewRule(bench: Workbench, line: number): void {
  const group = layoutAt(bench.workspace.getState().file, line);
  if (!group) return;
  const empty = emptyRuleOf(group);
  closeNewRule(bench);
  setOpen(bench, rowId('head', startOf(group)), true);
  const request = { line: empty?.number ?? 'newRule', part: 'value' } as const;
  formOf(bench).setState(
    empty ? { request, revealed: empty.number } : { request, newRuleIn: startOf(group) },
  );
}

/** Takes the user to the first path that could not be written. */
export function showRefused(bench: Workbench): void {
  const [line = null] = formOf(bench).getState().refused.keys();
  showPane(bench.app, 'form');
  // A dialog that closes first hands the focus back.
  bench.life.after(FOCUS_RETURN_MS, () =>
    formOf(bench).setState({ request: { line, part: 'value' }, revealed: line === 'newRule' ? null : line }),
  );
}
