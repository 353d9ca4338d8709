import { create } from 'zustand';
import { type Link, writeLink } from '../workspace/link.ts';
import { notifyFault } from './notices.ts';
import { settleDelay } from './settledFile.ts';
import { useWorkspace, workspaceDiffers } from './workspace.ts';

/** The link that the address bar holds. */
export const useLink = create<Link>(() => ({ fragment: '', omittedUrls: 0 }));

let timer: ReturnType<typeof setTimeout> | undefined;
let latestUpdate = 0;

/** The workspace that this entry of the tab's history shows, which a reload goes back to. */
export function workspaceIdOfTab(): string | undefined {
  return (history.state as { workspaceId?: string } | null)?.workspaceId;
}

export function addressOf(fragment: string | null): string {
  return `${location.origin}${location.pathname}${fragment ? `#${fragment}` : ''}`;
}

/** Drops any write that is under way, so that it cannot replace a link that the user has just entered. */
export function cancelAddressUpdate(): void {
  clearTimeout(timer);
  latestUpdate++;
}

export async function updateAddressBar(): Promise<Link> {
  cancelAddressUpdate();
  const update = latestUpdate;
  const workspace = useWorkspace.getState();
  const link = await writeLink(workspace);
  if (update === latestUpdate) {
    history.replaceState({ workspaceId: workspace.id }, '', addressOf(link.fragment));
    useLink.setState(link);
  }
  return link;
}

export function startAddressBar(): void {
  useWorkspace.subscribe((state, previous) => {
    if (state.id !== previous.id) history.replaceState({ workspaceId: state.id }, '');
    else if (state.opening === previous.opening && !workspaceDiffers(state, previous)) return;
    cancelAddressUpdate();
    // Safari allows a hundred replacements in ten seconds.
    const delay = state.opening === previous.opening ? 150 + settleDelay(state.text) : 0;
    timer = setTimeout(() => void updateAddressBar().catch(notifyFault), delay);
  });
}
