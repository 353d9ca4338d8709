import { useMemo } from 'react';
import { commonMessages } from '../i18n/common/index.ts';
import { readablePath } from '../robots/escapes.ts';
import { parse } from '../robots/parse.ts';
import { type CheckResult, type Lockout, newLockouts, runChecks, withCheck } from '../workspace/checks.ts';
import type { Check } from '../workspace/workspace.ts';
import { notify } from './notices.ts';
import { loadMessages, messagesOf } from './preferences.ts';
import { useSettledFile } from './settledFile.ts';
import { showPanel } from './view.ts';
import { updateWorkspace, useWorkspace, type WorkspaceState } from './workspace.ts';

export function useCheckResults(): CheckResult[] {
  const file = useSettledFile((state) => state.file);
  const checks = useWorkspace((workspace) => workspace.checks);
  return useMemo(() => runChecks(file, checks), [file, checks]);
}

export interface DownloadRisks {
  readonly failures: readonly CheckResult[];
  readonly lockouts: readonly Lockout[];
}

export function downloadRisks({
  file,
  baseline,
  checks,
}: Pick<WorkspaceState, 'file' | 'baseline' | 'checks'>): DownloadRisks {
  return {
    failures: runChecks(file, checks).filter(({ passed }) => !passed),
    lockouts: newLockouts(parse(baseline.text, { savedEnding: baseline.lineEnding }), file),
  };
}

/** Judges the text as it is this instant, which a download takes, and not the settled one. */
export function needsDownloadWarning(): boolean {
  const { failures, lockouts } = downloadRisks(useWorkspace.getState());
  return failures.length + lockouts.length > 0;
}

export function addCheck(check: Check): void {
  updateWorkspace({ checks: withCheck(useWorkspace.getState().checks, check) });
}

/** The words are not part of the first load. */
async function loadWords(): Promise<typeof import('../i18n/checks/en.ts').en> {
  return loadMessages((await import('../i18n/checks/index.ts')).checksMessages);
}

/** Adds a check from outside the Checks panel, and says where it went. */
export function pinCheck(check: Check): void {
  addCheck(check);
  void loadWords().then(({ pinned, showChecks }) =>
    notify({
      text: pinned(readablePath(check.path)),
      action: { label: showChecks, run: () => showPanel('checks') },
    }),
  );
}

export function removeCheck(check: Check): void {
  const { checks, opening } = useWorkspace.getState();
  updateWorkspace({ checks: checks.filter((other) => other !== check) });
  const run = (): void => {
    if (useWorkspace.getState().opening === opening) addCheck(check);
  };
  void loadWords().then(({ removed }) =>
    notify({
      text: removed(readablePath(check.path)),
      action: { label: messagesOf(commonMessages).undo, run },
    }),
  );
}
