import type { Line } from '../../robots/line.ts';
import { parse } from '../../robots/parse.ts';
import type { CheckResult } from '../../site/checks/results.ts';
import { newId } from '../../site/sources/source.ts';
import type { LostClicks } from '../../site/traffic/lostClicks.ts';
import { exampleLinesIn } from '../../workspace/example.ts';
import { type Lockout, newLockouts } from '../../workspace/lockouts.ts';
import { askSite } from '../site/siteWorker.ts';
import type { Workbench, WorkspaceState } from '../workbench.ts';
import { askChecks, FINDINGS_LISTED } from './checkResults.ts';

export interface DownloadRisks {
  readonly lockouts: readonly Lockout[];
  readonly exampleLines: readonly Line[];
}

export function downloadRisks(workspace: WorkspaceState): DownloadRisks {
  const { file, baseline } = workspace;
  return {
    lockouts: newLockouts(() => parse(baseline.text, { savedEnding: baseline.lineEnding }), file),
    exampleLines: exampleLinesIn(file, workspace),
  };
}

/** One that is only unverified is no reason to hold the file back: it may be waiting for the file to go live. */
export async function findFailedChecks(bench: Workbench): Promise<CheckResult[] | null> {
  const results = await askChecks(bench, newId(), FINDINGS_LISTED);
  return results && results.filter(({ outcome }) => outcome === 'fails');
}

/** The pages with clicks that the text newly blocks. Null when no source gives clicks, or the worker has failed. */
export async function findLostClicks(bench: Workbench): Promise<LostClicks | null> {
  const { text, lineEnding, baseline, sources } = bench.workspace.getState();
  if (text === baseline.text || !sources.some(({ summary }) => summary.columns.includes('clicks')))
    return null;
  return askSite(bench, (site) => site.lostClicks(baseline, { text, lineEnding }));
}

/** Judges the text as it is this instant, which a download takes, and not the settled one. */
export async function needsDownloadWarning(bench: Workbench): Promise<boolean> {
  const judged = bench.workspace.getState();
  const { lockouts, exampleLines } = downloadRisks(judged);
  if (lockouts.length + exampleLines.length > 0) return true;
  const [failures, lost] = await Promise.all([findFailedChecks(bench), findLostClicks(bench)]);
  if (bench.workspace.getState().text !== judged.text) return needsDownloadWarning(bench);
  // Checks that could not be run have not passed.
  return failures?.length !== 0 || Boolean(lost?.pages);
}
