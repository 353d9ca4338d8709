import { create } from 'zustand';
import type { RobotsFile } from '../robots/parse.ts';
import { useWorkspace } from './workspace.ts';

/** Up to this many characters, judging a file again costs too little to wait for. */
const SMALL_FILE = 20_000;
const PAUSE_MS = 350;

/** Whether work that reads the whole text should wait for a pause in the typing. */
export function settleDelay(text: string): number {
  return text.length <= SMALL_FILE ? 0 : PAUSE_MS;
}

/** The file for views that judge it on the page's thread: a large one follows the typing only when that pauses. */
export const useSettledFile = create<{ readonly file: RobotsFile }>(() => ({
  file: useWorkspace.getState().file,
}));

let timer: ReturnType<typeof setTimeout> | undefined;

useWorkspace.subscribe(({ file, opening }, previous) => {
  if (file === previous.file) return;
  clearTimeout(timer);
  const delay = opening === previous.opening ? settleDelay(file.text) : 0;
  if (delay === 0) useSettledFile.setState({ file });
  else timer = setTimeout(() => useSettledFile.setState({ file }), delay);
});
