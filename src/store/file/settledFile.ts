import { createStore } from 'zustand/vanilla';
import type { RobotsFile } from '../../robots/parse.ts';
import { slice } from '../app.ts';
import { Latest } from '../lifetime.ts';
import type { Workbench } from '../workbench.ts';

/** Up to this many characters, judging a file again costs too little to wait for. */
const SMALL_FILE = 20_000;
/** Past this many characters, work on the whole text leaves megabytes of garbage. */
export const HUGE_FILE = 200_000;
const PAUSE_MS = 350;

/** Whether work that reads the whole text should wait for a pause in the typing. */
export function settleDelay(text: string): number {
  return text.length <= SMALL_FILE ? 0 : PAUSE_MS;
}

/** The file for views that judge it on the page's thread: a large one follows the typing only when that pauses. */
export const settledFileOf = slice(({ workspace, life }: Workbench) => {
  const store = createStore<{ readonly file: RobotsFile }>(() => ({ file: workspace.getState().file }));
  const edits = new Latest(life);
  life.watch(workspace, ({ file }, previous) => {
    if (file === previous.file) return;
    const turn = edits.next();
    const delay = settleDelay(file.text);
    if (delay === 0) store.setState({ file });
    else turn.after(delay, () => store.setState({ file }));
  });
  return store;
});
