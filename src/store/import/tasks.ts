import { isHtmlFile } from '../../site/pages/pageFacts.ts';
import { MAX_URLS } from '../../site/sources/source.ts';
import type { FolderRequest, ImportRequest } from '../../worker/importService.ts';

const isRead = ({ name }: { readonly name: string }): boolean => isHtmlFile(name) || name === 'robots.txt';

export async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  // A reader hands over a hundred or so at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield* batch;
  }
}

export function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

/** The files among and under some entries, named from `root`. It stops once there are too many to import. */
async function filesOf(
  entries: readonly FileSystemEntry[],
  root: string,
  signal: AbortSignal,
): Promise<FolderRequest['files']> {
  const files: FileSystemFileEntry[] = [];
  const waiting = [...entries];
  for (
    let entry = waiting.pop();
    entry && !signal.aborted && files.length <= MAX_URLS;
    entry = waiting.pop()
  ) {
    if (entry.isFile) files.push(entry as FileSystemFileEntry);
    else for await (const child of entriesIn(entry as FileSystemDirectoryEntry)) waiting.push(child);
  }
  return Promise.all(
    files.map(async (file) => ({
      name: file.fullPath.slice(root.length + 1),
      blob: isRead(file) ? await fileOf(file) : undefined,
    })),
  );
}

/** Something to import, whose content may take a while to gather. */
export interface Task {
  readonly name: string;
  /** The id of the source whose place the new one takes. */
  readonly replaces?: string;
  prepare(signal: AbortSignal): ImportRequest | Promise<ImportRequest>;
}

export function fileTask(blob: File): Task {
  return { name: blob.name, prepare: () => ({ name: blob.name, blob }) };
}

function folderTask(name: string, entries: readonly FileSystemEntry[], root: string): Task {
  return { name, prepare: async (signal) => ({ name, files: await filesOf(entries, root, signal) }) };
}

/** Each dropped folder is a built site and each file a list, unless a home page among them makes them one site. */
export function droppedTasks(entries: readonly FileSystemEntry[], siteName: string): Task[] {
  if (entries.some(({ name }) => name === 'index.html')) return [folderTask(siteName, entries, '')];
  return entries.map((entry) => {
    const { name } = entry;
    if (entry.isDirectory) return folderTask(name, [entry], entry.fullPath);
    return { name, prepare: async () => ({ name, blob: await fileOf(entry as FileSystemFileEntry) }) };
  });
}

/** A folder picker gives every file under the folder, each named from the folder's parent. */
export function pickedFolderTask(files: readonly File[]): Task {
  const [name = ''] = files[0]?.webkitRelativePath.split('/') ?? [];
  const named = files.map((file) => ({
    name: file.webkitRelativePath.slice(name.length + 1),
    blob: isRead(file) ? file : undefined,
  }));
  return { name, prepare: () => ({ name, files: named }) };
}
