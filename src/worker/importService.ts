import { importFolder } from '../site/import/folder.ts';
import { gatherTyped } from '../site/import/gather.ts';
import { ImportError, type ImportFailure } from '../site/import/importError.ts';
import { importFile } from '../site/import/importFile.ts';
import { inputOf } from '../site/import/input.ts';
import type { ColumnChoice, Imported, ImportOptions, Progress, ReadAs } from '../site/import/job.ts';
import { countUrls } from '../site/import/origins.ts';
import type { LogOptions } from '../site/logs/requestCounter.ts';
import type { Overlap } from '../site/sources/copies.ts';
import { changesBetween, overlaps, type SourceChanges } from '../site/sources/renewal.ts';
import { type PackedSource, type Source, unpackSource } from '../site/sources/source.ts';
import { FormatError, type FormatFault } from '../workspace/formatError.ts';
import { packSource } from '../workspace/packSource.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { movedToDisk } from './movedToDisk.ts';

export interface FileRequest extends LogOptions {
  readonly name: string;
  readonly blob: Blob;
  readonly columns?: ColumnChoice;
  readonly readAs?: ReadAs | undefined;
  /** Set for pasted text: if it is a plain list, it joins `earlier` in a source of this name. */
  readonly typed?: { readonly name: string; readonly earlier: PackedSource | null };
}

export interface FolderRequest {
  readonly name: string;
  /** Named from the folder. Only pages and robots.txt come with their content. */
  readonly files: readonly { readonly name: string; readonly blob?: Blob | undefined }[];
}

export type ImportRequest = FileRequest | FolderRequest;

/** A refusal is a value, as an error would lose its fields on the way to the page. */
export type ImportOutcome =
  ({ readonly packed: PackedSource } & Omit<Imported, 'source'>) | { readonly failure: ImportFailure };

async function read(request: ImportRequest, options: ImportOptions & { room: number }): Promise<Imported> {
  if ('files' in request) {
    const files = request.files.map(({ name, blob }) => ({ name, content: blob && inputOf(blob) }));
    return importFolder(files, request.name, options);
  }
  const { blob, name, typed, ...how } = request;
  const imported = await importFile(blob, name, { ...options, ...how });
  if (!typed || imported.source.format !== 'list') return imported;
  const earlier = typed.earlier && (await unpackSource(typed.earlier));
  const room = options.room + countUrls(earlier ? [earlier] : []);
  return { source: gatherTyped(earlier, imported.source, typed.name, room), table: null };
}

/** Runs one import at a time, off the page's thread. */
export class ImportService {
  #running = new AbortController();

  async run(
    request: ImportRequest,
    room: number,
    onProgress: (progress: Progress) => void,
  ): Promise<ImportOutcome> {
    this.#running = new AbortController();
    try {
      const { source, ...rest } = await read(request, {
        room,
        keepsOrder: true,
        onProgress,
        signal: this.#running.signal,
      });
      return { packed: await movedToDisk(packSource(source)), ...rest };
    } catch (error) {
      if (error instanceof ImportError) return { failure: error.failure };
      throw error;
    }
  }

  async overlaps(older: PackedSource, newer: PackedSource, needed: Overlap): Promise<boolean> {
    return overlaps(await unpackSource(older), await unpackSource(newer), needed);
  }

  async changes(
    older: readonly PackedSource[],
    newer: readonly PackedSource[],
    origin: string,
  ): Promise<SourceChanges> {
    const opened = (sources: readonly PackedSource[]): Promise<Source[]> =>
      Promise.all(sources.map(unpackSource));
    return changesBetween(await opened(older), await opened(newer), origin);
  }

  async readProject(file: Blob): Promise<Workspace | FormatFault> {
    try {
      const workspace = await (await import('../workspace/projectFile.ts')).readProject(file);
      return { ...workspace, sources: await Promise.all(workspace.sources.map(movedToDisk)) };
    } catch (error) {
      if (error instanceof FormatError) return error.reason;
      throw error;
    }
  }

  cancel(): void {
    this.#running.abort();
  }
}
