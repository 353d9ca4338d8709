import { createStore } from 'zustand/vanilla';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { slice } from '../app.ts';
import { closeDialog, viewOf } from '../page/view.ts';
import type { Workbench } from '../workbench.ts';
import { settleDelay } from './settledFile.ts';
import { changeText, offerUndo } from './text.ts';

/** Applies edits as one undo step, and says so in a notice that can take them back. */
export function applyWithUndo(bench: Workbench, edits: readonly TextEdit[], text: string): void {
  changeText(bench, edits);
  if (edits.length > 0) offerUndo(bench, text);
}

/** Long enough for the panes behind a dialog to show the new text. */
const CLOSE_DELAY_MS = 250;

/** The file from before the edit, while the dialog that applied it waits to close. */
export const closingOf = slice((_bench: Workbench) =>
  createStore<{ readonly before: RobotsFile | null }>(() => ({ before: null })),
);

/** As `applyWithUndo`, and closes the dialog. In a large file both at once would hold up the page, so that waits. */
export function applyAndClose(bench: Workbench, edits: readonly TextEdit[], text: string): void {
  const { app, life, workspace } = bench;
  if (settleDelay(workspace.getState().text) === 0) {
    closeDialog(app);
    return applyWithUndo(bench, edits, text);
  }
  const { dialog } = viewOf(app).getState();
  closingOf(bench).setState({ before: workspace.getState().file });
  changeText(bench, edits);
  const { doc } = workspace.getState().editor;
  life.after(CLOSE_DELAY_MS, () => {
    if (viewOf(app).getState().dialog === dialog) closeDialog(app);
    closingOf(bench).setState({ before: null });
    if (workspace.getState().editor.doc === doc) offerUndo(bench, text);
  });
}
