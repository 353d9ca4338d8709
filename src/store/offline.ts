import { registerSW } from 'virtual:pwa-register';
import { shellMessages } from '../i18n/shell/index.ts';
import { COMMAND_META } from '../live/handOver.ts';
import { updateAddressBar } from './addressBar.ts';
import { saveNow } from './autosave.ts';
import { notify } from './notices.ts';
import { messagesOf } from './preferences.ts';

/** Caches the app for use with no network. An update waits until the user asks for it. */
export function startOffline(): void {
  // A cached page would hide the workspace that the next `portero open` serves at this address.
  if (document.querySelector(`meta[name="${COMMAND_META}"]`)) return;

  let wasAsked = false;
  let isActive = false;

  async function update(): Promise<void> {
    if (!(await saveNow())) return notify({ text: messagesOf(shellMessages).updateNeedsSave, tone: 'error' });
    await updateAddressBar();
    wasAsked = true;
    if (isActive) location.reload();
    else await activate();
  }

  function offerUpdate(): void {
    const { updateReady, reload } = messagesOf(shellMessages);
    notify({ text: updateReady, stays: true, action: { label: reload, run: () => void update() } });
  }

  const activate = registerSW({
    onNeedRefresh: offerUpdate,
    // Every open tab hears this, and only the one that asked may reload unasked.
    onNeedReload() {
      isActive = true;
      if (wasAsked) location.reload();
      else offerUpdate();
    },
  });
}
