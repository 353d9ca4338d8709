import { create } from 'zustand';
import { selectLine, selectPath, type Target } from './selection.ts';

export const PANES = ['form', 'text', 'site', 'review'] as const;
export const PANELS = ['problems', 'changes', 'checks', 'crawlers'] as const;

export type PaneId = (typeof PANES)[number];
export type PanelId = (typeof PANELS)[number];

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
        | 'downloadWarning';
    }
  | { readonly kind: 'crawler'; readonly agent: string }
  | { readonly kind: 'intent'; readonly groupLine: number }
  | { readonly kind: 'ruleFromTree'; readonly targets: readonly Target[]; readonly allow: boolean }
  | { readonly kind: 'removal'; readonly targets: readonly Target[] };

interface View {
  /** The tab that a narrow screen shows. */
  readonly pane: PaneId;
  /** The panes that a wide screen has folded away. */
  readonly collapsed: readonly PaneId[];
  readonly panel: PanelId;
  readonly dialog: DialogRequest | null;
  /** Rises each time that `pane` should take the keyboard's focus. */
  readonly focusRequests: number;
}

export const useView = create<View>(() => ({
  pane: 'text',
  collapsed: [],
  panel: 'problems',
  dialog: null,
  focusRequests: 0,
}));

export function showPane(pane: PaneId): void {
  useView.setState(({ collapsed }) => ({ pane, collapsed: collapsed.filter((other) => other !== pane) }));
}

export function focusPane(pane: PaneId): void {
  showPane(pane);
  useView.setState(({ focusRequests }) => ({ focusRequests: focusRequests + 1 }));
}

export function collapsePane(pane: PaneId): void {
  useView.setState(({ collapsed }) => ({ collapsed: [...collapsed, pane] }));
}

export function showPanel(panel: PanelId): void {
  showPane('review');
  useView.setState({ panel });
}

export function openDialog(dialog: DialogRequest): void {
  useView.setState({ dialog });
}

export function closeDialog(): void {
  useView.setState({ dialog: null });
}

/** Takes the caret to a line of the text, changing tab on a narrow screen. */
export function goToLine(line: number): void {
  focusPane('text');
  selectLine(line, 'elsewhere');
}

/** Shows a request path in the tree and the Why panel, changing tab on a narrow screen. */
export function goToPath(path: string): void {
  showPane('site');
  selectPath(path, 'elsewhere');
}
