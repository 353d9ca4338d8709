import { createStore } from 'zustand/vanilla';
import type { Workspace } from '../../workspace/workspace.ts';
import { slice } from '../app.ts';
import { openDialog, setReviewWide, showPanel } from '../page/view.ts';
import type { Workbench } from '../workbench.ts';
import type { TrafficDialogRequest } from './dialogRequest.ts';

export type TrafficPart = 'suggestions' | 'visitors' | 'unrequested' | 'parameters';

export const hasLog = ({ sources }: Workspace): boolean => sources.some(({ summary }) => summary.logs);

/** The part that the Traffic panel has yet to scroll to. */
export const wantedPartOf = slice((_bench: Workbench) => createStore<TrafficPart | null>(() => null));

/** A log's tables need more room than there is under the text. */
export function showTraffic(bench: Workbench, part: TrafficPart | null = null): void {
  wantedPartOf(bench).setState(part);
  showPanel(bench.app, 'traffic');
  setReviewWide(bench.app, hasLog(bench.workspace.getState()));
}

export function openTrafficDialog({ app }: Workbench, request: TrafficDialogRequest): void {
  openDialog(app, { kind: 'traffic', request });
}
