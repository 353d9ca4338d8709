import { createStore } from 'zustand/vanilla';
import type { Problem } from '../../lint/problem.ts';
import type { TextEdit } from '../../robots/edits/textEdit.ts';
import type { Check } from '../../site/checks/check.ts';
import type { PageOrFolder } from '../../site/tree/node.ts';
import type { App } from '../app.ts';
import { slice } from '../app.ts';
import { selectLine, selectPath } from '../site/selection.ts';
import type { TrafficDialogRequest } from '../traffic/dialogRequest.ts';
import type { Workbench } from '../workbench.ts';

export const PANES = ['form', 'text', 'site', 'review'] as const;
export const PANELS = ['problems', 'changes', 'checks', 'traffic'] as const;

export type PaneId = (typeof PANES)[number];
export type PanelId = (typeof PANELS)[number];

/** What Block or allow opens with: a selection in the tree, a group of the form, or a list typed elsewhere. */
export interface BlockOrAllowStart {
  readonly allow: boolean;
  readonly nodes?: readonly PageOrFolder[];
  readonly groupLine?: number;
  readonly list?: string;
  /** Set where the user comes from no crawler's view of the site. */
  readonly isForAll?: boolean;
}

/** What Remove from search opens with: some URLs, or the documents that the file blocks one by one. */
export type RemovalStart = readonly PageOrFolder[] | 'blocked-documents';

/** A step towards making a check hold. With no check, all are verified. */
export type CheckStep =
  { readonly step: 'fix'; readonly check: Check } | { readonly step: 'verify'; readonly check?: Check };

/** A fix to preview: the first of its problems, its edits, and the text that they are for. */
export interface FixRequest {
  readonly problem: Problem;
  readonly edits: TextEdit[];
  readonly text: string;
}

export type DialogRequest =
  | {
      readonly kind:
        | 'open'
        | 'share'
        | 'workspaces'
        | 'shortcuts'
        | 'addUrls'
        | 'aiPolicy'
        | 'templates'
        | 'tidy'
        | 'guide'
        | 'humans'
        | 'live'
        | 'compareLive'
        | 'crawl'
        | 'start'
        | 'publish'
        | 'nextSource'
        | 'versions'
        | 'downloadWarning'
        | 'saveWarning'
        | 'copyWarning';
    }
  | { readonly kind: 'traffic'; readonly request: TrafficDialogRequest }
  | ({ readonly kind: 'fix' } & FixRequest)
  | ({ readonly kind: 'check' } & CheckStep)
  | { readonly kind: 'crawler'; readonly agent: string }
  | ({ readonly kind: 'blockOrAllow' } & BlockOrAllowStart)
  | { readonly kind: 'removal'; readonly targets: RemovalStart };

interface View {
  /** The tab that a narrow screen shows. */
  readonly pane: PaneId;
  /** The panes that a wide screen has folded away. */
  readonly collapsed: readonly PaneId[];
  readonly panel: PanelId;
  /** Whether the review pane also takes the room of Rules and the text. */
  readonly isReviewWide: boolean;
  readonly dialog: DialogRequest | null;
  /** Rises each time that `pane` should take the keyboard's focus. */
  readonly focusRequests: number;
}

export const viewOf = slice((_app: App) =>
  createStore<View>(() => ({
    pane: 'form',
    collapsed: [],
    panel: 'problems',
    isReviewWide: false,
    dialog: null,
    focusRequests: 0,
  })),
);

export function showPane(app: App, pane: PaneId): void {
  viewOf(app).setState(({ collapsed, isReviewWide }) => ({
    pane,
    collapsed: collapsed.filter((other) => other !== pane),
    isReviewWide: isReviewWide && pane !== 'form' && pane !== 'text',
  }));
}

export function focusPane(app: App, pane: PaneId): void {
  showPane(app, pane);
  viewOf(app).setState(({ focusRequests }) => ({ focusRequests: focusRequests + 1 }));
}

export function collapsePane(app: App, pane: PaneId): void {
  viewOf(app).setState(({ collapsed }) => ({ collapsed: [...collapsed, pane] }));
}

export function setReviewWide(app: App, isReviewWide: boolean): void {
  showPane(app, 'review');
  viewOf(app).setState({ isReviewWide });
}

export function showPanel(app: App, panel: PanelId): void {
  showPane(app, 'review');
  viewOf(app).setState({ panel, isReviewWide: false });
}

export function openDialog(app: App, dialog: DialogRequest): void {
  viewOf(app).setState({ dialog });
}

export function closeDialog(app: App): void {
  viewOf(app).setState({ dialog: null });
}

/** Takes the caret to a line of the text, changing tab on a narrow screen. */
export function goToLine(bench: Workbench, line: number): void {
  focusPane(bench.app, 'text');
  selectLine(bench, line, 'elsewhere');
}

/** Shows a request path in the tree and the Why panel, changing tab on a narrow screen. */
export function goToPath(bench: Workbench, path: string): void {
  showPane(bench.app, 'site');
  selectPath(bench, path, 'elsewhere');
}
