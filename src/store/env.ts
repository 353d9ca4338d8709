import type { Fetch } from '../live/network.ts';
import type { reportService } from '../report/reportService.ts';
import type { Connection, WorkerCrash } from '../worker/connect.ts';
import type { ImportService } from '../worker/importService.ts';
import type { LiveService } from '../worker/liveService.ts';
import type { SiteService } from '../worker/siteService.ts';
import type * as storage from '../workspace/storage.ts';

/** All that the store takes from its surroundings. `browser.ts` is the real thing; unit tests bring their own. */
export interface Env {
  readonly clock: Clock;
  readonly connect: <Name extends WorkerName>(
    name: Name,
    onCrash: (crash: WorkerCrash) => void,
  ) => Connection<WorkerApis[Name]>;
  readonly storage: WorkspaceStorage;
  /** Asks the browser not to clear storage by itself. It may refuse. */
  readonly persist: () => void;
  /** Shared by the tabs, and written at once. */
  readonly local: KeyValues;
  /** This tab's own, which outlives a reload. */
  readonly session: KeyValues;
  readonly fetch: Fetch;
  /** Puts text on the clipboard, and tells whether the browser allowed it. */
  readonly copy: (text: string) => Promise<boolean>;
  /** Hands the user a file. A string becomes plain text in UTF-8. */
  readonly download: (name: string, content: Blob | string) => void;
  readonly tab: Tab;
  readonly otherTabs: OtherTabs;
}

/** Carries the id of each workspace that a tab has saved or deleted. A tab does not hear itself. */
export interface OtherTabs {
  tell(id: string): void;
  /** Returns the way to stop. */
  listen(listener: (id: string) => void): () => void;
}

export interface Clock {
  now(): number;
  /** Returns the way to call it off. */
  after(ms: number, run: () => void): () => void;
}

export interface WorkerApis {
  site: SiteService;
  import: ImportService;
  live: LiveService;
  report: typeof reportService;
}

export type WorkerName = keyof WorkerApis;

export type WorkspaceStorage = Pick<
  typeof storage,
  'saveRecord' | 'getRecord' | 'listRecords' | 'loadWorkspace' | 'deleteRecord' | 'restoreRecord'
>;

export interface KeyValues {
  read(key: string): string | null;
  /** Null removes the key. Returns whether it worked. */
  write(key: string, value: string | null): boolean;
  keysFrom(start: string): string[];
}

/** The browser's tab. Each `on…` returns the way to stop listening. */
export interface Tab {
  /** The page's address, without a fragment. */
  readonly address: string;
  readonly wasReloaded: boolean;
  /** Set when the command serves the page. `readCommandRun` reads it. */
  readonly commandRun: string | undefined;
  /** Sends a port to the tab that opened this one, if that is on the origin. False when there is no such tab. */
  tellOpener(message: string, origin: string, port: MessagePort): boolean;
  /** What follows `#`. */
  fragment(): string;
  /** What was noted in this entry of the tab's history. */
  historyState(): unknown;
  replaceEntry(state: unknown, fragment: string): void;
  /** The user has entered a link, or gone back or forward to one. */
  onNavigate(listener: () => void): () => void;
  /** While it listens, Back calls this in place of leaving the page, once. The latest listener goes first. */
  onBack(listener: () => void): () => void;
  /** The user has come to this tab, or gone to another tab or window. */
  onAttention(listener: (hasAttention: boolean) => void): () => void;
  /** The page is about to go. If the listener returns false, the browser asks the user first where it can. */
  onLeave(listener: () => boolean): () => void;
}
