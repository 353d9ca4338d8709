import { receiveFiles, receiveText } from '../../store/receive.ts';
import { redoText, undoText } from '../../store/text.ts';
import { requestDownload } from '../../store/transfer.ts';
import { focusPane, openDialog, PANES, useView } from '../../store/view.ts';

function isInField(event: Event): boolean {
  return (
    event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]') !== null
  );
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (event.altKey && event.shiftKey && !command && event.code.startsWith('Digit')) {
    const pane = PANES[Number(event.code.at(-1)) - 1];
    return pane && (() => focusPane(pane));
  }
  if (!command || event.altKey) return undefined;
  if (key === 's') return requestDownload;
  if (key === 'o') return () => openDialog({ kind: 'open' });
  // The form's fields share the file's history; any other field keeps its own.
  if (isInField(event) && !(event.target as Element).closest('#pane-form')) return undefined;
  if (key === 'z') return event.shiftKey ? redoText : undoText;
  return key === 'y' ? redoText : undefined;
}

export function handleShortcut(event: KeyboardEvent): void {
  const action = event.defaultPrevented || useView.getState().dialog ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}

/** A paste outside any field opens what was pasted. */
export function handlePaste(event: ClipboardEvent): void {
  if (!event.clipboardData || event.defaultPrevented || isInField(event) || useView.getState().dialog) return;
  const { files } = event.clipboardData;
  const text = event.clipboardData.getData('text/plain');
  if (files.length > 0) void receiveFiles([...files]);
  else if (text.trim() !== '') void receiveText(text);
}
