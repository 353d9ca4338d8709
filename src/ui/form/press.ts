/** Whether a release will follow. A menu of the browser's own takes the mouse, and none does. */
export const isPlainPress = ({ button, target }: { button: number; target: unknown }): boolean =>
  button === 0 && !(target instanceof HTMLSelectElement);

/** Runs something once the mouse button that is down has been released, and its click has landed. */
export function afterPress(run: () => void): void {
  const released = new AbortController();
  for (const type of ['mouseup', 'dragend'])
    addEventListener(type, () => released.abort(), { capture: true, signal: released.signal });
  released.signal.onabort = () => setTimeout(run);
}
