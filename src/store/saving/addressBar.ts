import { type Link, writeLink } from '../../workspace/link.ts';
import type { App } from '../app.ts';
import { slice } from '../app.ts';
import { HUGE_FILE, settleDelay } from '../file/settledFile.ts';
import { Latest } from '../lifetime.ts';
import { notifyFault } from '../page/notices.ts';
import type { Workbench } from '../workbench.ts';
import { workspaceDiffers } from '../workbench.ts';
import { hasFailed, saveStatusOf } from './status.ts';

export interface Address {
  readonly fragment: string;
  /** The workspace that this entry of the tab's history showed, which a reload goes back to. */
  readonly workspaceId: string | undefined;
  /** Whether the link was written while saving failed. It is then newer than storage, so a reload must open it. */
  readonly isUnsaved: boolean;
}

/** Safari allows a hundred replacements of the address in ten seconds. */
const UPDATE_DELAY_MS = 150;
/** Each link to a huge file costs the page and the browser megabytes, so it waits for a real pause. */
const HUGE_FILE_DELAY_MS = 5000;

/** What the tab notes in place of its workspace's id while saving fails. */
const UNSAVED = '-';

const addressBarOf = slice(({ life, env }: App) => ({
  updates: new Latest(life),
  /** The fragment last read or written. Any other is a link that the user has entered, and must not be replaced. */
  knownFragment: env.tab.fragment(),
}));

export function readAddress(app: App): Address {
  const { tab } = app.env;
  const bar = addressBarOf(app);
  bar.updates.cancel();
  bar.knownFragment = tab.fragment();
  const { workspaceId, isUnsaved = false } = (tab.historyState() ?? {}) as Partial<Address>;
  return { fragment: bar.knownFragment, workspaceId, isUnsaved };
}

/** Chromium drops `history.state` when it is replaced while a reload is under way, so the tab notes its workspace too. */
export function readFirstAddress(app: App): Address {
  const address = readAddress(app);
  const noted = app.env.tab.wasReloaded ? app.env.session.read('workspace') : null;
  if (noted === null || address.workspaceId !== undefined) return address;
  return noted === UNSAVED ? { ...address, isUnsaved: true } : { ...address, workspaceId: noted };
}

export function hasUnreadAddress(app: App): boolean {
  return app.env.tab.fragment() !== addressBarOf(app).knownFragment;
}

function writeAddress({ app, workspace, life }: Workbench, fragment = app.env.tab.fragment()): void {
  if (life.isOver || hasUnreadAddress(app)) return;
  const isUnsaved = hasFailed(saveStatusOf(app).getState());
  const workspaceId = isUnsaved ? undefined : workspace.getState().id;
  app.env.tab.replaceEntry({ workspaceId, isUnsaved }, fragment);
  app.env.session.write('workspace', workspaceId ?? UNSAVED);
  addressBarOf(app).knownFragment = fragment;
}

export function addressOf(app: App, fragment: string | null): string {
  return app.env.tab.address + (fragment ? `#${fragment}` : '');
}

/** While saving fails, the link does not name its workspace: opening that would show older work. */
export function linkTo({ app, workspace }: Workbench, { withLogs = false } = {}): Promise<Link> {
  const state = workspace.getState();
  return writeLink(state, { withLogs, from: hasFailed(saveStatusOf(app).getState()) ? undefined : state.id });
}

export async function updateAddressBar(bench: Workbench): Promise<Link> {
  const turn = addressBarOf(bench.app).updates.next();
  const link = await linkTo(bench);
  if (!turn.isOver) writeAddress(bench, link.fragment ?? '');
  return link;
}

/** Keeps a link to the workspace in the address bar. */
export function startAddressBar(bench: Workbench): void {
  const { app, life, workspace } = bench;
  let isBehind = false;
  function updateAfter(delay: number): void {
    isBehind = true;
    addressBarOf(app)
      .updates.next()
      .after(delay, () => {
        isBehind = false;
        return updateAddressBar(bench).catch((error: unknown) => notifyFault(app, error));
      });
  }
  life.watch(saveStatusOf(app), (state, previous) => {
    if (hasFailed(state) === hasFailed(previous)) return;
    writeAddress(bench);
    updateAfter(0);
  });
  life.watch(workspace, (state, previous) => {
    if (state.id !== previous.id) writeAddress(bench);
    else if (!workspaceDiffers(state, previous)) return;
    const mayWait = state.text.length > HUGE_FILE && !hasFailed(saveStatusOf(app).getState());
    updateAfter(mayWait ? HUGE_FILE_DELAY_MS : UPDATE_DELAY_MS + settleDelay(state.text));
  });
  // Going to the address bar, to copy the link, takes the attention from the page.
  life.onEnd(app.env.tab.onAttention((hasAttention) => !hasAttention && isBehind && updateAfter(0)));
  writeAddress(bench);
  updateAfter(0);
}
