import { type Link, writeLink } from '../workspace/link.ts';
import { hasFailed, useSaveStatus } from './autosave.ts';
import { readLocal, writeLocal } from './local.ts';
import { notifyFault } from './notices.ts';
import { settleDelay } from './settledFile.ts';
import { useWorkspace, workspaceDiffers } from './workspace.ts';

let timer: ReturnType<typeof setTimeout> | undefined;
let latestUpdate = 0;
/** The fragment last read or written. Any other is a link that the user has entered, and must not be replaced. */
let knownHash = location.hash;

export interface Address {
  readonly fragment: string;
  /** The workspace that this entry of the tab's history showed, which a reload goes back to. */
  readonly workspaceId: string | undefined;
}

export function readAddress(): Address {
  cancelAddressUpdate();
  knownHash = location.hash;
  return {
    fragment: knownHash.slice(1),
    workspaceId: (history.state as Partial<Address> | null)?.workspaceId,
  };
}

/** Chromium drops `history.state` when it is replaced while a reload is under way, so the tab notes its workspace too. */
export function readFirstAddress(): Address {
  const address = readAddress();
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const noted = navigation?.type === 'reload' ? readLocal('workspace', 'sessionStorage') : null;
  return { ...address, workspaceId: address.workspaceId ?? noted ?? undefined };
}

export function hasUnreadAddress(): boolean {
  return location.hash !== knownHash;
}

function writeAddress(id: string, address: string): void {
  if (hasUnreadAddress()) return;
  // While saving fails the link is newer than storage, so a reload must open the link.
  const workspaceId = hasFailed(useSaveStatus.getState()) ? undefined : id;
  history.replaceState({ workspaceId }, '', address);
  writeLocal('workspace', workspaceId ?? null, 'sessionStorage');
  knownHash = location.hash;
}

export function addressOf(fragment: string | null): string {
  return `${location.origin}${location.pathname}${fragment ? `#${fragment}` : ''}`;
}

function cancelAddressUpdate(): void {
  clearTimeout(timer);
  latestUpdate++;
}

export async function updateAddressBar(): Promise<Link> {
  cancelAddressUpdate();
  const update = latestUpdate;
  const workspace = useWorkspace.getState();
  const link = await writeLink(workspace);
  if (update === latestUpdate) {
    writeAddress(workspace.id, addressOf(link.fragment));
  }
  return link;
}

export function startAddressBar(): void {
  useSaveStatus.subscribe((state, previous) => {
    const { id, opening } = useWorkspace.getState();
    if (opening > 0 && hasFailed(state) !== hasFailed(previous)) writeAddress(id, location.href);
  });
  useWorkspace.subscribe((state, previous) => {
    if (state.id !== previous.id) writeAddress(state.id, location.href);
    else if (state.opening === previous.opening && !workspaceDiffers(state, previous)) return;
    cancelAddressUpdate();
    // Safari allows a hundred replacements in ten seconds.
    const delay = state.opening === previous.opening ? 150 + settleDelay(state.text) : 0;
    timer = setTimeout(() => void updateAddressBar().catch(notifyFault), delay);
  });
}
