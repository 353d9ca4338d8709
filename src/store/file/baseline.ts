import { changesMessages } from '../../i18n/changes/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { filesMessages } from '../../i18n/files/index.ts';
import { isNextSource } from '../../robots/nextSource.ts';
import { MAX_ROBOTS_BYTES, OpenError, openBytes, openText } from '../../robots/open.ts';
import type { Baseline } from '../../workspace/workspace.ts';
import { notify } from '../page/notices.ts';
import { messagesOf } from '../page/preferences.ts';
import type { Workbench } from '../workbench.ts';
import { updateWorkspace } from '../workbench.ts';
import { recordVersion } from './history.ts';

/** The one that it replaces may be the last copy of a file, so it stays in the history. */
export function replaceBaseline(bench: Workbench, { text, lineEnding }: Baseline): void {
  recordVersion(bench, bench.workspace.getState().baseline, 'replaced');
  updateWorkspace(bench, { baseline: { text, lineEnding } });
}

/** Replaces the baseline and says so, with an Undo. */
export function setBaseline(bench: Workbench, version: Baseline): void {
  const { baseline } = bench.workspace.getState();
  replaceBaseline(bench, version);
  notify(bench, {
    text: messagesOf(changesMessages).baseline.set,
    action: { label: messagesOf(commonMessages).undo, run: () => updateWorkspace(bench, { baseline }) },
  });
}

function faultOf(error: unknown, name: string): string {
  const { badRobots, unreadable } = messagesOf(filesMessages);
  if (error instanceof OpenError) return badRobots[error.reason](name);
  if (error instanceof DOMException) return unreadable(name);
  throw error;
}

/** Returns why it cannot be the baseline, or null when it now is. An error page would make every rule look new. */
async function adopt(bench: Workbench, given: Baseline, name: string): Promise<string | null> {
  const baseline = isNextSource(given.text)
    ? await (await import('./generator.ts')).printedVersion(bench, given.text, name)
    : given;
  if (typeof baseline === 'string') return baseline;
  const refusal = await (await import('../opening/refusals.ts')).refusalOfText(baseline.text, name);
  if (refusal !== null) return refusal;
  setBaseline(bench, baseline);
  recordVersion(bench, baseline, 'opened');
  return null;
}

/** Returns why the text cannot be the baseline, or null when it now is. */
export async function setBaselineFromText(bench: Workbench, pasted: string): Promise<string | null> {
  try {
    // A text box hides line ends, so the live file is taken to have those of the one being edited.
    const { lineEnding } = bench.workspace.getState();
    return await adopt(bench, { text: openText(pasted).text, lineEnding }, messagesOf(filesMessages).pasted);
  } catch (error) {
    return faultOf(error, messagesOf(filesMessages).pasted);
  }
}

export async function setBaselineFromFile(bench: Workbench, file: File): Promise<void> {
  try {
    if (file.size > MAX_ROBOTS_BYTES) throw new OpenError('too-large');
    const opened = openBytes(new Uint8Array(await file.arrayBuffer()));
    const refusal = await adopt(bench, opened, file.name);
    if (refusal !== null) notify(bench, { text: refusal, tone: 'error' });
  } catch (error) {
    notify(bench, { text: faultOf(error, file.name), tone: 'error' });
  }
}
