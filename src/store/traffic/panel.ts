import type { Workspace } from '../../workspace/workspace.ts';
import { openDialog, setReviewWide, showPanel } from '../page/view.ts';
import type { Workbench } from '../workbench.ts';
import type { TrafficDialogRequest } from './dialogRequest.ts';

export const hasLog = ({ sources }: Workspace): boolean => sources.some(({ summary }) => summary.logs);

/** A log's tables need more room than there is under the text. */
export function showTraffic(bench: Workbench): void {
  showPanel(bench.app, 'traffic');
  setReviewWide(bench.app, hasLog(bench.workspace.getState()));
}

export function openTrafficDialog({ app }: Workbench, request: TrafficDialogRequest): void {
  openDialog(app, { kind: 'traffic', request });
}
