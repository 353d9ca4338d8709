import { openDialog } from '../page/view.ts';
import type { Workbench } from '../workbench.ts';
import { needsDownloadWarning } from './downloadWarning.ts';
import { copyText, robotsText } from './transfer.ts';

export function copyRobots(bench: Workbench): void {
  void copyText(bench.app, robotsText(bench));
}

/** A copy is pasted into a site as often as a download is uploaded, so it gets the same warning. */
export async function requestCopy(bench: Workbench): Promise<void> {
  if (await needsDownloadWarning(bench)) openDialog(bench.app, { kind: 'copyWarning' });
  else copyRobots(bench);
}
