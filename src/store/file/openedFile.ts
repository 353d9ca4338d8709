import { createStore } from 'zustand/vanilla';
import { readCommandRun } from '../../live/handOver.ts';
import { slice } from '../app.ts';
import type { Workbench } from '../workbench.ts';
import { requestDownload } from './transfer.ts';

/** The file on disk that `portero open` was given. */
interface FileOnDisk {
  readonly name: string;
  /** The editor's text when it last said what the file says. */
  readonly savedText: string | null;
  save(options?: { readonly isWarned: boolean }): Promise<void>;
}

/** Null for every workspace but the one that the file was opened as. */
export const openedFileOf = slice((_bench: Workbench) => createStore<FileOnDisk | null>(() => null));

export function followOpenedFile(bench: Workbench): void {
  if (readCommandRun(bench.app.env.tab.commandRun)?.fileName)
    void import('./disk.ts').then(({ attachToDisk }) => attachToDisk(bench));
}

/** Writes the opened file or, with none, downloads one. Either way it warns first of what would do harm. */
export async function requestSave(bench: Workbench): Promise<void> {
  const file = openedFileOf(bench).getState();
  if (file) await file.save();
  else requestDownload(bench);
}
