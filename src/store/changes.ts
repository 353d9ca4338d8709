import { create } from 'zustand';
import { changesMessages } from '../i18n/changes/index.ts';
import { commonMessages } from '../i18n/common/index.ts';
import { filesMessages } from '../i18n/files/index.ts';
import { MAX_ROBOTS_BYTES, OpenError, openBytes, openText } from '../robots/open.ts';
import type { Baseline } from '../workspace/workspace.ts';
import { notify } from './notices.ts';
import { messagesOf } from './preferences.ts';
import { updateWorkspace, useWorkspace } from './workspace.ts';

/** The baselines that this workspace had before, oldest first. A replaced one may be the last copy of a file. */
export const usePastBaselines = create<{ readonly past: readonly Baseline[] }>(() => ({ past: [] }));

useWorkspace.subscribe(({ opening }, previous) => {
  if (opening !== previous.opening) usePastBaselines.setState({ past: [] });
});

export function restoreBaseline(): void {
  const { past } = usePastBaselines.getState();
  const baseline = past.at(-1);
  if (!baseline) return;
  usePastBaselines.setState({ past: past.slice(0, -1) });
  updateWorkspace({ baseline });
}

export function setBaseline({ text, lineEnding }: Baseline): void {
  const replaced = useWorkspace.getState().baseline;
  usePastBaselines.setState(({ past }) => ({ past: [...past, replaced] }));
  updateWorkspace({ baseline: { text, lineEnding } });
  notify({
    text: messagesOf(changesMessages).baseline.set,
    action: { label: messagesOf(commonMessages).undo, run: restoreBaseline },
  });
}

function faultOf(error: unknown, name: string): string {
  const { badRobots, unreadable } = messagesOf(filesMessages);
  if (error instanceof OpenError) return badRobots[error.reason](name);
  if (error instanceof DOMException) return unreadable(name);
  throw error;
}

/** Returns why the text cannot be the baseline, or null when it now is. */
export function setBaselineFromText(pasted: string): string | null {
  try {
    // A text box hides line ends, so the live file is taken to have those of the one being edited.
    setBaseline({ text: openText(pasted).text, lineEnding: useWorkspace.getState().lineEnding });
    return null;
  } catch (error) {
    return faultOf(error, messagesOf(filesMessages).pasted);
  }
}

export async function setBaselineFromFile(file: File): Promise<void> {
  const { opening } = useWorkspace.getState();
  try {
    if (file.size > MAX_ROBOTS_BYTES) throw new OpenError('too-large');
    const opened = openBytes(new Uint8Array(await file.arrayBuffer()));
    if (useWorkspace.getState().opening === opening) setBaseline(opened);
  } catch (error) {
    notify({ text: faultOf(error, file.name), tone: 'error' });
  }
}
