import { requestSave } from '../../store/file/openedFile.ts';
import { redoText, undoText } from '../../store/file/text.ts';
import { receiveFiles, receiveText } from '../../store/opening/receive.ts';
import { focusPane, openDialog, PANES, viewOf } from '../../store/page/view.ts';
import type { Workbench } from '../../store/workbench.ts';

function isInField(event: Event): boolean {
  return (
    event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]') !== null
  );
}

function actionFor(bench: Workbench, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (event.altKey && event.shiftKey && !command && event.code.startsWith('Digit')) {
    const pane = PANES[Number(event.code.at(-1)) - 1];
    return pane && (() => focusPane(bench.app, pane));
  }
  if (!command || event.altKey) return undefined;
  if (key === 's') return () => void requestSave(bench);
  if (key === 'o') return () => openDialog(bench.app, { kind: 'open' });
  // The form's fields share the file's history; any other field keeps its own.
  if (isInField(event) && !(event.target as Element).closest('#pane-form')) return undefined;
  if (key === 'z') return () => (event.shiftKey ? redoText : undoText)(bench);
  return key === 'y' ? () => redoText(bench) : undefined;
}

export function handleShortcut(bench: Workbench, event: KeyboardEvent): void {
  const action =
    event.defaultPrevented || viewOf(bench.app).getState().dialog ? undefined : actionFor(bench, event);
  if (!action) return;
  event.preventDefault();
  action();
}

/** A paste outside any field opens what was pasted. */
export function handlePaste(bench: Workbench, event: ClipboardEvent): void {
  if (
    !event.clipboardData ||
    event.defaultPrevented ||
    isInField(event) ||
    viewOf(bench.app).getState().dialog
  )
    return;
  const { files } = event.clipboardData;
  const text = event.clipboardData.getData('text/plain');
  if (files.length > 0) void receiveFiles(bench.app, [...files]);
  else if (text.trim() !== '') void receiveText(bench.app, text);
}
