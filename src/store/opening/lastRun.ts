import { type App, slice } from '../app.ts';

const RUN = 'hand-over';
const FILE_TEXT = 'hand-over-text';

interface LastRun {
  readonly runId: string;
  readonly workspaceId: string;
  /** What its file held when a tab last read or wrote it. Edits made since are unsaved, even after a reload. */
  readonly fileText: string | null;
}

/** The last run of `portero open` at this address, and the workspace that it became. All tabs share it. */
export const lastRunOf = slice(({ env: { local } }: App) => {
  // For a browser that blocks storage, or a file too large for it.
  const unstored = new Map<string, string>();
  const get = (key: string): string | null => unstored.get(key) ?? local.read(key);
  function set(key: string, value: string): void {
    if (local.write(key, value)) unstored.delete(key);
    else {
      local.write(key, null);
      unstored.set(key, value);
    }
  }
  return {
    read(): LastRun | null {
      const [runId, workspaceId] = get(RUN)?.split(' ') ?? [];
      return runId && workspaceId ? { runId, workspaceId, fileText: get(FILE_TEXT) } : null;
    },
    begin(runId: string, workspaceId: string, fileText: string): void {
      set(RUN, `${runId} ${workspaceId}`);
      set(FILE_TEXT, fileText);
    },
    noteFileText: (text: string): void => set(FILE_TEXT, text),
  };
});
